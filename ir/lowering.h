// What the files that lower the tree share. Private to them.
#pragma once

#include "ir/lower.h"

typedef struct {
    Variable *variable, *limit, *step;
} PlainLoop;

typedef struct {
    Ir *ir;
    Arena *arena;
    const Costs *costs;
    const Flow *flow; // NULL for a statement on its own
    Blocks *blocks;   // by statement
    PlainLoop *loops; // by FOR statement
    Variables by_letter[LETTERS];
    Variables hidden;
    int made_count, array_count;
    bool traces;

    // The statement under way.
    const Statement *statement;
    const Facts *facts;
    Block *block;
    int cost;        // microseconds that no SPEND has taken yet
    int temporaries; // strings that the machine would be holding
} Lowering;

// lower.c

void emit(Lowering *l, Node *node);
// Adds a block to the statement, without moving to it.
Block *new_block(Lowering *l);
// The block at which a statement starts.
Block *block_of(Lowering *l, int statement);
// Ends the block. `otherwise` is NULL for a jump.
void leave(Lowering *l, ExitKind exit, Node *test, Block *target, Block *otherwise);
void jump(Lowering *l, int statement);
void warn(Lowering *l, int offset, const char *message);
Variable *hidden_variable(Lowering *l, const char *role, Held held);
Variable *find_variable(Lowering *l, const Expr *mention, Suffixes suffixes);

// lower_expression.c

// A variable or an element.
typedef struct {
    Variable *variable;
    Node *index;
} Place;

Node *lower_expression(Lowering *l, const Expr *expr);
Node *lower_condition(Lowering *l, const Expr *expr);
Place lower_place(Lowering *l, const Expr *expr);
// The same for one that is about to be assigned, which makes it.
Place lower_target(Lowering *l, const Expr *expr);
Node *lower_subscripts(Lowering *l, Op op, Variable *array, const Expr *expr);
// Works out `before`, if there is one, and then raises the error.
Node *failure(Lowering *l, Error error, Node *before, Type type);
Node *convert(Lowering *l, Node *node, Type type);
Node *to_byte(Lowering *l, Node *node);
// Converts a value for a variable.
Node *to_held(Lowering *l, Node *node, Held held);
Node *variable_number(Lowering *l, Variable *variable);

// lower_control.c

void lower_for(Lowering *l);
void lower_next(Lowering *l);
void lower_jump(Lowering *l);
void lower_return(Lowering *l);
void lower_run(Lowering *l);
void lower_on_error(Lowering *l);
void lower_resume(Lowering *l);
