// A text file to lines: its encoding, its line ends, and the rows that have no line number.
#include "frontend/load/load.h"

#include "runtime/base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { END_OF_FILE = 26, BYTE_ORDER_MARK = 0xFEFF, NO_BREAK_SPACE = 0xA0 };

typedef struct {
    const Listing *listing;
    Draft *draft;
    int row;
    int last_width; // of the row above, or 0 if that was no part of a line

    // The line that is being gathered.
    int number; // or -1 before the first
    int first_row;
    int length;
    uint16_t text[LINE_LENGTH_LIMIT];
    int stray_row; // the first row since then that belongs to no line, or 0
} Reader;

// One warning is enough for a row.
static bool has_warning(const Reader *reader)
{
    const Draft *draft = reader->draft;
    int count = draft->warnings.count;
    return count > 0 && draft->warnings.items[count - 1].row == reader->row;
}

static void warn(Reader *reader, int row, const char *message)
{
    APPEND(reader->listing->arena, reader->draft->warnings, (RowWarning){row, message});
}

static bool is_utf16(Bytes file)
{
    return file.size >= 2 && file.data[0] + file.data[1] == 0xFF + 0xFE;
}

// Strings may hold control codes and junk may follow the end, so a plain first line outweighs them.
static bool is_binary(Bytes file)
{
    enum { SAMPLE = 256, FEW = 3 };
    char opening[sizeof " REM"] = "";
    sscanf((const char *)file.data, " %*[0-9]%4[ -~]", opening);
    bool plain = strlen(opening) == sizeof opening - 1;
    int controls = 0;
    for (size_t i = 1; i < file.size && i < SAMPLE; i++)
        controls +=
            file.data[i] < ' ' && !isspace(file.data[i]) && file.data[i] != file.data[i - 1];
    return controls > FEW && !plain && !is_utf16(file);
}

// A zero ends the text. So does Ctrl-Z, but within a row it is a string's code for `cursor down`.
static size_t text_size(Bytes file)
{
    const uint8_t *text = file.data;
    size_t size = strlen((const char *)text);
    for (size_t i = 1; i < size; i++)
        if (text[i] == END_OF_FILE && (text[i - 1] == '\r' || text[i - 1] == '\n'))
            size = i;
    while (size > 0 && text[size - 1] == END_OF_FILE)
        size--;
    return size;
}

// A file that is not Unicode holds the machine's own codes.
static uint32_t *decode(Bytes text, size_t *length)
{
    uint32_t *characters =
        text_decode(is_utf16(text) ? "UTF-16" : "UTF-8", text.data, text.size, length);
    if (characters)
        return characters;
    characters = allocate(text.size + 1, sizeof *characters);
    for (*length = 0; *length < text.size; ++*length)
        characters[*length] = text.data[*length] + (text.data[*length] > 127 ? PRIVATE_BYTES : 0);
    return characters;
}

// The machine ends lines with CR and lets them hold LFs. A CR beside an LF is some other system's.
static uint32_t find_line_end(const uint32_t *start, const uint32_t *end)
{
    bool has_line_feed = false;
    for (const uint32_t *at = start; at + 1 < end; at++) {
        // A run of CRs counts as one.
        if (*at != '\r' && *at != '\n' && at[1] == '\r') {
            const uint32_t *next = at + 1 + wcsspn((const wchar_t *)at + 1, L"\r");
            if (next < end && *next != '\n')
                return '\r';
        }
        has_line_feed |= at[1] == '\n';
    }
    return has_line_feed ? '\n' : '\r';
}

static bool is_space(uint32_t character)
{
    return character == ' ' || character == '\t' || character == NO_BREAK_SPACE;
}

static bool is_blank(uint32_t character)
{
    return is_space(character) || character == '\r' || character == '\n' || character == '\f' ||
           character == BYTE_ORDER_MARK;
}

static bool is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

// What a word processor has replaced, or else `?`.
static int stand_in(uint32_t character)
{
    static const wchar_t typeset[] = L"“”‘’–−";
    static const char typed[] = "\"\"''--?";
    return typed[wcschrnul(typeset, (wchar_t)character) - typeset];
}

static uint16_t machine_code(Reader *reader, uint32_t character)
{
    if (character > PRIVATE_BYTES && character <= PRIVATE_BYTES + UINT8_MAX)
        return VERBATIM | (character - PRIVATE_BYTES);
    if (character > CONTROL_PICTURES && character < CONTROL_PICTURES + ' ')
        return character - CONTROL_PICTURES;
    const Language *language = reader->listing->dialect->language;
    int code = language->from_unicode(character == NO_BREAK_SPACE ? ' ' : character);
    if (code > 0)
        return code;
    code = stand_in(character);
    char shown[UTF8_MAX + 1] = "";
    utf8_encode(character < NO_BREAK_SPACE ? '?' : character, shown);
    if (!has_warning(reader))
        warn(reader, reader->row,
             arena_format(reader->listing->arena,
                          "line %d: the %s has no `%s` (U+%04X), so it is read as `%c`",
                          reader->number, language->machine->name, shown, character, code));
    // In code, a `?` that was typed is PRINT.
    return code == '?' ? VERBATIM | code : code;
}

static bool gather(Reader *reader, const uint32_t *start, const uint32_t *end)
{
    if (reader->length + (end - start) > LINE_LENGTH_LIMIT) {
        complain("%s:%d: line %d is longer than %d characters", reader->listing->path,
                 reader->first_row, reader->number, LINE_LENGTH_LIMIT);
        return false;
    }
    for (; start < end; start++)
        reader->text[reader->length++] = machine_code(reader, *start);
    return true;
}

static void finish_line(Reader *reader)
{
    if (reader->number < 0)
        return;
    const Listing *listing = reader->listing;
    ImageLine text =
        crunch(listing->arena, listing->dialect->language, reader->text, reader->length);
    text.number = reader->number;
    if ((int)strspn((const char *)text.text, " \t") == text.length)
        text.length = -1;
    APPEND(listing->arena, reader->draft->lines, (Line){.text = text, .row = reader->first_row});
}

static bool start_line(Reader *reader, const uint32_t *at, const uint32_t *end)
{
    const Listing *listing = reader->listing;
    if (reader->stray_row) {
        complain("%s:%d: this row has no line number; if it is the rest of line %d, join the two",
                 listing->path, reader->stray_row, reader->number);
        return false;
    }
    finish_line(reader);
    reader->number = reader->length = 0;
    reader->first_row = reader->row;
    for (; at < end && is_digit(*at); at++) {
        reader->number = reader->number * 10 + (int)(*at - '0');
        if (reader->number > listing->dialect->highest_line) {
            complain("%s:%d: the line number is above %d", listing->path, reader->row,
                     listing->dialect->highest_line);
            return false;
        }
    }
    return gather(reader, at + (at < end && is_space(*at)), end);
}

// A copy of the screen breaks a line at its edge. The machine also let a line run on after an LF,
// and listings indent what follows that.
static bool continue_line(Reader *reader, const uint32_t *start, const uint32_t *end, bool wrapped)
{
    warn(reader, reader->row,
         arena_format(reader->listing->arena,
                      "this row has no number, so it is read as more of line %d", reader->number));
    const uint32_t line_feed = '\n';
    return (wrapped || gather(reader, &line_feed, &line_feed + 1)) && gather(reader, start, end);
}

static bool read_row(Reader *reader, const uint32_t *start, const uint32_t *end)
{
    while (start < end && (*start == '\r' || *start == '\n'))
        start++;
    while (end > start && end[-1] == '\r')
        end--;
    const uint32_t *first = start;
    while (first < end && is_blank(*first))
        first++;
    int width_above = reader->last_width;
    reader->last_width = first < end ? (int)(end - start) : 0;
    if (first == end)
        return true;
    if (is_digit(*first))
        return start_line(reader, first, end);
    bool wrapped = width_above == reader->listing->dialect->language->screen.width();
    if (wrapped || (width_above > 0 && is_space(*start)))
        return continue_line(reader, start, end, wrapped);
    reader->last_width = 0;
    // Anything above the first line is a title.
    if (reader->number >= 0 && !reader->stray_row)
        reader->stray_row = reader->row;
    return true;
}

static bool read_rows(Reader *reader, const uint32_t *at, const uint32_t *end)
{
    uint32_t line_end = find_line_end(at, end);
    for (; at < end; at++) {
        const uint32_t *start = at;
        while (at < end && *at != line_end)
            at++;
        reader->row++;
        if (!read_row(reader, start, at))
            return false;
    }
    finish_line(reader);
    if (reader->stray_row)
        warn(reader, reader->stray_row,
             "the text from here on has no line numbers, and is left out");
    return true;
}

static bool has_digit_after(Bytes file, size_t at)
{
    while (at < file.size && !is_digit(file.data[at]))
        at++;
    return at < file.size;
}

bool load_text(const Listing *listing, Bytes file, Draft *draft)
{
    if (file.size == 0 || is_binary(file)) {
        complain("%s: %s", listing->path,
                 file.size ? "this is a binary file, not a BASIC listing" : "the file is empty");
        return false;
    }
    Bytes text = {file.data, is_utf16(file) ? file.size : text_size(file)};
    size_t length = 0;
    uint32_t *characters = decode(text, &length);
    Reader reader = {listing, draft, .number = -1};
    bool read = read_rows(&reader, characters, characters + length);
    free(characters);
    if (has_digit_after(file, text.size))
        warn(&reader, reader.row, "a zero or Ctrl-Z ends the text here, and the rest is left out");
    if (read && draft->lines.count == 0)
        complain("%s: no row starts with a line number, so this is not a listing", listing->path);
    return read && draft->lines.count > 0;
}
