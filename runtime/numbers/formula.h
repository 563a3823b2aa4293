// A short expression of doubles, worked out with QBasic's 64-bit mantissa in one call. libtcc's own
// code takes each such step through memory, at many times the cost.
#pragma once

#include "runtime/numbers/extended.h"
#include "runtime/numbers/whole.h"

enum { FORMULA_OPERANDS = 6, FORMULA_DEPTH = 4, FORMULA_STEP_BITS = 4 };

// The steps of a stack machine, from the lowest bits up. Each of the last four takes the next
// operand for its right side.
typedef enum {
    STEP_END,
    STEP_PUSH,
    STEP_NEGATE,
    STEP_SQR,
    STEP_ADD,
    STEP_SUBTRACT,
    STEP_MULTIPLY,
    STEP_DIVIDE,
    STEP_ADD_NEXT,
    STEP_SUBTRACT_NEXT,
    STEP_MULTIPLY_NEXT,
    STEP_DIVIDE_NEXT,
} FormulaStep;

#define FORMULA_PARAMETERS \
    uint64_t steps, double a, double b, double c, double d, double e, double f
Extended formula(FORMULA_PARAMETERS);
double formula_to_single(FORMULA_PARAMETERS);
double formula_to_real(FORMULA_PARAMETERS);
// INT of it, as a whole number's code.
int32_t formula_floor(FORMULA_PARAMETERS);

// An optimising compiler first tries plain doubles. `size` is the formula with every term made
// positive, which bounds what its steps can have lost, as long as no divisor and nothing under a
// root can have lost its leading bits.
#ifdef __TINYC__
#define ESTIMATED_SINGLE(estimate, size, exactly) (exactly)
#define ESTIMATED_FLOOR(estimate, size, exactly) (exactly)
#else
#define ESTIMATED_SINGLE(estimate, size, exactly) \
    (LIKELY(has_sure_single(estimate, size)) ? float_fit(estimate) : (exactly))
#define ESTIMATED_FLOOR(estimate, size, exactly) \
    (LIKELY(has_sure_floor(estimate, size)) ? (int32_t)(estimate) - ((estimate) < 0) : (exactly))
#define SIZE(x) __builtin_fabs(x)
#define ROOT(x) __builtin_sqrt(x)
#define DOUBT(size) ((size)*0x1p-47)

INLINE bool has_sure_single(double estimate, double size)
{
    return (float)(estimate - DOUBT(size)) >= (float)(estimate + DOUBT(size));
}

// It is then no whole number.
INLINE bool has_sure_floor(double estimate, double size)
{
    const double no_fraction = 0x1.8p52;
    double nearest = estimate + no_fraction - no_fraction;
    return size < WHOLE_SMALL && SIZE(estimate - nearest) > DOUBT(size);
}
#endif
