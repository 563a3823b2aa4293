// The evaluator.
#include "ir/evaluate.h"

#include "runtime/core/state.h"

#include <string.h>

static void *cell_of(const Node *access)
{
    const Variable *variable = access->variable;
    ProgramVariable entry = {variable->name, variable->held, variable->is_array, variable->home};
    return variable_cell(&entry, variable->is_array ? evaluate(access->arguments[0]).as_INT : 0);
}

static Value load(const Node *node)
{
    void *cell = cell_of(node);
    if (node->type == TYPE_STRING)
        return (Value){.as_STRING = cell};
    if (node->type == TYPE_INT)
        return (Value){.as_INT = *(int32_t *)cell};
    Value value;
    memcpy(&value, cell, sizeof(Double));
    return value;
}

static void store(const Node *node)
{
    void *cell = cell_of(node);
    Value value = evaluate(node->arguments[node->count - 1]);
    memcpy(cell, &value, held_c_size(node->variable->held));
}

static int32_t use_subscripts(const Node *node)
{
    int32_t subscripts[DIMENSION_LIMIT];
    for (int i = 0; i < node->count; i++)
        subscripts[i] = evaluate(node->arguments[i]).as_INT;
    if (node->op != OP_DIM)
        return rt_index(node->variable->home, node->count, subscripts);
    rt_dim(node->variable->home, node->count, subscripts);
    return 0;
}

static int32_t relate(const Node *node)
{
    Value a = evaluate(node->arguments[0]);
    Value b = evaluate(node->arguments[1]);
    int order = node->arguments[0]->type == TYPE_INT ? COMPARE(a.as_INT, b.as_INT)
                                                     : single_compare(a.as_SINGLE, b.as_SINGLE);
    return relation_holds(node_relation_of(node), order);
}

static Value evaluate_form(const Node *node)
{
    switch (node->op) {
    case OP_CONSTANT:
        return node->value;
    case OP_LOAD:
        return load(node);
    case OP_STORE:
        store(node);
        return (Value){0};
    case OP_INDEX:
    case OP_DIMMED_INDEX:
    case OP_DIM:
        return (Value){.as_INT = use_subscripts(node)};
    case OP_VARIABLE_NUMBER:
        return (Value){.as_INT = node->variable->number};
    case OP_CALL:
        return (Value){.as_INT = evaluate_from(node->callee)};
    case OP_AFTER:
        evaluate(node->arguments[0]);
        return evaluate(node->arguments[1]);
    case OP_FAIL:
        for (int i = 0; i < node->count; i++)
            evaluate(node->arguments[i]);
        rt_fail(node->value.as_INT);
    default:
        return (Value){.as_INT = relate(node)};
    }
}

Value evaluate(const Node *node)
{
    const OpInfo *op = &ops[node->op];
    if (!op->apply)
        return evaluate_form(node);
    Value arguments[PARAMETER_LIMIT];
    for (int i = 0; i < node->count; i++)
        arguments[i] = evaluate(node->arguments[i]);
    return op->apply(arguments);
}

static int32_t run(Instruction instruction)
{
    rt.statement = instruction.statement;
    return evaluate(instruction.node).as_INT;
}

int32_t evaluate_from(const Block *block)
{
    for (;;) {
        for (int i = 0; i < block->code.count; i++)
            run(block->code.items[i]);
        int32_t value = block->test.node ? run(block->test) : 0;
        if (block->targets.count == 0)
            return value;
        if (block->exit == EXIT_BRANCH)
            value = !value;
        block = block->targets.items[value < block->targets.count ? value : 0];
    }
}

void evaluate_prepare(Ir *ir)
{
    FOR_EACH (variable, ir->variables)
        if (!variable->home)
            variable->home =
                arena_take(ir->arena, variable->is_array ? sizeof(Array)
                                                         : (size_t)held_c_size(variable->held));
}

static const Block **entries; // by statement

static int32_t run_from_entry(int32_t statement)
{
    return evaluate_from(entries[statement]);
}

Program evaluate_program(Ir *ir)
{
    evaluate_prepare(ir);
    entries = NEW_ARRAY(ir->arena, const Block *, ir->tree->statements.count);
    FOR_EACH (block, ir->blocks)
        if (block->is_entry)
            entries[block->statement] = block;
    Program program = ir_describe(ir);
    program.run = run_from_entry;
    return program;
}
