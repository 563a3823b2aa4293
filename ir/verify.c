// Checks the IR's rules, so that a pass that breaks one is caught before any C is made.
#include "ir/ir.h"

static const char *check_access(const Node *node)
{
    const Variable *variable = node->variable;
    bool stores = node->op == OP_STORE;
    if (node->count != variable->is_array + stores)
        return "an index is missing or left over";
    if (variable->is_array && node->arguments[0]->type != TYPE_INT)
        return "an index is not an int";
    const Node *value = stores ? node->arguments[node->count - 1] : node;
    return value->type == held_type(variable->held) ? NULL
                                                    : "a value is not of its variable's type";
}

static const char *check_form(const Node *node)
{
    if (node->op == OP_LOAD || node->op == OP_STORE)
        return check_access(node);
    if (node->op == OP_INDEX || node->op == OP_DIMMED_INDEX || node->op == OP_DIM) {
        for (int i = 0; i < node->count; i++)
            if (node->arguments[i]->type != TYPE_INT)
                return "a subscript is not an int";
        return node->variable->is_array ? NULL : "a plain variable has subscripts";
    }
    if (node->op == OP_CALL)
        return node->callee->routine ? NULL : "a call goes to no plain subroutine";
    if (!node_relation_of(node))
        return NULL;
    Type type = node->arguments[0]->type;
    bool comparable = type == node->arguments[1]->type && (type == TYPE_INT || type == TYPE_SINGLE);
    return comparable ? NULL : "a relation has the wrong types";
}

static const char *check_node(const Node *node)
{
    const OpInfo *op = &ops[node->op];
    Effects effects = op->effects;
    for (int i = 0; i < node->count; i++) {
        const char *fault = check_node(node->arguments[i]);
        if (fault)
            return fault;
        effects |= node->arguments[i]->effects;
    }
    if (effects & ~node->effects)
        return "a tree has effects that it does not declare";
    if (op->notation == NOTATION_FORM)
        return check_form(node);
    if (node->count != op->parameter_count || node->type != op->result)
        return "an operation has the wrong count of arguments or the wrong type";
    for (int i = 0; i < node->count; i++)
        if (node->arguments[i]->type != op->parameters[i])
            return "an argument has the wrong type";
    return NULL;
}

static const char *check_exit(const Ir *ir, const Block *block)
{
    static const int target_counts[EXIT_RETURN + 1] = {[EXIT_JUMP] = 1, [EXIT_BRANCH] = 2};
    ExitKind exit = block->exit;
    if (exit == EXIT_SWITCH ? block->targets.count == 0
                            : block->targets.count != target_counts[exit])
        return "an exit has the wrong count of targets";
    bool has_test = exit == EXIT_BRANCH || exit == EXIT_SWITCH || exit == EXIT_DISPATCH;
    if (has_test != (block->test.node != NULL) || (has_test && block->test.node->type != TYPE_INT))
        return "an exit has the wrong test";
    if (block->routine ? exit == EXIT_DISPATCH || block->is_entry : exit == EXIT_RETURN)
        return "a plain subroutine and the main program are mixed";
    FOR_EACH (target, block->targets) {
        bool is_there =
            target->number < ir->blocks.count && ir->blocks.items[target->number] == target;
        if (!is_there || target->routine != block->routine || target->procedure != block->procedure)
            return "a jump leaves its routine";
    }
    return has_test ? check_node(block->test.node) : NULL;
}

const char *ir_verify(const Ir *ir)
{
    FOR_EACH (block, ir->blocks) {
        const char *fault = check_exit(ir, block);
        for (int i = 0; !fault && i < block->code.count; i++)
            fault = check_node(block->code.items[i].node);
        if (fault)
            return arena_format(ir->arena, "line %d: %s",
                                ir->tree->statements.items[block->statement]->line->text.number,
                                fault);
    }
    return NULL;
}
