// Lowers each statement into blocks of its own, and lays them out in the order of the listing.
#include "ir/lowering.h"

#include <string.h>

static Block *add_block(Lowering *l, int statement)
{
    Block *block = NEW(l->arena, Block);
    block->statement = block->test.statement = statement;
    block->routine = l->flow ? l->flow->facts[statement].routine : 0;
    APPEND(l->arena, l->blocks[l->flow ? statement : 0], block);
    return block;
}

Block *new_block(Lowering *l)
{
    return add_block(l, l->statement->index);
}

Block *block_of(Lowering *l, int statement)
{
    if (l->flow && l->flow->facts[statement].reachable &&
        l->flow->facts[statement].routine == l->facts->routine)
        return l->blocks[statement].items[0];
    // In a whole program this is a way that is never taken, as after a GOSUB that cannot return.
    Block *way_out = new_block(l);
    if (!l->flow) {
        way_out->exit = EXIT_DISPATCH;
        way_out->test.node = node_int(l->arena, statement);
    }
    return way_out;
}

static void spend(Lowering *l)
{
    Node *node = node_op(l->arena, OP_SPEND, node_int(l->arena, l->cost), NULL);
    if (l->cost != 0)
        APPEND(l->arena, l->block->code, (Instruction){node, l->statement->index});
    l->cost = 0;
}

void emit(Lowering *l, Node *node)
{
    spend(l);
    APPEND(l->arena, l->block->code, (Instruction){node, l->statement->index});
}

void leave(Lowering *l, ExitKind exit, Node *test, Block *target, Block *otherwise)
{
    spend(l);
    l->block->exit = exit;
    l->block->test.node = test;
    if (target)
        APPEND(l->arena, l->block->targets, target);
    if (otherwise)
        APPEND(l->arena, l->block->targets, otherwise);
}

void jump(Lowering *l, int statement)
{
    leave(l, EXIT_JUMP, NULL, block_of(l, statement), NULL);
}

void warn(Lowering *l, int offset, const char *message)
{
    listing_warn(l->ir->tree->listing, l->statement->line, offset, message);
}

Variable *hidden_variable(Lowering *l, const char *role, Held held)
{
    Variable *variable = NEW(l->arena, Variable);
    *variable =
        (Variable){arena_format(l->arena, "%s%d", role, l->hidden.count), held, .is_hidden = true};
    APPEND(l->arena, l->hidden, variable);
    return variable;
}

static void add_variable(Lowering *l, Variable *variable)
{
    APPEND(l->arena, l->ir->variables, variable);
    APPEND(l->arena, l->by_letter[variable->name[0] - 'A'], variable);
}

static void note_mention(Lowering *l, Variable *variable)
{
    Variables *mentions = &l->ir->mentions[l->statement->line - l->ir->tree->listing->lines.items];
    FOR_EACH (known, *mentions)
        if (known == variable)
            return;
    APPEND(l->arena, *mentions, variable);
}

Variable *find_variable(Lowering *l, const Expr *mention, Suffixes suffixes)
{
    static const Held helds[] = {HELD_SINGLE, HELD_INTEGER, HELD_DOUBLE, HELD_STRING};
    int type = __builtin_ctz(suffixes);
    bool is_array = mention->arguments.count > 0;
    char name[NAME_LIMIT + 2] = "";
    *stpcpy(name, mention->name->text) = (char)(type > 0 ? SUFFIXES[type] : 0);
    Variable *found = NULL;
    FOR_EACH (variable, l->by_letter[name[0] - 'A'])
        if (variable->is_array == is_array && strcmp(variable->name, name) == 0)
            found = variable;
    if (!found) {
        found = NEW(l->arena, Variable);
        *found = (Variable){arena_copy(l->arena, name, strlen(name)), helds[type], is_array,
                            .number = l->ir->variables.count};
        add_variable(l, found);
    }
    if (l->flow)
        note_mention(l, found);
    return found;
}

static void emit_op(Lowering *l, Op op)
{
    emit(l, node_op(l->arena, op, NULL, NULL));
}

static void lower_calls(Lowering *l)
{
    FOR_EACH (call, l->statement->calls)
        emit(l, lower_expression(l, call));
}

static void store(Lowering *l, Place place, Node *value)
{
    bool is_string = place.variable->held == HELD_STRING;
    l->cost += is_string ? l->costs->string_assignment : l->costs->assignment;
    value = to_held(l, value, place.variable->held);
    emit(l, node_store(l->arena, place.variable, place.index, value));
}

static void lower_let(Lowering *l)
{
    Place place = lower_target(l, l->statement->places.items[0]);
    store(l, place, lower_expression(l, l->statement->values.items[0]));
}

// Moving to an item may end the statement, and the machine has found the element by then.
static Place lower_item_target(Lowering *l, const Expr *expr)
{
    Place place = lower_target(l, expr);
    if (place.index) {
        Variable *index = hidden_variable(l, "index", HELD_INTEGER);
        emit(l, node_store(l->arena, index, NULL, place.index));
        place.index = node_load(l->arena, index, NULL);
    }
    l->cost += l->costs->item;
    return place;
}

static void store_item(Lowering *l, Place place)
{
    Op number = l->statement->kind == STATEMENT_READ ? OP_DATA_NUMBER : OP_ITEM_NUMBER;
    Node *as_double = node_int(l->arena, place.variable->held == HELD_DOUBLE);
    bool is_string = place.variable->held == HELD_STRING;
    store(l, place,
          is_string ? node_op(l->arena, OP_ITEM_STRING, NULL, NULL)
                    : node_op(l->arena, number, as_double, NULL));
}

static void lower_read(Lowering *l)
{
    FOR_EACH (expr, l->statement->places) {
        Place place = lower_item_target(l, expr);
        emit_op(l, OP_READ_ITEM);
        store_item(l, place);
        emit_op(l, OP_READ_CHECK);
    }
}

static void go_on_if(Lowering *l, Op test, Block *otherwise)
{
    Block *next = new_block(l);
    leave(l, EXIT_BRANCH, node_op(l->arena, test, NULL, NULL), next, otherwise);
    l->block = next;
}

static void lower_input(Lowering *l)
{
    Block *again = new_block(l);
    leave(l, EXIT_JUMP, NULL, again, NULL);
    l->block = again;
    lower_calls(l);
    FOR_EACH (expr, l->statement->places) {
        Place place = lower_item_target(l, expr);
        go_on_if(l, OP_INPUT_ITEM, block_of(l, l->statement->index + 1));
        store_item(l, place);
        go_on_if(l, OP_INPUT_CHECK, again);
    }
    emit_op(l, OP_INPUT_FINISH);
}

static void lower_dim(Lowering *l)
{
    FOR_EACH (expr, l->statement->places) {
        if (expr->arguments.count == 0) {
            lower_target(l, expr);
            continue;
        }
        Variable *array = find_variable(l, expr, name_suffixes(expr->name, l->facts->letters));
        emit(l, lower_subscripts(l, OP_DIM, array, expr));
    }
}

static void lower_define(Lowering *l)
{
    for (uint32_t letters = l->statement->letters; letters;) {
        int first = __builtin_ctz(letters);
        int count = __builtin_ctz(~(letters >> first));
        letters &= ~0U << (first + count);
        Node *arguments[] = {node_int(l->arena, first), node_int(l->arena, first + count - 1),
                             node_int(l->arena, l->statement->suffix)};
        emit(l, node_new(l->arena, OP_DEFINE_LETTERS, TYPE_VOID, COUNT(arguments), arguments));
    }
}

// What the interpreter spends on passing over the text from one statement to a later one.
static int skipping_cost(const Lowering *l, const Statement *from, int to)
{
    const Statement *next = l->ir->tree->statements.items[to];
    bool in_line = next->line == from->line && next->kind != STATEMENT_FALL_OFF;
    return ((in_line ? next->offset : from->line->text.length) - from->offset) *
           l->costs->byte_skipped;
}

// An IF pays for skipping what it guards, and that is given back if it does not. So the way for a
// false test needs no block of its own.
static int guarded_cost(const Lowering *l, const Statement *guard)
{
    const Statement *first = l->ir->tree->statements.items[guard->index + 1];
    return guard->otherwise > first->index ? skipping_cost(l, first, guard->otherwise) : 0;
}

static void lower_nothing(Lowering *l)
{
    l->cost += skipping_cost(l, l->statement, l->statement->index + 1);
}

static void lower_if(Lowering *l)
{
    l->cost += guarded_cost(l, l->statement);
    Node *condition = lower_condition(l, l->statement->values.items[0]);
    leave(l, EXIT_BRANCH, condition, block_of(l, l->statement->index + 1),
          block_of(l, l->statement->otherwise));
}

static void lower_else(Lowering *l)
{
    int next = tree_after_line(l->ir->tree, l->statement->index);
    l->cost += skipping_cost(l, l->statement, next);
    jump(l, next);
}

static void lower_fault(Lowering *l)
{
    FOR_EACH (value, l->statement->values)
        emit(l, lower_expression(l, value));
    emit(l, failure(l, l->statement->error, NULL, TYPE_VOID));
}

static void lower_fall_off(Lowering *l)
{
    emit_op(l, OP_FALL_OFF);
}

// Every variable that the statement might mean is left to the evaluator.
static void lower_dynamic(Lowering *l)
{
    FOR_EACH (mention, l->statement->mentions)
        for (Suffixes rest = name_suffixes(mention->name, l->facts->letters); rest;
             rest &= rest - 1)
            find_variable(l, mention, rest)->is_exposed = true;
    l->ir->effects |= l->statement->effects;
    Node *statement = node_int(l->arena, l->statement->index);
    leave(l, EXIT_DISPATCH, node_op(l->arena, OP_EVALUATE, statement, NULL), NULL, NULL);
}

static const struct {
    void (*lower)(Lowering *l);
    bool goes_on; // to the next statement, unless a call ends the run
} kinds[] = {
    [STATEMENT_NOTHING] = {lower_nothing, true},
    [STATEMENT_CALLS] = {lower_calls, true},
    [STATEMENT_CLEAR] = {lower_calls, true},
    [STATEMENT_LET] = {lower_let, true},
    [STATEMENT_INPUT] = {lower_input, true},
    [STATEMENT_READ] = {lower_read, true},
    [STATEMENT_DIM] = {lower_dim, true},
    [STATEMENT_DEFINE] = {lower_define, true},
    [STATEMENT_IF] = {lower_if, false},
    [STATEMENT_ELSE] = {lower_else, false},
    [STATEMENT_FOR] = {lower_for, true},
    [STATEMENT_NEXT] = {lower_next, false},
    [STATEMENT_GOTO] = {lower_jump, false},
    [STATEMENT_GOSUB] = {lower_jump, false},
    [STATEMENT_RETURN] = {lower_return, false},
    [STATEMENT_RUN] = {lower_run, false},
    [STATEMENT_ON_ERROR] = {lower_on_error, true},
    [STATEMENT_RESUME] = {lower_resume, false},
    [STATEMENT_RESUME_NEXT] = {lower_resume, false},
    [STATEMENT_FAULT] = {lower_fault, false},
    [STATEMENT_FALL_OFF] = {lower_fall_off, false},
};

static void lower_statement(Lowering *l)
{
    const Statement *statement = l->statement;
    l->cost += statement->follows_colon ? l->costs->statement : 0;
    l->cost += statement->spaces * l->costs->space;
    // A keyword with a signature is paid for where it is called.
    l->cost += statement->keyword && !statement->keyword->signature ? statement->keyword->cost : 0;
    Statement *const *before = &l->ir->tree->statements.items[statement->index];
    if (statement->index > 0 && before[-1]->kind == STATEMENT_IF)
        l->cost -= guarded_cost(l, before[-1]);
    l->temporaries = 0;
    kinds[statement->kind].lower(l);
    if (kinds[statement->kind].goes_on && !(statement->effects & ENDS))
        jump(l, statement->index + 1);
}

static void lower_in_program(Lowering *l, const Statement *statement)
{
    l->statement = statement;
    l->facts = &l->flow->facts[statement->index];
    l->block = block_of(l, statement->index);
    l->block->is_entry = l->facts->is_entry || statement->index == 0;
    if (statement->index == statement->line->first_statement) {
        l->cost += l->costs->line;
        if (l->traces)
            emit(l, node_op(l->arena, OP_TRACE, node_int(l->arena, statement->line->text.number),
                            NULL));
    }
    if (l->facts->is_dynamic)
        lower_dynamic(l);
    else
        lower_statement(l);
}

static Lowering start(Arena *arena, const Tree *tree, const Flow *flow)
{
    Ir *ir = NEW(arena, Ir);
    *ir = (Ir){arena, tree, tree->listing->dialect, .routine_count = flow ? flow->routine_count : 1,
               .resumes = flow && flow->resumes};
    return (Lowering){ir, arena, &ir->dialect->costs, flow,
                      .blocks = NEW_ARRAY(arena, Blocks, flow ? tree->statements.count : 1)};
}

static Node *note_effects(void *context, Node *tree)
{
    ((Ir *)context)->effects |= tree->effects;
    return tree;
}

static Ir *finish(Lowering *l, int block_lists)
{
    Ir *ir = l->ir;
    for (int i = 0; i < block_lists; i++)
        FOR_EACH (block, l->blocks[i]) {
            block->number = ir->blocks.count;
            block->starts_statement = block == l->blocks[i].items[0];
            APPEND(l->arena, ir->blocks, block);
        }
    FOR_EACH (variable, l->hidden) {
        variable->number = ir->variables.count;
        APPEND(l->arena, ir->variables, variable);
    }
    ir_each_tree(ir, note_effects, ir);
    return ir;
}

Ir *lower_program(const Tree *tree, const Flow *flow)
{
    Lowering l = start(tree->listing->arena, tree, flow);
    l.loops = NEW_ARRAY(l.arena, PlainLoop, tree->statements.count);
    l.ir->mentions = NEW_ARRAY(l.arena, Variables, tree->listing->lines.count);
    FOR_EACH (statement, tree->statements) {
        add_block(&l, statement->index);
        l.traces |= statement->effects & TRACES;
    }
    // In this order variables get their ranks, and a FOR comes before its NEXT.
    for (int i = 0; i < flow->order.count; i++)
        lower_in_program(&l, tree->statements.items[flow->order.items[i]]);
    return finish(&l, tree->statements.count);
}

Ir *lower_statement_alone(Arena *arena, const Tree *tree, int statement,
                          const Suffixes letters[LETTERS], Variables variables)
{
    Lowering l = start(arena, tree, NULL);
    Facts facts = {0};
    memcpy(facts.letters, letters, LETTERS);
    FOR_EACH (variable, variables)
        add_variable(&l, variable);
    l.statement = tree->statements.items[statement];
    l.facts = &facts;
    l.block = new_block(&l);
    lower_statement(&l);
    return finish(&l, 1);
}
