// Turns the built-in statements, each with its own syntax, into calls of the dialect's rows.
#include "frontend/actions.h"
#include "frontend/grammar.h"
#include "runtime/core/state.h"

#include <string.h>

void add_parts(Parser *p, const char *name, Exprs arguments)
{
    int offset = arguments.count > 0 ? arguments.items[0]->offset : p->token.offset;
    p->statement->calls = append(p, p->statement->calls, call_named(p, name, offset, arguments));
}

void add_part(Parser *p, const char *name, Expr *argument)
{
    add_parts(p, name, pair(p, argument, NULL));
}

// A list that the grammar saw as one argument left out is empty.
static Exprs as_written(Exprs arguments)
{
    arguments.count -= arguments.count == 1 && arguments.items[0]->kind == EXPR_OMITTED;
    return arguments;
}

void named_command(Parser *p, Token keyword, const char *name, Exprs arguments)
{
    begin(p, keyword.kind == TK_CLEAR ? STATEMENT_CLEAR : STATEMENT_CALLS, keyword);
    arguments = as_written(arguments);
    const char *fallback = arena_format(p->arena, "%s DEFAULT", name);
    if (arguments.count == 0 && dialect_meaning(p->listing->dialect, fallback)) {
        arguments = pair(p, call_named(p, fallback, keyword.offset, arguments), NULL);
        name = arena_format(p->arena, "%s BY DEFAULT", name);
    }
    add_parts(p, name, arguments);
}

void command(Parser *p, Token keyword, Exprs arguments)
{
    named_command(p, keyword, keyword.keyword->name, arguments);
}

void command_for_each(Parser *p, Token keyword, Exprs arguments)
{
    begin(p, STATEMENT_CALLS, keyword);
    FOR_EACH (argument, arguments)
        add_part(p, keyword.keyword->name, argument);
}

void skipped(Parser *p, Token keyword)
{
    if (keyword.keyword->code == SKIP_AND_REFUSE)
        named_command(p, keyword, "REFUSE", pair(p, text(p, keyword.keyword->name), NULL));
    else
        begin(p, STATEMENT_NOTHING, keyword);
}

void unsupported(Parser *p, Token keyword)
{
    named_command(p, keyword, "UNSUPPORTED", pair(p, text(p, keyword.keyword->name), NULL));
}

void list(Parser *p, Token keyword, Target first, Target last)
{
    begin(p, STATEMENT_CALLS, keyword);
    if (keyword.kind == TK_LLIST)
        add_part(p, "TO PRINTER", NULL);
    int highest = last.digits > 0 ? last.number : p->listing->dialect->highest_line;
    add_parts(p, "LIST", pair(p, integer(p, first.number), integer(p, highest)));
}

// The row takes the file, the line, whether to merge, whether to keep ALL, and the lines to delete.
void chain(Parser *p, Token keyword, Expr *file, Exprs rest)
{
    Exprs deleted = pair(p, omitted(p), omitted(p));
    bool keeps_all = false;
    for (int i = 1; i < rest.count; i++) {
        keeps_all |= take_word(p, rest.items[i], "ALL");
        deleted = rest.items[i]->kind == EXPR_RANGE ? rest.items[i]->arguments : deleted;
    }
    p->tree->has_chain = true;
    p->tree->chains_all |= keeps_all;
    Exprs place = pair(p, file, rest.count > 0 ? rest.items[0] : omitted(p));
    Exprs choices = pair(p, integer(p, keyword.keyword->code), integer(p, keeps_all));
    named_command(p, keyword, "CHAIN", join(p, join(p, place, choices), deleted));
}

void splice(Parser *p, Token keyword, Exprs place, Expr *value)
{
    command(p, keyword, append(p, place, value));
}

// A word's code is its kind of event, plus one.
static Exprs event(Parser *p, const Keyword *word, Exprs arguments)
{
    return pair(p, integer(p, word->code - 1),
                arguments.count > 0 ? arguments.items[0] : integer(p, 0));
}

void switch_event(Parser *p, Token keyword, Exprs arguments, Token setting)
{
    arguments = as_written(arguments);
    Expr *choice = integer(p, setting.kind == TK_OFF ? 0 : setting.kind == TK_ON ? 1 : 2);
    const char *shown = arena_format(p->arena, "%s SHOW", keyword.keyword->name);
    if (arguments.count == 0 && dialect_meaning(p->listing->dialect, shown))
        named_command(p, keyword, shown, pair(p, choice, NULL));
    else if (keyword.keyword->code > 0)
        named_command(p, keyword, "EVENT", append(p, event(p, keyword.keyword, arguments), choice));
    else
        refuse(p, ERROR_SYNTAX, setting, "expected the end of the statement");
}

void on_gosub(Parser *p, Token keyword, Expr *choice)
{
    const Keyword *word = choice->kind == EXPR_CALL ? choice->word : NULL;
    if (word && word->token == TK_DUAL && word->code > 0) {
        begin(p, STATEMENT_ON_EVENT, keyword)->values = event(p, word, choice->arguments);
        p->tree->has_traps = true;
    } else {
        add_value(p, begin(p, STATEMENT_GOSUB, keyword), choice);
    }
}

Exprs point(Parser *p, PointKind kind, Expr *x, Expr *y)
{
    return append(p, pair(p, integer(p, kind), x ? x : integer(p, 0)), y ? y : integer(p, 0));
}

void draw_line(Parser *p, Token keyword, Exprs from, Exprs to, Exprs rest)
{
    while (rest.count < 2)
        rest = append(p, rest, omitted(p));
    const Expr *box = rest.items[1];
    int shape = take_word(p, box, "B") ? 1 : take_word(p, box, "BF") ? 2 : 0;
    if (shape == 0 && box->kind != EXPR_OMITTED) {
        refuse(p, ERROR_SYNTAX, (Token){.offset = box->offset}, "expected B or BF");
        return;
    }
    rest.items[1] = integer(p, shape);
    command(p, keyword, join(p, join(p, from, to), rest));
}

// VIEW SCREEN and WINDOW SCREEN are words of their own, with the code 1.
void area(Parser *p, Token keyword, Exprs arguments)
{
    const char *name = keyword.keyword->name;
    named_command(p, keyword, arena_copy(p->arena, name, strcspn(name, " ")),
                  join(p, pair(p, integer(p, keyword.keyword->code), NULL), arguments));
}

void image(Parser *p, Token keyword, Exprs points, Expr *array, Expr *verb)
{
    named_command(p, keyword, arena_format(p->arena, "%s IMAGE", keyword.keyword->name),
                  append(p, append(p, points, array), verb));
}

Expr *verb(Parser *p, Token word)
{
    static const char *const verbs[] = {"XOR", "PSET", "PRESET", "AND", "OR"};
    int found = COUNT(verbs) - 1;
    while (found > 0 && strcmp(verbs[found], word.keyword->name) != 0)
        found--;
    return integer(p, found);
}

Expr *file_mode(Parser *p, Token word)
{
    return text(p, arena_format(p->arena, "%c", word.keyword ? 'I' : name_of(p, word)->text[0]));
}

static void begin_input(Parser *p, Token keyword)
{
    begin(p, keyword.kind == TK_INPUT ? STATEMENT_INPUT : STATEMENT_LINE_INPUT, keyword);
}

void input(Parser *p, Token keyword, Prompt prompt)
{
    if ((prompt.stays || !prompt.asks) && !p->rules->has_input_forms) {
        refuse(p, ERROR_SYNTAX, p->token, "expected a prompt in quotes and `;`, or a variable");
        return;
    }
    begin_input(p, keyword);
    if (prompt.text)
        add_part(p, "PRINT", prompt.text);
    bool asks = prompt.asks && keyword.kind == TK_INPUT;
    add_part(p, keyword.keyword->name,
             integer(p, (asks ? INPUT_ADDS_MARK : 0) | (prompt.stays ? INPUT_STAYS_ON_ROW : 0)));
}

void input_from_file(Parser *p, Token keyword, Expr *file)
{
    begin_input(p, keyword);
    add_part(p, arena_format(p->arena, "%s #", keyword.keyword->name), file);
}

void begin_print(Parser *p, Token keyword, const char *opening, Expr *argument, const char *ending)
{
    begin(p, STATEMENT_CALLS, keyword);
    if (opening)
        add_part(p, opening, argument);
    p->ends_line = true;
    p->print_ending = ending;
}

void finish_print(Parser *p)
{
    if (p->ends_line)
        add_part(p, "PRINT END", NULL);
    if (p->print_ending)
        add_part(p, p->print_ending, NULL);
}
