// Microsoft's 64-bit binary floating point, as Level II BASIC or GW-BASIC computes it. Its 56-bit
// mantissa is wider than a C double's, so this is integer arithmetic.
#pragma once

#include "runtime/core/prelude.h"

// As the machine stores it: the exponent in the top byte, then the sign in place of the leading 1.
// Zero is always 0.
typedef uint64_t Double;

Double double_add(Double a, Double b);
Double double_subtract(Double a, Double b);
Double double_multiply(Double a, Double b);
Double double_divide(Double a, Double b);
// As reading and printing do it, by shifts and an addition.
Double double_times_ten(Double x);
// As GW-BASIC does it, by a power of ten from a table.
#define LARGEST_POWER_OF_TEN 38
Double double_scale(Double x, int32_t power);

Double double_negate(Double x);
Double double_abs(Double x);
Double double_int(Double x);
Double double_fix(Double x);
int32_t double_sign(Double x);
int32_t double_compare(Double a, Double b);
// The n for which 2^(n-1) <= |x| < 2^n.
int32_t double_exponent(Double x);

Double double_from_single(double x);
double double_to_single(Double x);
Double double_from_real(double x);
double double_to_real(Double x);
// Exact for a whole number below 2^56. The second cuts off the fraction and ignores the sign.
Double double_from_count(uint64_t count);
uint64_t double_to_count(Double x);
// The same, but rounding half up.
uint64_t double_to_nearest_count(Double x);
