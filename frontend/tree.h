// The syntax tree that all dialects share: one flat list of statements, as the machine meets them.
//
// An IF is a statement of its own, followed by those that it guards. Bad syntax is a statement too,
// placed after whatever work the interpreter would have done before it noticed.
#pragma once

#include "frontend/listing.h"

enum { NAME_LIMIT = 40 };

typedef struct {
    char text[NAME_LIMIT + 1]; // the characters that count
    char suffix;               // % ! # $, or 0
} Name;

// The outcomes of a comparison that make a relation true.
typedef enum {
    RELATION_LESS = 1,
    RELATION_EQUAL = 2,
    RELATION_GREATER = 4,
    RELATION_UNEQUAL = RELATION_LESS | RELATION_GREATER,
    RELATION_ANY = RELATION_UNEQUAL | RELATION_EQUAL,
} Relation;

typedef enum {
    EXPR_NUMBER,
    EXPR_TOO_LARGE, // a literal that overflows when it is reached
    EXPR_STRING,
    EXPR_VARIABLE, // with subscripts as its arguments
    EXPR_CALL,     // an operator, a function or a part of a statement
    EXPR_RELATION,
    EXPR_VARPTR,
} ExprKind;

typedef LIST(struct Expr *) Exprs;

typedef struct Expr {
    ExprKind kind;
    int offset;   // in its line's text
    int brackets; // pairs around it or its arguments
    Exprs arguments;
    union {
        Reading number;
        String string; // where it lies in the machine's memory
        const Name *name;
        const Keyword *keyword;
        Relation relation;
    };
} Expr;

typedef enum {
    STATEMENT_NOTHING, // a remark, DATA, or empty
    STATEMENT_CALLS,   // `calls`: PRINT, POKE and every other built-in
    STATEMENT_CLEAR,   // likewise
    STATEMENT_LET,     // places[0] = values[0]
    STATEMENT_INPUT,   // `calls` prompt and wait; `places` take the items
    STATEMENT_READ,
    STATEMENT_DIM,
    STATEMENT_DEFINE, // `letters` get `suffix`
    STATEMENT_IF,     // values[0]; goes to `otherwise` if false
    STATEMENT_ELSE,   // reached from the statement before, it skips the rest of the line
    STATEMENT_FOR,    // places[0], with values start, limit and perhaps step
    STATEMENT_NEXT,   // one place or none
    STATEMENT_GOTO,   // to targets[0], or, with values[0], ON ... GOTO
    STATEMENT_GOSUB,  // likewise
    STATEMENT_RETURN,
    STATEMENT_RUN,      // from targets[0], if there is one
    STATEMENT_ON_ERROR, // no target turns it off
    STATEMENT_RESUME,   // at targets[0], if there is one
    STATEMENT_RESUME_NEXT,
    STATEMENT_FAULT,    // works out `values`, then raises `error`
    STATEMENT_FALL_OFF, // after the last line
} StatementKind;

// A line number in a jump.
typedef struct {
    int number;
    int digits;
    int offset;
    const Line *line; // NULL if there is no such line
} Target;

typedef struct {
    StatementKind kind;
    int index;
    const Line *line;
    int offset;
    const Keyword *keyword; // that starts it, if any
    bool follows_colon;     // or starts its line: RETURN and RESUME go only to such a statement
    int spaces;             // that the interpreter passes over
    Exprs calls, places, values;
    LIST(Target) targets;
    Exprs mentions;  // every variable in it
    Effects effects; // of every keyword in it
    int otherwise;
    uint32_t letters; // a bit for each, from A
    char suffix;
    Error error;
} Statement;

typedef struct {
    Listing *listing;
    LIST(Statement *) statements; // the last is STATEMENT_FALL_OFF
} Tree;

// Never fails: it warns of bad syntax.
Tree *parse(Listing *listing);

// The first statement after the next colon or line end.
int tree_after_colon(const Tree *tree, int statement);
// The first statement of the next line.
int tree_after_line(const Tree *tree, int statement);
