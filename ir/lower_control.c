// Lowers loops and jumps: as plain C where flow analysis allows, else on the machine's own stack.
#include "ir/lowering.h"

static bool can_count(const Variable *variable)
{
    return variable->held != HELD_DOUBLE && variable->held != HELD_STRING;
}

// A limit or step is worked out once, in the loop variable's type, and kept as a single.
static Variable *fix_value(Lowering *l, const char *role, int index, const Variable *counter)
{
    Variable *kept = hidden_variable(l, role, HELD_SINGLE);
    bool given = index < l->statement->values.count;
    Node *value =
        given ? to_held(l, lower_expression(l, l->statement->values.items[index]), counter->held)
              : node_int(l->arena, 1);
    emit(l, node_store(l->arena, kept, NULL, convert(l, value, TYPE_SINGLE)));
    return kept;
}

void lower_for(Lowering *l)
{
    const Statement *statement = l->statement;
    Variable *counter = lower_target(l, statement->places.items[0]).variable;
    Node *start = to_held(l, lower_expression(l, statement->values.items[0]), counter->held);
    emit(l, node_store(l->arena, counter, NULL, start));
    if (!l->facts->plain_loop || l->facts->drops_loop)
        emit(l, node_op(l->arena, OP_DROP_LOOP, variable_number(l, counter), NULL));
    if (!can_count(counter)) {
        warn(l, statement->offset, "FOR needs an integer or single variable");
        emit(l, failure(l, ERROR_TYPE_MISMATCH, NULL, TYPE_VOID));
        return;
    }
    Variable *limit = fix_value(l, "limit", 1, counter);
    Variable *step = fix_value(l, "step", 2, counter);
    if (l->facts->plain_loop) {
        l->loops[statement->index] = (PlainLoop){counter, limit, step};
        return;
    }
    Node *arguments[] = {variable_number(l, counter), node_load(l->arena, limit, NULL),
                         node_load(l->arena, step, NULL), node_int(l->arena, statement->index + 1)};
    emit(l, node_new(l->arena, OP_FOR, TYPE_VOID, COUNT(arguments), arguments));
}

static Node *load_single(Lowering *l, Variable *variable)
{
    return convert(l, node_load(l->arena, variable, NULL), TYPE_SINGLE);
}

// The loop ends when the variable lies beyond the limit in the direction of the step.
static void lower_plain_next(Lowering *l, const Statement *opener)
{
    const PlainLoop *loop = &l->loops[opener->index];
    if (!loop->variable)
        return;
    bool is_integer = loop->variable->held == HELD_INTEGER;
    Node *sum = node_op(l->arena, OP_SINGLE_ADD, load_single(l, loop->variable),
                        load_single(l, loop->step));
    sum->was_integer = is_integer;
    l->cost += is_integer ? l->costs->integer_step : l->costs->single_step;
    emit(l, node_store(l->arena, loop->variable, NULL, to_held(l, sum, loop->variable->held)));
    Node *side = node_op(l->arena, OP_SINGLE_COMPARE, load_single(l, loop->variable),
                         load_single(l, loop->limit));
    Node *direction = node_op(l->arena, OP_SINGLE_SIGN, load_single(l, loop->step), NULL);
    leave(l, EXIT_BRANCH, node_relation(l->arena, RELATION_UNEQUAL, side, direction),
          block_of(l, opener->index + 1), block_of(l, l->statement->index + 1));
}

void lower_next(Lowering *l)
{
    const Exprs *places = &l->statement->places;
    Variable *counter = places->count > 0 ? lower_place(l, places->items[0]).variable : NULL;
    if (l->facts->plain_loop) {
        lower_plain_next(l, l->facts->plain_loop);
        return;
    }
    // A bare NEXT is taken to cost what a loop on I would.
    bool is_integer =
        counter ? counter->held == HELD_INTEGER : l->facts->letters['I' - 'A'] == suffix_bit('%');
    l->cost += is_integer ? l->costs->integer_step : l->costs->single_step;
    Variable *body = hidden_variable(l, "body", HELD_INTEGER);
    Node *which = counter ? variable_number(l, counter) : node_int(l->arena, ANY_LOOP);
    emit(l, node_store(l->arena, body, NULL, node_op(l->arena, OP_NEXT, which, NULL)));
    Block *again = new_block(l);
    Node *done = node_relation(l->arena, RELATION_EQUAL, node_load(l->arena, body, NULL),
                               node_int(l->arena, LOOP_DONE));
    leave(l, EXIT_BRANCH, done, block_of(l, l->statement->index + 1), again);
    l->block = again;
    leave(l, EXIT_DISPATCH, node_load(l->arena, body, NULL), NULL, NULL);
}

// Returns the line's first statement, or -1 after raising the error for a line that is not there.
static int find_line(Lowering *l, const Target *target)
{
    l->cost += target->digits * l->costs->line_digit;
    if (!target->line) {
        bool too_high = target->number > l->ir->dialect->highest_line;
        warn(l, target->offset,
             too_high ? "this is too high for a line number"
                      : arena_format(l->arena, "there is no line %d", target->number));
        emit(l, failure(l, too_high ? ERROR_SYNTAX : ERROR_UNDEFINED_LINE, NULL, TYPE_VOID));
        return -1;
    }
    // The machine searches on from the next line if it can, else from the first.
    const Line *from = target->line > l->statement->line ? l->statement->line + 1
                                                         : l->ir->tree->listing->lines.items;
    l->cost += (int)(target->line - from) * l->costs->line_passed;
    return target->line->first_statement;
}

static void go_to_line(Lowering *l, const Target *target)
{
    int statement = find_line(l, target);
    if (statement >= 0)
        jump(l, statement);
}

static void call_line(Lowering *l, const Target *target)
{
    int entry = find_line(l, target);
    int after = tree_after_colon(l->ir->tree, l->statement->index);
    if (entry < 0)
        return;
    if (l->flow && l->flow->facts[entry].routine) {
        Node *call = node_new(l->arena, OP_CALL, TYPE_VOID, 0, NULL);
        call->callee = l->blocks[entry].items[0];
        emit(l, call);
        jump(l, after);
    } else {
        emit(l, node_op(l->arena, OP_GOSUB, node_int(l->arena, after), NULL));
        jump(l, entry);
    }
}

void lower_jump(Lowering *l)
{
    const Statement *statement = l->statement;
    void (*go)(Lowering *, const Target *) =
        statement->kind == STATEMENT_GOTO ? go_to_line : call_line;
    if (statement->values.count == 0) {
        go(l, &statement->targets.items[0]);
        return;
    }
    Block *chooser = l->block;
    Node *choice = to_byte(l, lower_expression(l, statement->values.items[0]));
    leave(l, EXIT_SWITCH, choice, block_of(l, statement->index + 1), NULL);
    for (int i = 0, digits = 0; i < statement->targets.count; i++) {
        l->block = new_block(l);
        APPEND(l->arena, chooser->targets, l->block);
        l->cost = digits * l->costs->line_digit;
        digits += statement->targets.items[i].digits;
        go(l, &statement->targets.items[i]);
    }
}

void lower_return(Lowering *l)
{
    if (l->facts->routine)
        leave(l, EXIT_RETURN, NULL, NULL, NULL);
    else
        leave(l, EXIT_DISPATCH, node_op(l->arena, OP_RETURN, NULL, NULL), NULL, NULL);
}

void lower_run(Lowering *l)
{
    emit(l, node_op(l->arena, OP_CLEAR, NULL, NULL));
    if (l->statement->targets.count > 0)
        go_to_line(l, &l->statement->targets.items[0]);
    else
        jump(l, 0);
}

void lower_on_error(Lowering *l)
{
    if (l->statement->targets.count == 0) {
        emit(l, node_op(l->arena, OP_ON_ERROR_OFF, NULL, NULL));
        return;
    }
    int handler = find_line(l, &l->statement->targets.items[0]);
    if (handler >= 0)
        emit(l, node_op(l->arena, OP_ON_ERROR, node_int(l->arena, handler), NULL));
}

void lower_resume(Lowering *l)
{
    if (l->statement->targets.count > 0) {
        emit(l, node_op(l->arena, OP_RESUME_ELSEWHERE, NULL, NULL));
        go_to_line(l, &l->statement->targets.items[0]);
        return;
    }
    Op op = l->statement->kind == STATEMENT_RESUME ? OP_RESUME : OP_RESUME_NEXT;
    leave(l, EXIT_DISPATCH, node_op(l->arena, op, NULL, NULL), NULL, NULL);
}
