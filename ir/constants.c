// Puts constant limits and steps where they are used. A hidden variable has a single store, which
// always comes before its loads.
#include "ir/passes.h"

static Node *take_store(void *context, Node *tree)
{
    Node **constants = context;
    if (tree->op != OP_STORE || !tree->variable->is_hidden || tree->arguments[0]->op != OP_CONSTANT)
        return tree;
    constants[tree->variable->number] = tree->arguments[0];
    return NULL;
}

static Node *replace_load(void *context, Node *node)
{
    Node **constants = context;
    Node *constant = node->op == OP_LOAD ? constants[node->variable->number] : NULL;
    return constant ? constant : node;
}

void propagate_constants(Ir *ir)
{
    Node **constants = NEW_ARRAY(ir->arena, Node *, ir->variables.count);
    ir_each_tree(ir, take_store, constants);
    ir_each_node(ir, replace_load, constants);
    int kept = 0;
    for (int i = 0; i < ir->variables.count; i++)
        if (!constants[i]) {
            ir->variables.items[kept] = ir->variables.items[i];
            ir->variables.items[kept]->number = kept;
            kept++;
        }
    ir->variables.count = kept;
}
