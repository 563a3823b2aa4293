// Places the virtual clock's work. Nobody can tell the time but by input and output, so costs are
// summed up to each of those, and the clock is polled there and on each way back in a loop.
#include "ir/passes.h"

typedef struct {
    Ir *ir;
    Block *block;
    Node *open_spend; // to which further costs can be added
    int polled;       // the last statement that was
} Placing;

static void add_poll(Placing *p, int statement)
{
    if (p->polled != statement)
        APPEND(p->ir->arena, p->block->code,
               (Instruction){node_op(p->ir->arena, OP_POLL, NULL, NULL), statement});
    p->polled = statement;
    p->open_spend = NULL;
}

static void place(Placing *p, Instruction instruction)
{
    Node *node = instruction.node;
    if (node->op == OP_SPEND && p->open_spend) {
        p->open_spend->arguments[0]->value.as_INT += node->arguments[0]->value.as_INT;
        return;
    }
    if (node->effects & IS_WATCHED)
        add_poll(p, instruction.statement);
    if (node->op == OP_SPEND || node->op == OP_CALL)
        p->open_spend = node->op == OP_SPEND ? node : NULL;
    APPEND(p->ir->arena, p->block->code, instruction);
}

static bool may_go_back(const Block *block)
{
    FOR_EACH (target, block->targets)
        if (target->number <= block->number)
            return true;
    return block->exit == EXIT_DISPATCH;
}

void place_clock(Ir *ir)
{
    FOR_EACH (block, ir->blocks) {
        Placing p = {ir, block, NULL, -1};
        Block before = *block;
        block->code = (__typeof__(block->code)){0};
        for (int i = 0; i < before.code.count; i++)
            place(&p, before.code.items[i]);
        if (may_go_back(block) || (block->test.node && block->test.node->effects & IS_WATCHED))
            add_poll(&p, block->test.statement);
    }
}
