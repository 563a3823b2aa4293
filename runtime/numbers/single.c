// Single arithmetic where it differs from the CPU's: guard bits, limits and storage.
#include "runtime/numbers/format.h"
#include "runtime/runtime.h"

#include <math.h>
#include <stdlib.h>

enum { MANTISSA_BITS = 24, GUARD_BITS = 8, BIAS = 128, MAX_EXPONENT = 255 };
enum { LEADING_BIT = 1 << (MANTISSA_BITS - 1) };

// The exponent byte of a number that is not zero.
static int exponent_of(double x)
{
    return ilogb(x) + 1 + BIAS;
}

double single_largest_after(int32_t error, double sign)
{
    numbers_fault(error);
    return sign < 0 ? -0x1.fffffep126 : 0x1.fffffep126;
}

double single_fit(double x)
{
    double rounded = single_round(x);
    if (fabs(rounded) >= 0x1p127)
        return single_largest_after(ERROR_OVERFLOW, x);
    return fabs(rounded) < 0x1p-128 ? 0 : rounded;
}

double single_add_exactly(double a, double b)
{
    double larger = fabs(a) >= fabs(b) ? a : b;
    double smaller = fabs(a) >= fabs(b) ? b : a;
    if (smaller == 0 || exponent_of(larger) - exponent_of(smaller) > MANTISSA_BITS)
        return larger;
    double last_guard_bit = ldexp(1, exponent_of(larger) - BIAS - MANTISSA_BITS - GUARD_BITS);
    return single_fit(larger + trunc(smaller / last_guard_bit) * last_guard_bit);
}

// The machine judges `*` and `/` by their exponents alone, so both limits strike early.
static double fit_early(double result, int exponent)
{
    if (exponent > MAX_EXPONENT)
        rt_fail(ERROR_OVERFLOW);
    return exponent <= 0 ? 0 : single_fit(result);
}

double single_multiply_exactly(double a, double b)
{
    return fit_early(a * b, exponent_of(a) + exponent_of(b) - BIAS);
}

double single_divide_exactly(double a, double b)
{
    if (b == 0)
        rt_fail(ERROR_DIVISION_BY_ZERO);
    return fit_early(a / b, exponent_of(a) - exponent_of(b) + BIAS - 1);
}

double single_fix(double x)
{
    return trunc(x);
}

uint32_t single_pack(double x)
{
    if (x == 0)
        return 0;
    uint32_t mantissa = (uint32_t)(BITS_OF(x) / SINGLE_ULP) & (LEADING_BIT - 1);
    return (uint32_t)exponent_of(x) << MANTISSA_BITS | (x < 0 ? LEADING_BIT : 0) | mantissa;
}

double single_unpack(uint32_t bits)
{
    enum { C_BIAS = 1022, C_MANTISSA_BITS = 52 };
    uint64_t exponent = bits >> MANTISSA_BITS;
    if (exponent == 0)
        return 0;
    DoubleBits size = {.bits = (exponent - BIAS + C_BIAS) << C_MANTISSA_BITS |
                               (uint64_t)(bits & (LEADING_BIT - 1)) * SINGLE_ULP};
    return bits & LEADING_BIT ? -size.value : size.value;
}
