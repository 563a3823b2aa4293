// Writes a formula's estimate in doubles, and the size that bounds its error. See
// runtime/numbers/formula.h.
#include "backend/emitter.h"

static Estimate combine(Arena *arena, FormulaStep step, Estimate a, Estimate b)
{
    const char sign = "+-*/"[step - STEP_ADD];
    const char *value = arena_format(arena, "(%s %c %s)", a.value, sign, b.value);
    if (step == STEP_DIVIDE)
        return (Estimate){value, arena_format(arena, "(%s / SIZE(%s))", a.size, b.value)};
    return (Estimate){value,
                      arena_format(arena, "(%s %c %s)", a.size, sign == '*' ? '*' : '+', b.size)};
}

static Estimate as_it_is(Arena *arena, const char *value)
{
    return (Estimate){value, arena_format(arena, "SIZE(%s)", value)};
}

Estimate estimate_formula(Arena *arena, uint64_t steps, const char *const *operands)
{
    Estimate stack[FORMULA_DEPTH + 1] = {0};
    Estimate *top = stack;
    for (; steps; steps >>= FORMULA_STEP_BITS) {
        FormulaStep step = steps % (1 << FORMULA_STEP_BITS);
        if (step == STEP_PUSH) {
            *++top = as_it_is(arena, *operands++);
        } else if (step == STEP_NEGATE) {
            top->value = arena_format(arena, "(-%s)", top->value);
        } else if (step == STEP_SQR) {
            *top = as_it_is(arena, arena_format(arena, "ROOT(%s)", top->value));
        } else if (step >= STEP_ADD_NEXT) {
            *top =
                combine(arena, step - STEP_ADD_NEXT + STEP_ADD, *top, as_it_is(arena, *operands++));
        } else {
            top--;
            *top = combine(arena, step, top[0], top[1]);
        }
    }
    return *top;
}
