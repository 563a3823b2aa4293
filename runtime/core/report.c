// The report on stderr after an error: where it was, the line, and the values of its variables.
#include "runtime/base/text.h"
#include "runtime/core/image.h"
#include "runtime/core/state.h"
#include "runtime/numbers/decimal.h"

const ProgramLine *current_line(void)
{
    const ProgramLine *lines = state.program->lines;
    int low = 0;
    for (int high = state.program->line_count; high - low > 1;) {
        int middle = (low + high) / 2;
        if (lines[middle].first_statement <= rt.statement)
            low = middle;
        else
            high = middle;
    }
    return &lines[low];
}

static void show_array(const char *name, const Array *array)
{
    if (array->dimensions == 0) {
        fprintf(stderr, "%s() has no DIM yet", name);
        return;
    }
    fprintf(stderr, "%s() has DIM %s", name, name);
    for (int i = 0; i < array->dimensions; i++)
        fprintf(stderr, "%c%d", i == 0 ? '(' : ',', array->extents[i] - 1);
    fputc(')', stderr);
}

static void show_variable(const ProgramVariable *variable)
{
    if (variable->is_array) {
        show_array(variable->name, variable->home);
        return;
    }
    fprintf(stderr, "%s = ", variable->name);
    const String *s = variable->home;
    if (variable->held == HELD_STRING)
        image_write_string(state.language, s->text, s->length, stderr);
    else if (variable->held == HELD_DOUBLE)
        decimal_print(number_from_double(*(const Double *)variable->home), stderr);
    else
        decimal_print(number_from_single(cell_single(variable->held, variable->home)), stderr);
}

static void show_line(const ProgramLine *line, const char *message)
{
    const Program *program = state.program;
    text_put_safely(program->file_name, stderr);
    if (line->row > 0)
        fprintf(stderr, ":%d", line->row);
    fputs(": error: ", stderr);
    text_put_safely(message, stderr);
    fputs("\n    ", stderr);
    ImageLine text = {0};
    while (image_next_line(program->image, program->image_size, &text))
        if (text.number == line->number)
            image_write_line(state.language, &text, stderr);
    for (int i = line->first_mention; i < line[1].first_mention; i++) {
        fputs("\n    ", stderr);
        show_variable(&program->variables[program->mentions[i]]);
    }
    fputc('\n', stderr);
}

void report_line(const char *message)
{
    show_line(current_line(), message);
}

void report_error(void)
{
    const ErrorText *error = error_text(state.error_number);
    char message[128];
    snprintf(message, sizeof message, "?%s ERROR IN %d: %s", error->code, state.error_line,
             error->meaning);
    const ProgramLine *line = current_line();
    for (int i = 0; i < state.program->line_count; i++)
        if (state.program->lines[i].number == state.error_line)
            line = &state.program->lines[i];
    show_line(line, message);
}
