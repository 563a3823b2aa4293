// How each format makes a number of the digits that were read.
#include "runtime/base/memory.h"
#include "runtime/numbers/decimal.h"
#include "runtime/runtime.h"

#include <float.h>
#include <stdlib.h>

// The first digits, as a whole number.
static Double from_digits(const Decimal *decimal, int count)
{
    enum { EXACT_DIGITS = 16 };
    uint64_t exact = 0;
    for (int i = 0; i < count && i < EXACT_DIGITS; i++)
        exact = exact * 10 + (decimal->digits[i] - '0');
    Double x = double_from_count(exact);
    for (int i = EXACT_DIGITS; i < count; i++)
        x = double_add(double_times_ten(x), double_from_count(decimal->digits[i] - '0'));
    return x;
}

static Number typed(const Decimal *decimal, Double x)
{
    return decimal->is_double ? number_from_double(x) : number_from_single(double_to_single(x));
}

static Number times_ten(Number x)
{
    if (x.is_double)
        return number_from_double(double_times_ten(x.value));
    return number_from_single(single_fit(number_to_single(x) * 10));
}

Number level2_from_decimal(const Decimal *decimal, int *scalings)
{
    Number x = typed(decimal, from_digits(decimal, decimal->count));
    int power = decimal->exponent - decimal->count;
    for (; x.value && power != 0; power -= SIGN(power), ++*scalings)
        x = power > 0 ? times_ten(x) : number_divide(x, number_from_single(10));
    return x;
}

Number gw_from_decimal(const Decimal *decimal, int *scalings)
{
    int count = decimal->count < LARGEST_POWER_OF_TEN ? decimal->count : LARGEST_POWER_OF_TEN;
    Double x = from_digits(decimal, count);
    int power = decimal->exponent - count;
    for (; x && power < -LARGEST_POWER_OF_TEN; power += LARGEST_POWER_OF_TEN)
        x = double_scale(x, -LARGEST_POWER_OF_TEN);
    if (x && power != 0) {
        x = power > LARGEST_POWER_OF_TEN
                ? double_from_single(single_largest_after(ERROR_OVERFLOW, 1))
                : double_scale(x, power);
        ++*scalings;
    }
    // The largest double would round up, and overflow a second time.
    Double largest_single = double_from_single(single_unpack(0xFF7FFFFF));
    return typed(decimal, !decimal->is_double && x > largest_single ? largest_single : x);
}

// Where the digits and the power of ten are both exact, one operation rounds rightly. For a single
// that holds even by way of a double. Returns false for other numbers.
static bool scale_at_once(const Decimal *decimal, double *x)
{
    static const double tens[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10};
    int power = decimal->exponent - decimal->count;
    if (decimal->count > (decimal->is_double ? DBL_DIG : FLT_DIG + 1) || ABS(power) >= COUNT(tens))
        return false;
    int64_t whole = 0;
    for (int i = 0; i < decimal->count; i++)
        whole = whole * 10 + (decimal->digits[i] - '0');
    *x = power < 0 ? (double)whole / tens[-power] : (double)whole * tens[power];
    return true;
}

Number ieee_from_decimal(const Decimal *decimal, int *scalings)
{
    *scalings += decimal->exponent != decimal->count;
    double x = 0;
    if (scale_at_once(decimal, &x))
        return decimal->is_double ? number_from_real(x) : number_from_single(float_fit(x));
    char text[DECIMAL_DIGITS + sizeof "0e-2147483648"];
    snprintf(text, sizeof text, "0%.*se%d", decimal->count, decimal->digits,
             decimal->exponent - decimal->count);
    if (decimal->is_double)
        return number_from_real(real_fit(strtod(text, NULL)));
    return number_from_single(float_fit(strtof(text, NULL)));
}
