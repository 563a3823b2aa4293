// Lowers expressions: gives each its type, chooses among a keyword's meanings, and adds up what the
// interpreter would have spent on it.
#include "ir/lowering.h"

#include <string.h>

Node *failure(Lowering *l, Error error, Node *before, Type type)
{
    Node *node = node_new(l->arena, OP_FAIL, type, before != NULL, &before);
    node->value.as_INT = error;
    return node;
}

static Node *mismatch(Lowering *l, Node *node, Type type)
{
    if (!(node->effects & ENDS))
        warn(l, l->statement->offset,
             type == TYPE_STRING ? "expected a string, found a number"
                                 : "expected a number, found a string");
    return failure(l, ERROR_TYPE_MISMATCH, node, type);
}

static bool was_integer(const Node *node)
{
    return node->type == TYPE_INT || node->was_integer;
}

Node *convert(Lowering *l, Node *node, Type type)
{
    if (node->type == type)
        return node;
    if (node->type == TYPE_STRING || type == TYPE_STRING)
        return mismatch(l, node, type);
    Op op = l->ir->dialect->conversions[node->type][type];
    if (op == OP_CONSTANT)
        return convert(l, convert(l, node, TYPE_SINGLE), type);
    return node_op(l->arena, op, node, NULL);
}

// Rounds down, but leaves the test of its range to the caller.
static Node *to_whole(Lowering *l, Node *node)
{
    l->cost += was_integer(node) ? 0 : l->costs->to_integer;
    return convert(l, node, TYPE_INT);
}

static Node *to_integer(Lowering *l, Node *node)
{
    return node_op(l->arena, OP_WHOLE_TO_INTEGER, to_whole(l, node), NULL);
}

Node *to_byte(Lowering *l, Node *node)
{
    return node_op(l->arena, OP_WHOLE_TO_BYTE, to_whole(l, node), NULL);
}

static Node *to_float(Lowering *l, Node *node, Type type)
{
    l->cost += was_integer(node) ? l->costs->to_single : 0;
    return convert(l, node, type);
}

Node *to_held(Lowering *l, Node *node, Held held)
{
    return held == HELD_INTEGER ? to_integer(l, node) : to_float(l, node, held_type(held));
}

Node *variable_number(Lowering *l, Variable *variable)
{
    Node *node = node_new(l->arena, OP_VARIABLE_NUMBER, TYPE_INT, 0, NULL);
    node->variable = variable;
    return node;
}

// The machine holds each string that is not a variable's until its operation is done.
static Node **lower_arguments(Lowering *l, const Exprs *exprs)
{
    int held = l->temporaries;
    Node **nodes = NEW_ARRAY(l->arena, Node *, exprs->count);
    for (int i = 0; i < exprs->count; i++) {
        nodes[i] = lower_expression(l, exprs->items[i]);
        bool is_temporary = nodes[i]->type == TYPE_STRING && nodes[i]->op != OP_LOAD;
        if (is_temporary && ++l->temporaries > l->ir->dialect->temporary_limit)
            nodes[i] = failure(l, ERROR_STRING_FORMULA, nodes[i], TYPE_STRING);
    }
    l->temporaries = held;
    return nodes;
}

static Node *failure_after_all(Lowering *l, Error error, int count, Node **before)
{
    Node *node = node_new(l->arena, OP_FAIL, TYPE_INT, count, before);
    node->value.as_INT = error;
    return node;
}

Node *lower_subscripts(Lowering *l, Op op, Variable *array, const Expr *expr)
{
    int count = expr->arguments.count;
    Node **subscripts = lower_arguments(l, &expr->arguments);
    for (int i = 0; i < count; i++)
        subscripts[i] = to_whole(l, subscripts[i]);
    array->rank = array->rank ? array->rank : ++l->array_count;
    l->cost += (array->rank - 1) * l->costs->variable_passed;
    l->cost += l->costs->element + count * l->costs->subscript;
    if (count > DIMENSION_LIMIT) {
        warn(l, expr->offset, "an array can have at most 16 dimensions");
        return failure_after_all(l, ERROR_SUBSCRIPT, count, subscripts);
    }
    Node *node = node_new(l->arena, op, op == OP_INDEX ? TYPE_INT : TYPE_VOID, count, subscripts);
    node->variable = array;
    return node;
}

Place lower_place(Lowering *l, const Expr *expr)
{
    Variable *variable = find_variable(l, expr, name_suffixes(expr->name, l->facts->letters));
    l->cost += l->costs->variable;
    if (variable->is_array)
        return (Place){variable, lower_subscripts(l, OP_INDEX, variable, expr)};
    l->cost += (variable->rank ? variable->rank - 1 : l->made_count) * l->costs->variable_passed;
    return (Place){variable, NULL};
}

Place lower_target(Lowering *l, const Expr *expr)
{
    Place place = lower_place(l, expr);
    if (!place.index) {
        place.variable->rank = place.variable->rank ? place.variable->rank : ++l->made_count;
        emit(l, node_op(l->arena, OP_MAKE, variable_number(l, place.variable), NULL));
    }
    return place;
}

static bool fits(const Node *node, char letter)
{
    if (node->op == OP_FAIL)
        return true;
    if (letter == 's' || node->type == TYPE_STRING)
        return letter == 's' && node->type == TYPE_STRING;
    if (letter == 'I')
        return was_integer(node);
    return letter == 'F' ? node->type <= TYPE_SINGLE : letter != 'N' || node->type <= TYPE_NUMBER;
}

static bool fits_all(const Keyword *row, int count, Node **arguments)
{
    for (int i = 0; i < count; i++)
        if (!fits(arguments[i], row->signature[i]))
            return false;
    return true;
}

static Node *pass(Lowering *l, Node *node, char letter, Type type)
{
    if (letter == 'i' || letter == 'b')
        return letter == 'i' ? to_integer(l, node) : to_byte(l, node);
    return letter == 'I' || letter == 's' ? convert(l, node, type) : to_float(l, node, type);
}

static Node *apply(Lowering *l, const Keyword *row, int count, Node **arguments)
{
    l->cost += row->cost;
    if (row->op == OP_NONE)
        return pass(l, arguments[0], row->signature[0], row->type);
    const OpInfo *op = &ops[row->op];
    if (count > op->parameter_count) {
        Node *both[] = {arguments[0], node_op(l->arena, row->op, NULL, NULL)};
        return node_new(l->arena, OP_AFTER, op->result, COUNT(both), both);
    }
    for (int i = 0; i < count; i++)
        arguments[i] = pass(l, arguments[i], row->signature[i], op->parameters[i]);
    Node *node = node_new(l->arena, row->op, op->result, count, arguments);
    node->was_integer = row->signature[0] == 'I' || row->op == OP_SINGLE_INT;
    return node;
}

static Node *lower_call(Lowering *l, const Keyword *keyword, int offset, int count,
                        Node **arguments)
{
    bool takes_count = false;
    const char *name = keyword->name;
    for (const Keyword *row = keyword; row; row = keyword_next(row)) {
        if ((int)strlen(row->signature) != count)
            continue;
        takes_count = true;
        if (fits_all(row, count, arguments))
            return apply(l, row, count, arguments);
    }
    warn(l, offset,
         arena_format(l->arena, "`%s` cannot take %s", name,
                      takes_count ? "a string where it needs a number, or the reverse"
                                  : "this many arguments"));
    return failure_after_all(l, takes_count ? ERROR_TYPE_MISMATCH : ERROR_SYNTAX, count, arguments);
}

static Node *compare(Lowering *l, Relation relation, int offset, Node **pair)
{
    Node *order = lower_call(l, dialect_keyword(l->ir->dialect, "="), offset, 2, pair);
    return node_relation(l->arena, relation, order, node_int(l->arena, 0));
}

static Node *lower_number(Lowering *l, const Reading *reading)
{
    l->cost += l->costs->literal + reading_cost(&l->ir->dialect->language->costs.reading, reading);
    if (reading->number.is_double)
        return node_constant(l->arena, TYPE_DOUBLE, (Value){.as_DOUBLE = reading->number.value});
    double value = number_to_single(reading->number);
    if (reading->is_integer)
        return node_int(l->arena, (int32_t)value);
    return node_constant(l->arena, TYPE_SINGLE, (Value){.as_SINGLE = value});
}

static Node *lower_string(Lowering *l, const Expr *expr)
{
    l->cost += l->costs->string_literal + expr->string.length * l->costs->string_character;
    if (expr->string.length > STRING_LIMIT)
        return failure(l, ERROR_STRING_TOO_LONG, NULL, TYPE_STRING);
    return node_constant(l->arena, TYPE_STRING, (Value){.as_STRING = (String *)&expr->string});
}

static Node *lower_varptr(Lowering *l, const Expr *expr)
{
    Place place = lower_place(l, expr->arguments.items[0]);
    place.variable->is_exposed = true;
    l->cost += expr->keyword->cost;
    return node_op(l->arena, OP_VARPTR, variable_number(l, place.variable),
                   place.index ? place.index : node_int(l->arena, 0));
}

Node *lower_expression(Lowering *l, const Expr *expr)
{
    l->cost += expr->brackets * l->costs->brackets;
    switch (expr->kind) {
    case EXPR_NUMBER:
        return lower_number(l, &expr->number);
    case EXPR_TOO_LARGE:
        warn(l, expr->offset, "this number is too large");
        return failure(l, ERROR_OVERFLOW, NULL, TYPE_SINGLE);
    case EXPR_STRING:
        return lower_string(l, expr);
    case EXPR_VARIABLE: {
        Place place = lower_place(l, expr);
        return node_load(l->arena, place.variable, place.index);
    }
    case EXPR_RELATION: {
        Node *truth =
            compare(l, expr->relation, expr->offset, lower_arguments(l, &expr->arguments));
        return node_op(l->arena, OP_WHOLE_NEGATE, truth, NULL);
    }
    case EXPR_VARPTR:
        return lower_varptr(l, expr);
    default:
        return lower_call(l, expr->keyword, expr->offset, expr->arguments.count,
                          lower_arguments(l, &expr->arguments));
    }
}

Node *lower_condition(Lowering *l, const Expr *expr)
{
    Node *value = lower_expression(l, expr);
    if (value->type == TYPE_INT)
        return value;
    // Any number but zero is true, and looking costs the machine next to nothing.
    int cost = l->cost;
    Node *pair[] = {value->type == TYPE_STRING ? convert(l, value, TYPE_INT) : value,
                    node_int(l->arena, 0)};
    Node *truth = compare(l, RELATION_UNEQUAL, expr->offset, pair);
    l->cost = cost;
    return truth;
}
