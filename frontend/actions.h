// What the grammar's rules call to build the tree. Private to the parser.
#pragma once

#include "frontend/lexer.h"

typedef struct {
    Tree *tree;
    Listing *listing;
    Arena *arena;
    Lexer lexer;
    const Line *line;
    Token token; // the newest

    // The sentence under way: all that stands between two colons.
    int first_statement;
    Statement *statement; // the newest in it, or NULL
    int spaces;
    Exprs mentions; // and effects, that no statement has claimed yet
    Effects effects;
    bool ends_line;           // PRINT has had no separator since its last item
    const char *print_ending; // a part that must follow PRINT's items
    struct {
        const char *message; // NULL while all is well
        Error error;
        Token token;
        Exprs abandoned; // last first
    } refusal;
} Parser;

// grammar.y

void parse_sentence(Parser *p);

// parser.c

Token next_token(Parser *p);
Statement *begin(Parser *p, StatementKind kind, Token first);
void refuse(Parser *p, Error error, Token token, const char *message);
void abandon(Parser *p, Expr *expr);
void abandon_all(Parser *p, Exprs exprs);

// expectation.c

// Refuses a token, and says what could have stood there.
void refuse_token(Parser *p, Token token, bool would_take(const void *engine, int kind),
                  const void *engine);

// actions.c

Exprs append(Parser *p, Exprs list, Expr *expr);
Expr *number(Parser *p, Token token);
Expr *string(Parser *p, Token token);
Expr *variable(Parser *p, Token name, Exprs subscripts);
Expr *call(Parser *p, Token keyword, Exprs arguments);
// `right` is NULL for a prefix.
Expr *operation(Parser *p, Token sign, Expr *left, Expr *right);
Expr *varptr(Parser *p, Token keyword, Expr *place);
Expr *bracketed(Expr *expr);

Target target(Parser *p, Token number);
Target no_target(Parser *p);

void add_value(Parser *p, Statement *statement, Expr *value);
void add_place(Parser *p, Expr *place);
void add_target(Parser *p, Target line);
void add_unless_zero(Parser *p, Target line);
void add_letters(Parser *p, Token first, Token last);
// Adds a call of a row in the dialect's table, with one argument or none.
void add_part(Parser *p, const char *name, Expr *argument);

Statement *assign(Parser *p, StatementKind kind, Token first, Expr *place, Expr *value);
void command(Parser *p, Token keyword, Exprs arguments);
void define(Parser *p, Token keyword);
void unsupported(Parser *p, Token keyword);
void list(Parser *p, Token keyword, Target first, Target last);
void implied_goto(Parser *p, Token number);
void run(Parser *p, Token keyword, Target line);
void input(Parser *p, Token keyword, Expr *prompt);
void begin_print(Parser *p, Token keyword, const char *opening, Expr *argument, const char *ending);
void finish_print(Parser *p);
