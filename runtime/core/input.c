// INPUT and READ.
#include "runtime/core/image.h"
#include "runtime/core/state.h"
#include "runtime/core/transcript.h"
#include "runtime/session/session.h"

#include <string.h>

// A typed line or a record, behind a comma, so that its first item is like any other.
static uint8_t line[1 + STRING_LIMIT + 1];
static bool from_record;

// The text that items are being taken from: `line`, or the program in rt_memory.
static const uint8_t *at;
static const uint8_t *end;
static bool in_program;

static int next(void)
{
    while (at < end && (*at == ' ' || *at == '\t' || *at == '\n'))
        at++;
    return at < end ? *at : 0;
}

static bool at_separator(void)
{
    int character = next();
    return character == ',' || character == ':' || character == 0;
}

Number rt_item_number(int32_t as_double)
{
    int used = 0;
    Number number = read_number(at, (int)(end - at), as_double, &used);
    at += used;
    return number;
}

Number rt_data_number(int32_t as_double)
{
    return rt_item_number(as_double);
}

const String *rt_item_string(void)
{
    static String literal;
    bool quoted = next() == '"';
    const uint8_t *start = at += quoted;
    while (at < end && *at != 0 && (quoted ? *at != '"' : *at != ',' && *at != ':'))
        at++;
    int length = (int)(at - start);
    at += quoted && at < end && *at == '"';
    if (length > STRING_LIMIT)
        rt_fail(ERROR_STRING_TOO_LONG);
    if (!in_program)
        return string_from_bytes(start, length);
    literal = (String)LITERAL(length, (int32_t)(start - rt_memory));
    return &literal;
}

static void use_line(int length)
{
    line[0] = ',';
    at = line;
    end = line + 1 + length;
    in_program = false;
}

static void ask(const char *prompt)
{
    print_text(prompt);
    rt_catch_up();
    transcript_flush();
    state.language->before_input();
    uint32_t typed[STRING_LIMIT];
    int length = session_read_line(typed);
    if (length == SESSION_BREAK)
        rt_stop();
    if (length == SESSION_NO_LINE)
        run_finish(STATUS_OK, NULL);
    for (int i = 0; i < length; i++) {
        int code = state.language->from_unicode(typed[i] == '\t' ? ' ' : typed[i]);
        line[1 + i] = (uint8_t)(code < ' ' ? '?' : code);
    }
    print_bytes(line + 1, length);
    rt_print_line_end();
    use_line(length);
}

void rt_input_start(void)
{
    from_record = false;
    ask("? ");
}

void input_from_record(const uint8_t *text, int length)
{
    from_record = true;
    length = length < STRING_LIMIT ? length : STRING_LIMIT;
    memcpy(line + 1, text, length);
    use_line(length);
}

int32_t rt_input_item(void)
{
    if (next() != ',' && from_record)
        rt_fail(ERROR_OUT_OF_DATA);
    if (next() != ',')
        ask("?? ");
    at++;
    return from_record || end > line + 1;
}

int32_t rt_input_check(void)
{
    if (at_separator())
        return true;
    if (from_record)
        rt_fail(ERROR_FILE_DATA);
    print_text("?REDO\r");
    return false;
}

void rt_input_finish(void)
{
    if (next() != 0)
        print_text("?EXTRA IGNORED\r");
}

void rt_restore(void)
{
    state.data_pointer = state.language->program_start - 1;
}

static void skip_statement(void)
{
    for (bool quoted = false; at < end && *at != 0 && (quoted || *at != ':'); at++)
        quoted ^= *at == '"';
}

// From the end of one statement to the DATA token of a later one.
static void find_data(void)
{
    for (;;) {
        skip_statement();
        bool line_end = at < end && *at == 0;
        if (at >= end || (line_end && (end - at <= LINE_HEADER || (at[1] == 0 && at[2] == 0))))
            rt_fail(ERROR_OUT_OF_DATA);
        at += 1 + (line_end ? LINE_HEADER : 0);
        if (next() == state.language->tokens.data)
            return;
    }
}

void rt_read_item(void)
{
    at = rt_memory + state.data_pointer;
    end = rt_memory + state.variables_start;
    in_program = true;
    if (next() != ',')
        find_data();
    at++;
}

void rt_read_check(void)
{
    if (at_separator()) {
        state.data_pointer = (int)(at - rt_memory);
        return;
    }
    const uint8_t *image = rt_memory + state.language->program_start;
    ImageLine data = {0};
    int number = 0;
    while (image_next_line(image, state.program->image_size, &data) && data.text <= at)
        number = data.number;
    fail_in_line(ERROR_SYNTAX, number);
}
