// Most listings never ask where their variables lie, or give a name two types. They need not keep
// track of either.
#include "ir/passes.h"

static Node *remove_unseen(void *context, Node *tree)
{
    const Ir *ir = context;
    if (tree->op == OP_MAKE && !(ir->effects & (SEES_LAYOUT | PEEKS | POKES)))
        return NULL;
    return tree->op == OP_DEFINE_LETTERS && !(ir->effects & EVALUATES) ? NULL : tree;
}

void remove_bookkeeping(Ir *ir)
{
    ir_each_tree(ir, remove_unseen, ir);
}
