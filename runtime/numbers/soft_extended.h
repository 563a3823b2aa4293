// Floating point with a 64-bit mantissa, ties to even, for a CPU that has none.
#pragma once

#include "runtime/core/prelude.h"

// The value is mantissa * 2^exponent. The mantissa's top bit is set, unless it is zero.
typedef struct {
    uint64_t mantissa;
    int32_t exponent;
    bool negative;
} SoftExtended;

SoftExtended soft_add(SoftExtended a, SoftExtended b);
SoftExtended soft_multiply(SoftExtended a, SoftExtended b);
// `b` is not zero.
SoftExtended soft_divide(SoftExtended a, SoftExtended b);
SoftExtended soft_negate(SoftExtended x);
int32_t soft_compare(SoftExtended a, SoftExtended b);

SoftExtended soft_from_real(double x);
// Too large a number gives an infinity.
double soft_to_real(SoftExtended x);
float soft_to_float(SoftExtended x);
