// GW-BASIC's singles, digit for digit. They are held as Level II's are, but round in other ways,
// and an overflow or a division by zero may give the largest number: see numbers_fault.
#pragma once

#include "runtime/numbers/number.h"

double gw_add(double a, double b);
double gw_subtract(double a, double b);
double gw_multiply(double a, double b);
double gw_divide(double a, double b);
double gw_power(double base, double exponent);

// The rarer cases of the first, with the guard byte as the machine keeps it.
double gw_add_exactly(double a, double b);

double gw_sqr(double x);
double gw_log(double x);
double gw_exp(double x);
double gw_sin(double x);
double gw_cos(double x);
double gw_tan(double x);
double gw_atn(double x);

// To the nearest whole number, halves away from zero. The result is a code, as in whole.h.
int32_t gw_round(double x);
int32_t gw_round_double(Double x);
int32_t gw_round_number(Number x);

// `\` and MOD of two integers. The result is a code, as dividing by zero gives the largest single.
int32_t gw_quotient(int32_t a, int32_t b);
int32_t gw_remainder(int32_t a, int32_t b);
