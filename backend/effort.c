// Chooses the functions on which the C compiler should spend its time. Most of a long listing
// only talks to its player, and runs no faster for being optimised.
#include "backend/emitter.h"

#include <sys/param.h>

enum {
    SMALL_FUNCTION = 40, // instructions
    SHORT_PROGRAM = 700,
    CALL_DEPTH = 4, // to which calls are followed
    BUSY_DEPTH = 2, // of loops that do not talk
};

typedef struct {
    Emitter *e;
    Function **procedures; // the first function of each
} Survey;

static Function *callee_of(const Survey *s, const Node *node)
{
    if (node->op == OP_CALL)
        return s->e->function_of[node->callee->number];
    return node->op == OP_INVOKE ? s->procedures[node->value.as_INT] : NULL;
}

static bool talks(const Survey *s, const Node *node)
{
    const Function *callee = callee_of(s, node);
    return callee ? callee->talks
                  : node->effects & IS_WATCHED && !(node->effects & (DRAWS | PEEKS | POKES));
}

static bool block_talks(const Survey *s, const Block *block)
{
    for (int i = 0; i < block->code.count; i++)
        if (talks(s, block->code.items[i].node))
            return true;
    return block->test.node && talks(s, block->test.node);
}

// By block, how many loops it lies in that do not talk.
static int *count_silent_loops(const Survey *s)
{
    const Blocks *blocks = &s->e->ir->blocks;
    int *depths = NEW_ARRAY(&s->e->arena, int, blocks->count + 1);
    int silent_from = 0;
    FOR_EACH (block, *blocks) {
        silent_from = block_talks(s, block) ? block->number + 1 : silent_from;
        FOR_EACH (target, block->targets)
            if (target->number <= block->number && target->number >= silent_from) {
                depths[target->number]++;
                depths[block->number + 1]--;
            }
    }
    for (int i = 1; i < blocks->count; i++)
        depths[i] += depths[i - 1];
    return depths;
}

// The loops round a function's calls count too, and calling itself counts as enough of them.
static void weigh(const Survey *s, const Block *block, int own_depth)
{
    Function *function = s->e->function_of[block->number];
    int depth = function->loops_outside + own_depth;
    function->is_busy |= depth >= BUSY_DEPTH;
    for (int i = 0; i < block->code.count; i++) {
        Function *callee = callee_of(s, block->code.items[i].node);
        if (callee)
            callee->loops_outside =
                MAX(callee->loops_outside, callee == function ? BUSY_DEPTH : depth);
    }
}

static void find_busy_functions(Emitter *e)
{
    const Blocks *blocks = &e->ir->blocks;
    Survey s = {e, NEW_ARRAY(&e->arena, Function *, e->ir->tree->procedures.count + 1)};
    for (int i = blocks->count - 1; i >= 0; i--)
        s.procedures[blocks->items[i]->procedure] = e->function_of[i];
    for (int round = 0; round < CALL_DEPTH; round++)
        FOR_EACH (block, *blocks)
            e->function_of[block->number]->talks |= block_talks(&s, block);
    const int *depths = count_silent_loops(&s);
    for (int round = 0; round < CALL_DEPTH; round++)
        FOR_EACH (block, *blocks)
            weigh(&s, block, depths[block->number]);
}

void choose_effort(Emitter *e, const Functions *functions)
{
    int total = 0;
    FOR_EACH (block, e->ir->blocks) {
        e->function_of[block->number]->size += block->code.count + 1;
        total += block->code.count + 1;
    }
    find_busy_functions(e);
    FOR_EACH (function, *functions) {
        bool is_called = function->routine || function->is_direct;
        function->is_idle = total > SHORT_PROGRAM && !function->is_busy &&
                            (function->talks || function->loops_outside == 0);
        if (function->is_idle)
            function->effort = "IDLE ";
        else
            function->effort = is_called && function->size <= SMALL_FUNCTION ? "SMALL " : "";
    }
}
