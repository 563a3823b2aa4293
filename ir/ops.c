// The table of operations, with a function that applies each, expanded from ops.def.
#include "ir/ops.h"

#include <stddef.h>

#define ERROR_NAME(name) #name,
const char *const error_names[] = {ERROR_KINDS(ERROR_NAME)};
const char *const held_names[] = {"INTEGER", "WHOLE", "SINGLE", "DOUBLE", "STRING"};

#define ARGUMENTS_0(a, b, c, d)
#define ARGUMENTS_1(a, b, c, d) x[0].as_##a
#define ARGUMENTS_2(a, b, c, d) x[0].as_##a, x[1].as_##b
#define ARGUMENTS_3(a, b, c, d) x[0].as_##a, x[1].as_##b, x[2].as_##c
#define ARGUMENTS_4(a, b, c, d) x[0].as_##a, x[1].as_##b, x[2].as_##c, x[3].as_##d

#define RESULT_VOID(value) ((value), (Value){0})
#define RESULT_INT(value) ((Value){.as_INT = (value)})
#define RESULT_SINGLE(value) ((Value){.as_SINGLE = (value)})
#define RESULT_NUMBER(value) ((Value){.as_NUMBER = (value)})
#define RESULT_DOUBLE(value) ((Value){.as_DOUBLE = (value)})
#define RESULT_STRING(value) ((Value){.as_STRING = (String *)(value)})

#define APPLIER(name, result, value)          \
    static Value apply_##name(const Value *x) \
    {                                         \
        (void)x;                              \
        return RESULT_##result(value);        \
    }
#define INVOKE(text, ...) text(__VA_ARGS__)
#define DEFINE_FORM(...)
#define DEFINE_INFIX(name, text, result, n, a, ...) \
    APPLIER(name, result, x[0].as_##a text x[1].as_##a)
#define DEFINE_PREFIX(name, text, result, n, a, ...) APPLIER(name, result, text x[0].as_##a)
#define DEFINE_CALL(name, text, result, n, ...) \
    APPLIER(name, result, INVOKE(text, ARGUMENTS_##n(__VA_ARGS__)))
#define DEFINE_MACRO DEFINE_CALL

#define ROW(name, notation, text, effects, ...) DEFINE_##notation(name, text, __VA_ARGS__)
#include "ir/ops.def"

#define POINTERS_FORM(name, text) NULL, NULL
#define POINTERS_INFIX(name, text) apply_##name, NULL
#define POINTERS_PREFIX POINTERS_INFIX
#define POINTERS_MACRO POINTERS_INFIX
#define POINTERS_CALL(name, text) apply_##name, (void (*)(void))(text)

const OpInfo ops[OP_COUNT] = {
#define ROW(name, notation, text, effects, result, count, a, b, c, d) \
    {#name,                                                           \
     NOTATION_##notation,                                             \
     #text,                                                           \
     effects,                                                         \
     TYPE_##result,                                                   \
     count,                                                           \
     {TYPE_##a, TYPE_##b, TYPE_##c, TYPE_##d},                        \
     POINTERS_##notation(name, text)},
#include "ir/ops.def"
};
