// Builds expressions and statements for the grammar's rules.
#include "frontend/actions.h"

#include "frontend/grammar.h"

#include <ctype.h>

static Expr *new_expr(Parser *p, ExprKind kind, int offset)
{
    Expr *expr = NEW(p->arena, Expr);
    expr->kind = kind;
    expr->offset = offset;
    return expr;
}

Exprs append(Parser *p, Exprs list, Expr *expr)
{
    if (expr)
        APPEND(p->arena, list, expr);
    return list;
}

Expr *number(Parser *p, Token token)
{
    Expr *expr = new_expr(p, EXPR_NUMBER, token.offset);
    if (!lexer_number(&p->lexer, token, &expr->number))
        expr->kind = EXPR_TOO_LARGE;
    return expr;
}

static Expr *integer(Parser *p, int value)
{
    Expr *expr = new_expr(p, EXPR_NUMBER, p->token.offset);
    expr->number = (Reading){number_from_single(value), .is_integer = true};
    return expr;
}

Expr *string(Parser *p, Token token)
{
    Bytes text = lexer_string(&p->lexer, token);
    int start = p->listing->dialect->language->program_start;
    Expr *expr = new_expr(p, EXPR_STRING, token.offset);
    expr->string =
        (String)LITERAL((int32_t)text.size, start + (int)(text.data - p->listing->image.data));
    return expr;
}

Expr *variable(Parser *p, Token name, Exprs subscripts)
{
    Name spelling = lexer_name(&p->lexer, name);
    Expr *expr = new_expr(p, EXPR_VARIABLE, name.offset);
    expr->name = arena_copy(p->arena, &spelling, sizeof spelling);
    expr->arguments = subscripts;
    p->mentions = append(p, p->mentions, expr);
    return expr;
}

Expr *call(Parser *p, Token keyword, Exprs arguments)
{
    Expr *expr = new_expr(p, EXPR_CALL, keyword.offset);
    expr->keyword = keyword.keyword;
    expr->arguments = arguments;
    p->effects |= keyword_effects(keyword.keyword);
    return expr;
}

Expr *operation(Parser *p, Token sign, Expr *left, Expr *right)
{
    Expr *expr = call(p, sign, append(p, append(p, (Exprs){0}, left), right));
    if (sign.relation) {
        expr->kind = EXPR_RELATION;
        expr->relation = sign.relation;
    }
    return expr;
}

Expr *varptr(Parser *p, Token keyword, Expr *place)
{
    Expr *expr = call(p, keyword, append(p, (Exprs){0}, place));
    expr->kind = EXPR_VARPTR;
    return expr;
}

Expr *bracketed(Expr *expr)
{
    expr->brackets++;
    return expr;
}

// Only the digits at the start of the number count.
Target target(Parser *p, Token number)
{
    Target found = {.offset = number.offset};
    const uint8_t *text = p->lexer.start + number.offset;
    int highest = p->listing->dialect->highest_line;
    for (int i = 0; i < number.length && (isdigit(text[i]) || isspace(text[i])); i++)
        if (isdigit(text[i]) && found.number <= highest) {
            found.number = found.number * 10 + text[i] - '0';
            found.digits++;
        }
    found.line = listing_line(p->listing, found.number);
    return found;
}

Target no_target(Parser *p)
{
    return target(p, (Token){.offset = p->token.offset});
}

void add_value(Parser *p, Statement *statement, Expr *value)
{
    statement->values = append(p, statement->values, value);
}

void add_place(Parser *p, Expr *place)
{
    p->statement->places = append(p, p->statement->places, place);
}

void add_target(Parser *p, Target line)
{
    APPEND(p->arena, p->statement->targets, line);
}

void add_unless_zero(Parser *p, Target line)
{
    if (line.number != 0)
        add_target(p, line);
}

void add_letters(Parser *p, Token first, Token last)
{
    int from = p->lexer.start[first.offset] - 'A';
    int to = p->lexer.start[last.offset] - 'A';
    if (first.length > 1 || last.length > 1 || to < from)
        refuse(p, ERROR_SYNTAX, first, "expected a letter or a range of letters such as A-Z");
    else
        p->statement->letters |= (2U << to) - (1U << from);
}

static void add_call(Parser *p, Token keyword, Exprs arguments)
{
    p->statement->calls = append(p, p->statement->calls, call(p, keyword, arguments));
}

void add_part(Parser *p, const char *name, Expr *argument)
{
    Token part = {.offset = argument ? argument->offset : p->token.offset,
                  .keyword = dialect_keyword(p->listing->dialect, name)};
    add_call(p, part, append(p, (Exprs){0}, argument));
}

Statement *assign(Parser *p, StatementKind kind, Token first, Expr *place, Expr *value)
{
    Statement *statement = begin(p, kind, first);
    add_place(p, place);
    add_value(p, statement, value);
    return statement;
}

void command(Parser *p, Token keyword, Exprs arguments)
{
    begin(p, keyword.kind == TK_CLEAR ? STATEMENT_CLEAR : STATEMENT_CALLS, keyword);
    add_call(p, keyword, arguments);
}

void define(Parser *p, Token keyword)
{
    static const char suffixes[TYPE_COUNT] = {
        [TYPE_INT] = '%', [TYPE_SINGLE] = '!', [TYPE_DOUBLE] = '#', [TYPE_STRING] = '$'};
    begin(p, STATEMENT_DEFINE, keyword)->suffix = suffixes[keyword.keyword->type];
}

void unsupported(Parser *p, Token keyword)
{
    command(p, keyword, append(p, (Exprs){0}, integer(p, p->lexer.start[keyword.offset])));
}

void list(Parser *p, Token keyword, Target first, Target last)
{
    begin(p, STATEMENT_CALLS, keyword);
    if (keyword.kind == TK_LLIST)
        add_part(p, "TO PRINTER", NULL);
    Exprs range = append(p, (Exprs){0}, integer(p, first.number));
    int highest = last.digits > 0 ? last.number : p->listing->dialect->highest_line;
    add_call(p, keyword, append(p, range, integer(p, highest)));
}

void implied_goto(Parser *p, Token number)
{
    if (!p->statement) {
        refuse(p, ERROR_SYNTAX, number, "expected a statement, found a number");
        return;
    }
    number.keyword = dialect_keyword(p->listing->dialect, "GOTO");
    begin(p, STATEMENT_GOTO, number);
    add_target(p, target(p, number));
}

void run(Parser *p, Token keyword, Target line)
{
    begin(p, STATEMENT_RUN, keyword);
    if (line.digits > 0 || p->token.kind != TK_END)
        add_target(p, line);
}

void input(Parser *p, Token keyword, Expr *prompt)
{
    begin(p, STATEMENT_INPUT, keyword);
    if (prompt)
        add_part(p, "PRINT", prompt);
    add_call(p, keyword, (Exprs){0});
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
