// Puts in the lower bounds that every DIM of an array agrees on. An array parameter may be any
// array of its type that is handed on.
#include "ir/passes.h"

enum { UNSEEN, AGREED, DISPUTED };

typedef struct {
    int state;
    int32_t value;
} Bound;

typedef struct {
    Bound (*own)[DIMENSION_LIMIT]; // by variable
    Bound handed_on[HELD_COUNT][DIMENSION_LIMIT];
    bool parameter_is_dimmed;
    Arena *arena;
} Bounds;

static void vote(Bound *bound, Bound wish)
{
    bool agrees = bound->state == UNSEEN || (bound->state == AGREED && bound->value == wish.value);
    *bound = agrees ? wish : (Bound){DISPUTED, 0};
}

// A DIM is followed by the setting of each lower bound that is not 0.
static void note_dim(Bounds *b, const Block *block, int at)
{
    const Node *dim = block->code.items[at].node;
    Bound wishes[DIMENSION_LIMIT];
    for (int i = 0; i < dim->count; i++)
        wishes[i] = (Bound){AGREED, 0};
    for (at++; at < block->code.count && block->code.items[at].node->op != OP_DIM; at++) {
        const Node *node = block->code.items[at].node;
        if (node->op == OP_SET_LOWEST && node->arguments[0]->variable == dim->variable) {
            const Node *low = node->arguments[2];
            wishes[node->arguments[1]->value.as_INT] =
                (Bound){low->op == OP_CONSTANT ? AGREED : DISPUTED, low->value.as_INT};
        }
    }
    const Variable *array = dim->variable;
    b->parameter_is_dimmed |= array->is_reference;
    for (int i = 0; i < dim->count; i++) {
        vote(&b->own[array->number][i], wishes[i]);
        if (array->is_exposed)
            vote(&b->handed_on[array->held][i], wishes[i]);
    }
}

static Node *replace(void *context, Node *node)
{
    const Bounds *b = context;
    if (node->op == OP_FROM_LOWEST && node_is_int(node->arguments[1], 0))
        return node->arguments[0];
    if (node->op != OP_LOWEST)
        return node;
    const Variable *array = node->arguments[0]->variable;
    const Bound *bounds = array->is_reference ? b->handed_on[array->held] : b->own[array->number];
    Bound bound = bounds[node->arguments[1]->value.as_INT];
    return bound.state == AGREED ? node_int(b->arena, bound.value) : node;
}

void fix_lowest(Ir *ir)
{
    // COMMON brings arrays that another program has dimensioned.
    if (!ir->tree->has_lower_bounds || ir->tree->commons.count > 0)
        return;
    Bounds b = {arena_take(ir->arena, ir->variables.count * sizeof *b.own), .arena = ir->arena};
    FOR_EACH (block, ir->blocks)
        for (int i = 0; i < block->code.count; i++)
            if (block->code.items[i].node->op == OP_DIM)
                note_dim(&b, block, i);
    if (!b.parameter_is_dimmed)
        ir_each_node(ir, replace, &b);
}
