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
        APPEND(
            p->ir->arena, p->block->code,
            (Instruction){node_op(p->ir->arena, OP_POLL, node_int(p->ir->arena, statement), NULL),
                          statement});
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
    // Every cycle of calls has one that goes back.
    bool may_recurse = node->op == OP_INVOKE && node->value.as_INT <= p->block->procedure;
    if (node->effects & IS_WATCHED || may_recurse)
        add_poll(p, instruction.statement);
    if (node->op == OP_SPEND || node->effects & CALLS_OUT)
        p->open_spend = node->op == OP_SPEND ? node : NULL;
    APPEND(p->ir->arena, p->block->code, instruction);
}

static bool may_go_back(const Block *block)
{
    FOR_EACH (target, block->targets)
        if (target->number <= block->number)
            return true;
    return block->exit == EXIT_DISPATCH && !node_is_int(block->test.node, LEAVE);
}

// The variable that an instruction moves one way, within a range that is proven or checked.
static const Variable *stepped_variable(const Node *node)
{
    if (node->op != OP_STORE || node->count != 1 || node->variable->is_exposed)
        return NULL;
    const Node *sum = node->arguments[0];
    sum = sum->op == OP_WHOLE_TO_INTEGER ? sum->arguments[0] : sum;
    bool steps = sum->is_step && sum->arguments[0]->op == OP_LOAD &&
                 sum->arguments[0]->variable == node->variable;
    return steps ? node->variable : NULL;
}

// Whether nothing in the blocks from `first` to `last` can undo the step, or go round without it.
static bool leaves_step_alone(const Ir *ir, int first, const Block *last, const Node *step)
{
    for (int at = last->number; at >= first; at--) {
        const Block *block = ir->blocks.items[at];
        if (block != last && may_go_back(block))
            return false;
        for (int i = 0; i < block->code.count; i++) {
            const Node *node = block->code.items[i].node;
            if (node->effects & (CALLS_OUT | CLEARS | POKES) ||
                (node != step && node->variable == step->variable))
                return false;
        }
    }
    return true;
}

// Whether the block ends an innermost loop that must run out soon. Any loop round that one polls.
static bool ends_counted_loop(const Ir *ir, const Block *last)
{
    if (last->exit != EXIT_BRANCH && last->exit != EXIT_JUMP)
        return false;
    int first = last->number;
    FOR_EACH (target, last->targets)
        first = target->number < first ? target->number : first;
    for (int i = last->code.count - 1; i >= 0; i--)
        if (stepped_variable(last->code.items[i].node))
            return leaves_step_alone(ir, first, last, last->code.items[i].node);
    return false;
}

void place_clock(Ir *ir)
{
    FOR_EACH (block, ir->blocks) {
        bool may_last = may_go_back(block) && !ends_counted_loop(ir, block);
        Placing p = {ir, block, NULL, -1};
        Block before = *block;
        block->code = (__typeof__(block->code)){0};
        for (int i = 0; i < before.code.count; i++)
            place(&p, before.code.items[i]);
        if (may_last || (block->test.node && block->test.node->effects & IS_WATCHED))
            add_poll(&p, block->test.statement);
    }
}
