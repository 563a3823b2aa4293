// Listings take strings apart and build them a character at a time. This works on the codes
// instead, and joins strings straight into their variable.
#include "ir/passes.h"

static bool is_lasting(const Node *string)
{
    return string->op == OP_LOAD || string->op == OP_CONSTANT;
}

static bool is_one_character_slice(const Node *node)
{
    return node->op == OP_MID && is_lasting(node->arguments[0]) &&
           node_is_int(node->arguments[2], 1);
}

// A code that is equal for two strings just if they are, when one has at most one character.
static Node *character_of(Ir *ir, Node *string)
{
    if (is_one_character_slice(string))
        return node_op(ir->arena, OP_CHARACTER_AT, string->arguments[0], string->arguments[1]);
    const String *text = string->op == OP_CONSTANT ? string->value.as_STRING : NULL;
    if (text && text->length == 0)
        return node_int(ir->arena, -1);
    // A listing that POKEs may be changing its own literals.
    if (text && text->length == 1 && !(ir->effects & POKES))
        return node_int(ir->arena, literal_text(ir, text)[0]);
    return node_op(ir->arena, OP_ONLY_CHARACTER, string, NULL);
}

static bool is_short(const Node *string)
{
    return is_one_character_slice(string) ||
           (string->op == OP_CONSTANT && string->value.as_STRING->length <= 1);
}

// The first string is let go of before the second is made, so that one must take next to no room.
static Node *compare_characters(Ir *ir, Relation relation, Node *a, Node *b)
{
    bool tests_equality = relation == RELATION_EQUAL || relation == RELATION_UNEQUAL;
    bool takes_no_room = is_short(b) || is_lasting(b);
    if (!tests_equality || !(is_short(a) || is_short(b)) || !takes_no_room)
        return NULL;
    return node_relation(ir->arena, relation, character_of(ir, a), character_of(ir, b));
}

// The code of a string that is made for the moment and has at most one character, or NULL.
static Node *made_character(Ir *ir, Node *string)
{
    if (string->op == OP_CHR)
        return string->arguments[0];
    return is_one_character_slice(string) ? character_of(ir, string) : NULL;
}

static Node *assign_directly(Ir *ir, Node *variable, Node *value)
{
    Node *code = made_character(ir, value);
    if (code)
        return node_op(ir->arena, OP_ASSIGN_CHARACTER, variable, code);
    if (value->op != OP_CONCAT)
        return NULL;
    for (int side = 0; side < 2; side++) {
        code = made_character(ir, value->arguments[1 - side]);
        if (code && node_same_value(variable, value->arguments[side]))
            return node_op(ir->arena, side == 0 ? OP_APPEND_CHARACTER : OP_PREPEND_CHARACTER,
                           variable, code);
    }
    Node *arguments[] = {variable, value->arguments[0], value->arguments[1]};
    return node_new(ir->arena, OP_ASSIGN_CONCAT, TYPE_VOID, COUNT(arguments), arguments);
}

static Node *rewrite(void *context, Node *node)
{
    Ir *ir = context;
    Node *const *arguments = node->arguments;
    Node *better = NULL;
    if (node->op == OP_ASC)
        better = node_op(ir->arena, OP_CHARACTER_ASC, character_of(ir, arguments[0]), NULL);
    else if (node->op == OP_ASSIGN)
        better = assign_directly(ir, arguments[0], arguments[1]);
    else if (node_relation_of(node) && arguments[0]->op == OP_STRING_COMPARE &&
             node_is_int(arguments[1], 0))
        better = compare_characters(ir, node_relation_of(node), arguments[0]->arguments[0],
                                    arguments[0]->arguments[1]);
    return better ? better : node;
}

void use_characters(Ir *ir)
{
    ir_each_node(ir, rewrite, ir);
}
