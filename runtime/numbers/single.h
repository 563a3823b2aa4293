// Microsoft's 32-bit binary floating point, digit for digit as Level II BASIC computes it.
// A value has a 24-bit mantissa and is held in a C double, which represents it exactly.
#pragma once

#include "runtime/core/prelude.h"

double single_add(double a, double b);
double single_subtract(double a, double b);
double single_multiply(double a, double b);
double single_divide(double a, double b);
double single_power(double base, double exponent);

// The rare cases of the first four, step by step as the machine does them.
COLD double single_add_exactly(double a, double b);
COLD double single_multiply_exactly(double a, double b);
COLD double single_divide_exactly(double a, double b);

// To the nearest 24-bit mantissa, ties away from zero, with no check of the range.
double single_round(double x);
// The same, but too large is an overflow and too small is zero.
double single_fit(double x);
// Raises the error, or where the program may go on, gives the largest single of that sign.
COLD double single_largest_after(int32_t error, double sign);

double single_abs(double x);
double single_int(double x);
double single_fix(double x);
int32_t single_sign(double x);
int32_t single_compare(double a, double b);
// Rounds down. Outside 16 bits it is an overflow.
int32_t single_to_integer(double x);

double single_sqr(double x);
double single_log(double x);
double single_exp(double x);
double single_sin(double x);
double single_cos(double x);
double single_tan(double x);
double single_atn(double x);

// As the machine stores it: the exponent in the top byte, then the sign in place of the leading 1.
uint32_t single_pack(double x);
double single_unpack(uint32_t bits);
