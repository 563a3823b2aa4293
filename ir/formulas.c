// For libtcc, hands what is left of QBasic's arithmetic to the runtime, an expression at a time.
// See runtime/numbers/formula.h.
#include "ir/evaluate.h"
#include "ir/passes.h"

typedef struct {
    Arena *arena;
    Node *arguments[1 + FORMULA_OPERANDS];
    int operands, step_count;
    uint64_t steps;
    bool may_have_failed;
} Formula;

static bool add_step(Formula *f, FormulaStep step)
{
    if (f->step_count == 64 / FORMULA_STEP_BITS)
        return false;
    f->steps |= (uint64_t)step << FORMULA_STEP_BITS * f->step_count++;
    f->may_have_failed |= step == STEP_DIVIDE || step == STEP_DIVIDE_NEXT;
    return true;
}

static bool is_operand(const Node *node)
{
    return node->op == OP_INT_TO_EXTENDED || node->op == OP_SINGLE_TO_EXTENDED ||
           node->op == OP_REAL_TO_EXTENDED;
}

// The operands are worked out before any step, which must not show.
static bool add_operand(Formula *f, const Node *node, FormulaStep step)
{
    Node *value = node->arguments[0];
    if (f->operands == FORMULA_OPERANDS || (f->may_have_failed && value->effects))
        return false;
    if (value->type != TYPE_REAL)
        value = node_op(f->arena, value->type == TYPE_INT ? OP_INT_TO_REAL : OP_SINGLE_TO_REAL,
                        value, NULL);
    Node *folded = evaluate_constant(f->arena, value);
    f->arguments[++f->operands] = folded ? folded : value;
    return add_step(f, step);
}

// `depth` counts the places that are free on the stack.
static bool add_tree(Formula *f, const Node *node, int depth)
{
    static const FormulaStep steps[OP_COUNT] = {[OP_EXTENDED_NEGATE] = STEP_NEGATE,
                                                [OP_EXTENDED_ADD] = STEP_ADD,
                                                [OP_EXTENDED_SUBTRACT] = STEP_SUBTRACT,
                                                [OP_EXTENDED_MULTIPLY] = STEP_MULTIPLY,
                                                [OP_EXTENDED_DIVIDE] = STEP_DIVIDE};
    if (is_operand(node))
        return depth > 0 && add_operand(f, node, STEP_PUSH);
    FormulaStep step = steps[node->op];
    if (step == STEP_END || !add_tree(f, node->arguments[0], depth))
        return false;
    if (node->count == 1)
        return add_step(f, step);
    if (is_operand(node->arguments[1]))
        return add_operand(f, node->arguments[1], step + STEP_ADD_NEXT - STEP_ADD);
    return add_tree(f, node->arguments[1], depth - 1) && add_step(f, step);
}

// NULL if the tree will not go into one.
static Node *as_formula(Arena *arena, Op op, const Node *tree)
{
    Formula f = {arena, .operands = 0};
    if (is_operand(tree) || !add_tree(&f, tree, FORMULA_DEPTH))
        return NULL;
    f.arguments[0] = node_constant(arena, TYPE_DOUBLE, (Value){.as_DOUBLE = f.steps});
    while (f.operands < FORMULA_OPERANDS)
        f.arguments[++f.operands] = node_constant(arena, TYPE_REAL, (Value){0});
    return node_new(arena, op, ops[op].result, COUNT(f.arguments), f.arguments);
}

// From the top down, so that each formula is as long as it can be.
static Node *convert_tree(void *context, Node *node)
{
    Arena *arena = context;
    Node *formula = NULL;
    if (node->op == OP_EXTENDED_TO_SINGLE || node->op == OP_EXTENDED_TO_REAL)
        formula =
            as_formula(arena, node->type == TYPE_REAL ? OP_FORMULA_TO_REAL : OP_FORMULA_TO_SINGLE,
                       node->arguments[0]);
    else if (node->type == TYPE_EXTENDED)
        formula = as_formula(arena, OP_FORMULA, node);
    node = formula ? formula : node;
    for (int i = 0; i < node->count; i++)
        node->arguments[i] = convert_tree(arena, node->arguments[i]);
    node_refresh(node);
    return node;
}

void use_formulas(Ir *ir)
{
    ir_each_tree(ir, convert_tree, ir->arena);
}
