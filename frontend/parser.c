// Drives the grammar over every line, and turns what it refuses into statements that fail.
#include "frontend/actions.h"
#include "frontend/grammar.h"

Token next_token(Parser *p)
{
    p->token = lexer_next(&p->lexer);
    p->spaces += p->token.spaces;
    return p->token;
}

// What has been read since the last statement began belongs to it, up to `offset`.
static void close_statement(Parser *p, int offset)
{
    Exprs later = {0};
    FOR_EACH (mention, p->mentions) {
        Exprs *owner = p->statement && mention->offset < offset ? &p->statement->mentions : &later;
        *owner = append(p, *owner, mention);
    }
    p->mentions = later;
    if (p->statement)
        p->statement->effects |= p->effects;
}

Statement *begin(Parser *p, StatementKind kind, Token first)
{
    close_statement(p, first.offset);
    Statement *statement = NEW(p->arena, Statement);
    *statement = (Statement){.kind = kind,
                             .index = p->tree->statements.count,
                             .line = p->line,
                             .offset = first.offset,
                             .keyword = first.keyword,
                             .follows_colon = !p->statement};
    APPEND(p->arena, p->tree->statements, statement);
    return p->statement = statement;
}

void refuse(Parser *p, Error error, Token token, const char *message)
{
    if (p->refusal.message)
        return;
    p->refusal.message = message;
    p->refusal.error = error;
    p->refusal.token = token;
}

void abandon(Parser *p, Expr *expr)
{
    p->refusal.abandoned = append(p, p->refusal.abandoned, expr);
}

void abandon_all(Parser *p, Exprs exprs)
{
    for (int i = exprs.count - 1; i >= 0; i--)
        abandon(p, exprs.items[i]);
}

// The interpreter never reads what follows a jump's line number.
static bool is_never_read(const Statement *before)
{
    if (!before)
        return false;
    bool jumps = before->kind == STATEMENT_GOTO || before->kind == STATEMENT_GOSUB;
    return (jumps && before->values.count == 0) || before->kind == STATEMENT_RUN ||
           (before->effects & ENDS);
}

static void add_fault(Parser *p)
{
    const Statement *before = p->statement;
    Exprs mentions = p->mentions;
    Statement *fault = begin(p, STATEMENT_FAULT, (Token){.offset = p->refusal.token.offset});
    p->mentions = mentions;
    if (!is_never_read(before))
        listing_warn(p->listing, p->line, p->refusal.token.offset, p->refusal.message);
    fault->error = p->refusal.error;
    for (int i = p->refusal.abandoned.count - 1; i >= 0; i--)
        add_value(p, fault, p->refusal.abandoned.items[i]);
    if (p->token.kind != TK_END)
        p->token = lexer_skip_statement(&p->lexer);
}

static void parse_up_to_colon(Parser *p)
{
    p->statement = NULL;
    p->spaces = 0;
    p->effects = PURE;
    p->refusal = (__typeof__(p->refusal)){0};
    parse_sentence(p);
    if (p->refusal.message)
        add_fault(p);
    if (!p->statement)
        begin(p, STATEMENT_NOTHING, p->token);
    close_statement(p, p->token.offset);
    p->statement->spaces = p->spaces;
}

// A false IF goes on after its ELSE, counting IFs on the way, or at the next line.
static void match_elses(Parser *p, int first)
{
    Statement **statements = p->tree->statements.items;
    int end = p->tree->statements.count;
    for (int i = first; i < end; i++) {
        if (statements[i]->kind != STATEMENT_IF)
            continue;
        int at = i + 1;
        for (int open = 1; open > 0 && at < end; at++)
            open +=
                (statements[at]->kind == STATEMENT_IF) - (statements[at]->kind == STATEMENT_ELSE);
        statements[i]->otherwise = at;
    }
}

static void parse_line(Parser *p, Line *line)
{
    p->line = line;
    line->first_statement = p->tree->statements.count;
    lexer_open_line(&p->lexer, &line->text);
    do
        parse_up_to_colon(p);
    while (p->token.length > 0);
    match_elses(p, line->first_statement);
}

Tree *parse(Listing *listing)
{
    Tree *tree = NEW(listing->arena, Tree);
    tree->listing = listing;
    Parser p = {.tree = tree, .listing = listing, .arena = listing->arena};
    lexer_start(&p.lexer, listing->dialect);
    for (int i = 0; i < listing->lines.count; i++)
        parse_line(&p, &listing->lines.items[i]);
    p.statement = NULL;
    begin(&p, STATEMENT_FALL_OFF, p.token);
    return tree;
}

int tree_after_colon(const Tree *tree, int statement)
{
    do
        statement++;
    while (!tree->statements.items[statement]->follows_colon);
    return statement;
}

int tree_after_line(const Tree *tree, int statement)
{
    const Line *line = tree->statements.items[statement]->line;
    bool is_last = line == &tree->listing->lines.items[tree->listing->lines.count - 1];
    return is_last ? tree->statements.count - 1 : line[1].first_statement;
}
