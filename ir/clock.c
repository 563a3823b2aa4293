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
    if (node->effects & IS_WATCHED)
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
    return block->exit == EXIT_DISPATCH;
}

// The variable that an instruction steps by a constant, within a range that is proven or checked.
static const Variable *stepped_variable(const Node *node)
{
    const Node *sum = node->op == OP_STORE && node->count == 1 ? node->arguments[0] : node;
    sum = sum->op == OP_WHOLE_TO_INTEGER ? sum->arguments[0] : sum;
    bool steps = node->op == OP_STORE && sum->op == OP_INT_ADD &&
                 sum->arguments[0]->op == OP_LOAD &&
                 sum->arguments[0]->variable == node->variable &&
                 sum->arguments[1]->op == OP_CONSTANT && !node_is_int(sum->arguments[1], 0);
    return steps && !node->variable->is_exposed ? node->variable : NULL;
}

// Whether the block ends an innermost loop that must run out soon: its last instruction steps a
// variable that nothing else in the loop can change.
static bool ends_counted_loop(const Ir *ir, const Block *last)
{
    if (last->exit != EXIT_BRANCH || last->code.count == 0 ||
        last->targets.items[0]->number > last->number ||
        last->targets.items[1]->number != last->number + 1)
        return false;
    const Node *step = last->code.items[last->code.count - 1].node;
    const Variable *counter = stepped_variable(step);
    for (int at = last->number; counter && at >= last->targets.items[0]->number; at--) {
        const Block *block = ir->blocks.items[at];
        if (block != last && may_go_back(block))
            return false;
        for (int i = 0; i < block->code.count; i++) {
            const Node *node = block->code.items[i].node;
            if (node->effects & (CALLS_OUT | CLEARS | POKES) ||
                (node != step && node->variable == counter))
                return false;
        }
    }
    return counter != NULL;
}

void place_clock(Ir *ir)
{
    int owed = -1; // the statement of a poll that a counted loop has left to its end
    FOR_EACH (block, ir->blocks) {
        bool is_counted = ends_counted_loop(ir, block);
        Placing p = {ir, block, NULL, -1};
        Block before = *block;
        block->code = (__typeof__(block->code)){0};
        if (owed >= 0)
            add_poll(&p, owed);
        for (int i = 0; i < before.code.count; i++)
            place(&p, before.code.items[i]);
        bool is_watched = block->test.node && block->test.node->effects & IS_WATCHED;
        if (is_watched || (may_go_back(block) && !is_counted))
            add_poll(&p, block->test.statement);
        owed = is_counted ? block->test.statement : -1;
    }
}
