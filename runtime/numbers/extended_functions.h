// QBasic's functions. Those for long doubles are slow and differ between CPUs, so these start from
// a double's result and correct it. They are in line because an Extended is slow to pass.
#pragma once

#include "runtime/numbers/extended_inline.h"
#include "runtime/numbers/single_inline.h"

#ifndef __TINYC__

INLINE Extended extended_plus(Extended a, double b)
{
    return EXTENDED_ADD(a, TO_EXTENDED(b));
}

INLINE Extended extended_corrected(double result, double correction)
{
    return extended_plus(TO_EXTENDED(result), correction);
}

// What is left of x after its nearest double, or 0 where that is too much for a slope to follow.
INLINE double extended_rest(Extended x, double near)
{
    return __builtin_fabs(near) < 0x1p26 ? UNCHECKED_REAL(extended_plus(x, -near)) : 0;
}

INLINE Extended extended_sqr(Extended x)
{
    if (!LIKELY(extended_sign(x) >= 0))
        rt_fail(ERROR_ILLEGAL_CALL);
    double root = __builtin_sqrt(__builtin_fabs(extended_to_real(x)));
    if (root == 0)
        return TO_EXTENDED(0);
    // The root is squared in halves, whose products are exact.
    double high = (DoubleBits){.bits = BITS_OF(root) & -(1ULL << 27)}.value;
    double low = root - high;
    Extended left = extended_plus(extended_plus(x, -high * high), -2 * high * low);
    return extended_corrected(root, (UNCHECKED_REAL(left) - low * low) / (2 * root));
}

INLINE Extended extended_power(Extended base, Extended exponent)
{
    if (extended_compare(exponent, TO_EXTENDED(2)) == 0)
        return EXTENDED_MULTIPLY(base, base);
    return extended_any_power(base, exponent);
}

INLINE Extended extended_exp(Extended x)
{
    double near = extended_to_real(x);
    double rest = extended_rest(x, near);
    double power = real_fit(__builtin_exp(near));
    return rest == 0 ? TO_EXTENDED(power) : extended_corrected(power, power * rest);
}

INLINE Extended extended_sin(Extended x)
{
    double near = extended_to_real(x);
    double rest = extended_rest(x, near);
    return rest == 0 ? TO_EXTENDED(__builtin_sin(near)) : extended_sin_beside(near, rest);
}

INLINE Extended extended_cos(Extended x)
{
    double near = extended_to_real(x);
    double rest = extended_rest(x, near);
    return rest == 0 ? TO_EXTENDED(__builtin_cos(near)) : extended_cos_beside(near, rest);
}

INLINE Extended extended_atn(Extended x)
{
    double near = extended_to_real(x);
    double correction = extended_rest(x, near) / (1 + near * near);
    return extended_corrected(__builtin_atan(near), correction);
}

#endif
