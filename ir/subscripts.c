// Finds elements without a look at their array, where ranges tell enough of its shape.
#include "ir/passes.h"

// With no check, or with one against a constant. NULL if it needs the array's own.
static Node *known_subscript(const Ir *ir, const Node *node, int i, Range subscript, Range extent)
{
    if (range_within(subscript, 0, extent.low - 1))
        return node->arguments[i];
    // Elsewhere the error depends on both subscripts.
    bool may_part = node->count == 1 || ir->dialect->language->declares_arrays;
    if (!may_part || extent.low != extent.high || extent.low >= WHOLE_EXACT)
        return NULL;
    return node_op(ir->arena, OP_BELOW, node->arguments[i], node_int(ir->arena, extent.low));
}

Node *known_index(const Ir *ir, const Node *node, const Range *subscripts, const Range *extents)
{
    Node *first = known_subscript(ir, node, 0, subscripts[0], extents[0]);
    if (node->count == 1 || !first)
        return first;
    Node *second = known_subscript(ir, node, 1, subscripts[1], extents[1]);
    // The first check must not come before an error in the second subscript.
    if (!second || extents[0].low != extents[0].high ||
        (first->op == OP_BELOW && node->arguments[1]->effects))
        return NULL;
    Arena *arena = ir->arena;
    return node_op(arena, OP_INT_ADD, first,
                   node_op(arena, OP_INT_MULTIPLY, second, node_int(arena, extents[0].low)));
}
