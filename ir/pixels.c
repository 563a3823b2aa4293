// PSET and POINT take floating-point coordinates, but a loop over pixels gives them integers.
#include "ir/passes.h"

// The integer that has just the value of a single, or NULL.
static Node *integer_in(Arena *arena, const Node *single)
{
    if (single->op == OP_CONSTANT) {
        double x = single->value.as_SINGLE;
        return x >= INT16_MIN && x <= INT16_MAX && x == (int)x ? node_int(arena, (int)x) : NULL;
    }
    if (single->op != OP_INT_TO_SINGLE && single->op != OP_LONG_TO_SINGLE)
        return NULL;
    Node *integer = single->arguments[0];
    bool is_short = integer->op == OP_WHOLE_TO_INTEGER ||
                    (integer->op == OP_LOAD && integer->variable->held == HELD_INTEGER);
    return is_short || single->op == OP_INT_TO_SINGLE ? integer : NULL;
}

static Node *use_pixel(void *context, Node *node)
{
    Arena *arena = context;
    bool is_plain_pset = node->op == OP_PC_PSET && node_is_int(node->arguments[0], 0);
    if (!is_plain_pset && node->op != OP_PC_POINT)
        return node;
    Node *x = integer_in(arena, node->arguments[is_plain_pset]);
    Node *y = integer_in(arena, node->arguments[is_plain_pset + 1]);
    if (!x || !y)
        return node;
    if (!is_plain_pset)
        return node_op(arena, OP_PC_POINT_WHOLE, x, y);
    return node_new(arena, OP_PC_PSET_WHOLE, TYPE_VOID, 3, (Node *[]){x, y, node->arguments[3]});
}

void use_pixels(Ir *ir)
{
    ir_each_node(ir, use_pixel, ir->arena);
}
