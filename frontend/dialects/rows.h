// The rows of a dialect's table. See Keyword in dialect.h.
//
// A row that two dialects share may have two costs, and COST picks one.
#pragma once

#include "frontend/dialect.h"
#include "frontend/grammar.h"
#include "frontend/load/load.h"

#define FIRST_COST(...) FIRST_OF(__VA_ARGS__, 0)
#define LAST_COST(...) SECOND_OF(__VA_ARGS__, __VA_ARGS__, 0)
#define FIRST_OF(first, ...) first
#define SECOND_OF(first, second, ...) second

// clang-format off
// A word that only the grammar cares about.
#define SYNTAX(name, token, ...) {name, TK_##token, NULL, OP_NONE, COST(__VA_ARGS__), 0},
// The same, where one token stands for several words.
#define CODED(name, token, code, ...) {name, TK_##token, NULL, OP_NONE, COST(__VA_ARGS__), code},
#define MEANS(name, token, signature, op, ...) \
    {name, TK_##token, signature, OP_##op, COST(__VA_ARGS__), 0},
#define CONVERTS(name, token, signature, ...) \
    {name, TK_##token, signature, OP_NONE, COST(__VA_ARGS__), 0},
// A meaning that has no word of its own.
#define PART(name, signature, op, ...) {name, 0, signature, OP_##op, COST(__VA_ARGS__), 0},

#define MICROSOFT_HELDS {                                                                    \
    [RANK_INTEGER] = HELD_INTEGER, [RANK_LONG] = HELD_INTEGER, [RANK_SINGLE] = HELD_SINGLE,  \
    [RANK_NUMBER] = HELD_DOUBLE, [RANK_DOUBLE] = HELD_DOUBLE, [RANK_STRING] = HELD_STRING,   \
}
#define LEVEL2_CONVERSIONS {                                                                 \
    [TYPE_INT] = {[TYPE_SINGLE] = OP_WHOLE_TO_SINGLE},                                       \
    [TYPE_SINGLE] = {[TYPE_INT] = OP_SINGLE_TO_WHOLE, [TYPE_NUMBER] = OP_SINGLE_TO_NUMBER,   \
                     [TYPE_DOUBLE] = OP_SINGLE_TO_DOUBLE},                                   \
    [TYPE_NUMBER] = {[TYPE_SINGLE] = OP_NUMBER_TO_SINGLE, [TYPE_DOUBLE] = OP_NUMBER_TO_DOUBLE}, \
    [TYPE_DOUBLE] = {[TYPE_SINGLE] = OP_DOUBLE_TO_SINGLE, [TYPE_NUMBER] = OP_DOUBLE_TO_NUMBER}, \
}
// What GW-BASIC spent on an IBM PC.
#define PC_INTERPRETER_COSTS {                                                               \
    .line = 40, .statement = 200, .space = 10, .byte_skipped = 10, .variable = 300,          \
    .variable_passed = 20, .element = 200, .subscript = 400, .assignment = 200,              \
    .string_assignment = 400, .literal = 150, .string_literal = 300, .string_character = 10, \
    .brackets = 200, .to_integer = 200, .to_single = 100, .integer_step = 150,               \
    .single_step = 400, .fn = 1000, .item = 1500,                                            \
}
// clang-format on
