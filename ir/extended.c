// QBasic works with a 64-bit mantissa. One operation on two singles that is stored as a single
// gives the same result without it, and so does comparing them.
#include "ir/passes.h"
#include "ir/range.h"

// The single that an Extended was widened from, or NULL.
static Node *single_of(Arena *arena, Node *node)
{
    if (node->op == OP_SINGLE_TO_EXTENDED)
        return node->arguments[0];
    if (node->op == OP_INT_TO_EXTENDED &&
        range_within(range_of_tree(node->arguments[0]), -WHOLE_EXACT, WHOLE_EXACT))
        return node_op(arena, OP_INT_TO_SINGLE, node->arguments[0], NULL);
    Node *inner = node->op == OP_EXTENDED_NEGATE || node->op == OP_EXTENDED_ABS
                      ? single_of(arena, node->arguments[0])
                      : NULL;
    return inner ? node_op(arena, node->op == OP_EXTENDED_ABS ? OP_SINGLE_ABS : OP_SINGLE_NEGATE,
                           inner, NULL)
                 : NULL;
}

static Node *on_singles(Arena *arena, Op op, const Node *node)
{
    Node *a = single_of(arena, node->arguments[0]);
    Node *b = a ? single_of(arena, node->arguments[1]) : NULL;
    return b ? node_op(arena, op, a, b) : NULL;
}

static Node *rounded_to_single(Arena *arena, Node *node)
{
    switch (node->op) {
    case OP_EXTENDED_ADD:
        return on_singles(arena, OP_FLOAT_ADD, node);
    case OP_EXTENDED_SUBTRACT:
        return on_singles(arena, OP_FLOAT_SUBTRACT, node);
    case OP_EXTENDED_MULTIPLY:
        return on_singles(arena, OP_FLOAT_MULTIPLY, node);
    case OP_EXTENDED_DIVIDE:
        return on_singles(arena, OP_FLOAT_DIVIDE, node);
    default:
        return single_of(arena, node);
    }
}

static Node *rounded_to_int(Arena *arena, Node *node)
{
    if (node->op == OP_INT_TO_EXTENDED)
        return node->arguments[0];
    Node *single = single_of(arena, node);
    return single ? node_op(arena, OP_FLOAT_TO_INT, single, NULL) : NULL;
}

Node *without_extended(Arena *arena, Node *node)
{
    if (node->op == OP_EXTENDED_TO_SINGLE)
        return rounded_to_single(arena, node->arguments[0]);
    if (node->op == OP_EXTENDED_TO_INT)
        return rounded_to_int(arena, node->arguments[0]);
    return node->op == OP_EXTENDED_COMPARE ? on_singles(arena, OP_SINGLE_COMPARE, node) : NULL;
}
