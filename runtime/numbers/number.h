// A number that is single or double as its text decides, which only the running program knows:
// the value of VAL, of a DATA item or of a reply to INPUT.
#pragma once

#include "runtime/numbers/double.h"

typedef struct {
    uint64_t value; // the bits of a double in the format that is in use
    bool is_double;
} Number;

Number number_from_single(double x);
Number number_from_double(Double x);
double number_to_single(Number x);
Double number_to_double(Number x);
// Where that format is IEEE.
Number number_from_real(double x);
double number_to_real(Number x);

// As everywhere, the wider type wins.
Number number_add(Number a, Number b);
Number number_subtract(Number a, Number b);
Number number_multiply(Number a, Number b);
Number number_divide(Number a, Number b);

Number number_negate(Number x);
Number number_abs(Number x);
Number number_int(Number x);
Number number_fix(Number x);
