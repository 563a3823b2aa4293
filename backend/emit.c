// Lays out the C file: the variables, the functions, and the tables that describe the program.
#include "backend/emitter.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

// Instructions in a part of the main program. A C compiler's time grows faster than a function's
// length, and a jump between parts is slower than one within a part.
enum { PART_LEAST = 150, PART_MOST = 450 };

typedef LIST(Function *) Functions;

void put(Emitter *e, const char *format, ...)
{
    if (!e->out)
        return;
    va_list arguments;
    va_start(arguments, format);
    fprintf(e->out, "%*s", 4 * e->indent, "");
    vfprintf(e->out, format, arguments);
    fputc('\n', e->out);
    va_end(arguments);
}

const char *variable_name(Emitter *e, const Variable *variable)
{
    const char **name = &e->names[variable->number];
    if (*name)
        return *name;
    int length = (int)strcspn(variable->name, "%#$");
    char suffix = variable->name[length];
    const char *type = suffix == '%'   ? "_int"
                       : suffix == '#' ? "_dbl"
                       : suffix == '$' ? "_str"
                                       : "";
    return *name = arena_format(&e->arena, "%.*s%s%s", length, variable->name, type,
                                variable->is_array ? "_array" : "");
}

const char *c_type(Type type)
{
    static const char *const names[] = {"void", "int32_t", "double", "Number", "Double", "String"};
    return names[type];
}

int entry_number(const Emitter *e, const Block *block)
{
    return block->starts_statement ? block->statement
                                   : e->ir->tree->statements.count + block->number;
}

static const Line *line_of(const Ir *ir, int statement)
{
    return ir->tree->statements.items[statement]->line;
}

// For each block, the loops that a cut before it would cross. Short ones, which are likelier to
// be hot, weigh more.
static double *weigh_cuts(Emitter *e)
{
    const Blocks *blocks = &e->ir->blocks;
    double *weights = NEW_ARRAY(&e->arena, double, blocks->count + 1);
    FOR_EACH (block, *blocks)
        FOR_EACH (target, block->targets)
            if (target->number < block->number) {
                weights[target->number + 1] += 1.0 / (block->number - target->number);
                weights[block->number + 1] -= 1.0 / (block->number - target->number);
            }
    for (int i = 1; i < blocks->count; i++)
        weights[i] += weights[i - 1];
    return weights;
}

// The number of the block before which the part that starts at `first` is best cut.
static int find_cut(const Ir *ir, const double *weights, int first)
{
    int best = -1;
    for (int at = first, size = 0; at < ir->blocks.count; at++) {
        const Block *block = ir->blocks.items[at];
        if (block->routine)
            continue;
        if (size >= PART_LEAST && (best < 0 || weights[at] <= weights[best]))
            best = at;
        if (size >= PART_MOST)
            return best;
        size += block->code.count + 1;
    }
    return ir->blocks.count;
}

static Functions form_functions(Emitter *e)
{
    const Ir *ir = e->ir;
    const double *weights = weigh_cuts(e);
    Function **by_routine = NEW_ARRAY(&e->arena, Function *, ir->routine_count);
    Functions functions = {0};
    int cut = 0;
    FOR_EACH (block, ir->blocks) {
        Function **function = &by_routine[block->routine];
        if (!*function || (!block->routine && block->number >= cut)) {
            *function = NEW(&e->arena, Function);
            (*function)->routine = block->routine;
            APPEND(&e->arena, functions, *function);
            cut = block->routine ? cut : find_cut(ir, weights, block->number);
        }
        e->function_of[block->number] = *function;
        e->position[block->number] = (*function)->blocks.count;
        APPEND(&e->arena, (*function)->blocks, block);
    }
    return functions;
}

static void find_entries(Emitter *e)
{
    bool *entered = NEW_ARRAY(&e->arena, bool, e->ir->blocks.count);
    FOR_EACH (block, e->ir->blocks) {
        FOR_EACH (target, block->targets)
            entered[target->number] |=
                e->function_of[target->number] != e->function_of[block->number];
        for (int i = 0; i < block->code.count; i++)
            if (block->code.items[i].node->op == OP_CALL)
                entered[block->code.items[i].node->callee->number] = true;
    }
    FOR_EACH (block, e->ir->blocks)
        if (block->is_entry || entered[block->number])
            APPEND(&e->arena, e->function_of[block->number]->entries, block);
}

static void name_function(Emitter *e, Function *function, int count)
{
    int line = line_of(e->ir, function->entries.items[0]->statement)->text.number;
    if (function->routine) {
        function->name = arena_format(&e->arena, "gosub_%d", line);
        function->heading = arena_format(&e->arena, "static void %s(%s)", function->name,
                                         function->entries.count > 1 ? "int32_t next" : "void");
    } else {
        function->name = arena_format(&e->arena, "part_%d", count);
        function->heading =
            arena_format(&e->arena, "static int32_t %s(int32_t next)", function->name);
    }
}

// Each line is shown by the block that runs its start, or else by the next block.
static void share_out_lines(Emitter *e)
{
    const Listing *listing = e->ir->tree->listing;
    FOR_EACH (block, e->ir->blocks) {
        int after = (int)(line_of(e->ir, block->test.statement) - listing->lines.items) + 1;
        e->first_line[block->number + 1] = after;
    }
    e->first_line[e->ir->blocks.count] = listing->lines.count;
}

// Only letters, digits and harmless signs are written as themselves.
static void write_bytes(const void *bytes, size_t size, FILE *out)
{
    fputc('"', out);
    for (const uint8_t *at = bytes; at < (const uint8_t *)bytes + size; at++)
        if (*at && *at < 128 && (isalnum(*at) || strchr(" !#$%&()+,-.:;=", *at)))
            fputc(*at, out);
        else
            fprintf(out, "\\%03o", *at);
    fputc('"', out);
}

static void write_variables(Emitter *e)
{
    fputs("\n// The variables. An int32_t with no _int in its name is a single that is always "
          "whole.\n"
          "static struct {\n",
          e->out);
    FOR_EACH (variable, e->ir->variables)
        put(e, "%s %s;", variable->is_array ? "Array" : c_type(held_type(variable->held)),
            variable_name(e, variable));
    fputs(e->ir->variables.count > 0 ? "} v;\n\nenum {\n" : "    char none;\n} v;\n\nenum {\n",
          e->out);
    FOR_EACH (variable, e->ir->variables)
        if (!variable->is_hidden)
            put(e, "id_%s,", variable_name(e, variable));
    fputs("    variable_count\n};\n\nstatic const ProgramVariable variables[] = {\n", e->out);
    FOR_EACH (variable, e->ir->variables)
        if (!variable->is_hidden)
            put(e, "{\"%s\", HELD_%s, %s, &v.%s},", variable->name, held_names[variable->held],
                variable->is_array ? "true" : "false", variable_name(e, variable));
    fputs("    {0},\n};\n", e->out);
}

static void write_literals(Emitter *e)
{
    fputs("\n// The length and address of each string in the program's text.\n"
          "static const String literals[] = {\n",
          e->out);
    FOR_EACH (literal, e->literals)
        put(e, "LITERAL(%d, %d),", literal->length, literal->address);
    fputs("    {0},\n};\n\n", e->out);
}

static void write_dispatcher(Emitter *e, const Functions *functions)
{
    fputs("\nstatic int32_t run(int32_t next)\n{\n    switch (next) {\n", e->out);
    FOR_EACH (function, *functions) {
        if (function->routine || function->entries.count == 0)
            continue;
        FOR_EACH (entry, function->entries)
            put(e, "case %d:", entry_number(e, entry));
        put(e, "    return %s(next);", function->name);
    }
    fputs("    }\n    rt_end();\n}\n", e->out);
}

static void write_numbers(const char *name, const int32_t *numbers, int count, FILE *out)
{
    fprintf(out, "\nstatic const int32_t %s[] = {", name);
    for (int i = 0; i < count; i++)
        fprintf(out, "%s%d,", i % 20 ? " " : "\n    ", numbers[i]);
    fputs(" 0\n};\n", out);
}

static void write_lines(Emitter *e, const Program *program)
{
    FILE *out = e->out;
    fputs("\n// The program as it lies in the machine's memory.\n", out);
    fprintf(out, "static const uint8_t image[%d + STRING_BLOCK] =", program->image_size);
    for (ImageLine line = {0}; image_next_line(program->image, program->image_size, &line);) {
        fputs("\n    ", out);
        write_bytes(line.text - LINE_HEADER, LINE_HEADER + line.length + 1, out);
    }
    fputs(" \"\\000\";\n\n// Number, row in the file, first statement, first mention.\n"
          "static const ProgramLine lines[] = {\n",
          out);
    for (const ProgramLine *line = program->lines; line <= program->lines + program->line_count;
         line++)
        put(e, "{%d, %d, %d, %d},", line->number, line->row, line->first_statement,
            line->first_mention);
    fputs("};\n", out);
    write_numbers("mentions", program->mentions, program->lines[program->line_count].first_mention,
                  out);
    write_numbers("data_offsets", program->data, program->data_count, out);
}

static void write_description(Emitter *e, bool with_main)
{
    Program program = ir_describe(e->ir);
    write_lines(e, &program);
    fprintf(e->out, "\nconst Program program = {\n    .language = &%s,\n    .file_name = ",
            e->ir->dialect->language_symbol);
    write_bytes(program.file_name, strlen(program.file_name), e->out);
    fputs(",\n", e->out);
    put(e, ".image = image, .image_size = sizeof image - STRING_BLOCK,");
    put(e, ".data = data_offsets, .data_count = %d,", program.data_count);
    put(e, ".lines = lines, .line_count = %d, .mentions = mentions,", program.line_count);
    put(e, ".variables = variables, .variable_count = variable_count,");
    put(e, ".sees_layout = %s,", program.sees_layout ? "true" : "false");
    if (program.resume_points)
        put(e, ".resume_points = \"%s\",", program.resume_points);
    fputs("    .run = run,\n};\n", e->out);
    if (with_main)
        fputs("\nint main(int count, char **arguments)\n{\n"
              "    return rt_main(&program, count, arguments);\n}\n",
              e->out);
}

// The code is written first, to learn which literals it uses.
static char *write_functions(Emitter *e, const Functions *functions)
{
    char *code = NULL;
    size_t size = 0;
    FILE *out = allocated(open_memstream(&code, &size));
    if (e->ir->effects & EVALUATES)
        fputs("int32_t evaluate_statement(int32_t statement);\n", out);
    int parts = 0;
    FOR_EACH (function, *functions) {
        name_function(e, function, parts += !function->routine);
        if (function->routine)
            fprintf(out, "%s;\n", function->heading);
    }
    FOR_EACH (function, *functions)
        emit_function(e, function, out);
    fclose(out);
    return code;
}

void emit_program(const Ir *ir, bool with_main, FILE *out)
{
    Emitter e = {.ir = ir};
    e.names = NEW_ARRAY(&e.arena, const char *, ir->variables.count);
    e.function_of = NEW_ARRAY(&e.arena, Function *, ir->blocks.count);
    e.position = NEW_ARRAY(&e.arena, int, ir->blocks.count);
    e.first_line = NEW_ARRAY(&e.arena, int, ir->blocks.count + 1);
    e.is_labelled = NEW_ARRAY(&e.arena, bool, ir->blocks.count);
    Functions functions = form_functions(&e);
    find_entries(&e);
    share_out_lines(&e);
    char *code = write_functions(&e, &functions);

    e.out = out;
    e.indent = 1;
    fputs("\n// Made by typein. SPEND counts the original machine's microseconds, POLL lets the "
          "display\n"
          "// and keyboard catch up with them, and AT names the statement for an error's report.\n",
          out);
    write_variables(&e);
    write_literals(&e);
    fputs(code, out);
    write_dispatcher(&e, &functions);
    write_description(&e, with_main);
    free(code);
    arena_free(&e.arena);
}
