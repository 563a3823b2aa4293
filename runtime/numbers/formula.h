// A short expression of doubles, worked out with QBasic's 64-bit mantissa in one call. libtcc's own
// code takes each such step through memory, at many times the cost.
#pragma once

#include "runtime/numbers/extended.h"

enum { FORMULA_OPERANDS = 6, FORMULA_DEPTH = 3, FORMULA_STEP_BITS = 4 };

// The steps of a stack machine, from the lowest bits up. Each of the second four takes the next
// operand for its right side.
typedef enum {
    STEP_END,
    STEP_PUSH,
    STEP_NEGATE,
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
