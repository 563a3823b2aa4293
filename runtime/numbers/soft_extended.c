// Arithmetic on 64-bit mantissas, rounded from 128 bits whose lowest tells if any more were lost.
#include "runtime/numbers/soft_extended.h"

#include <float.h>
#include <math.h>

__extension__ typedef unsigned __int128 Wide;

// Drops from 1 to 127 bits, rounding ties to even.
static Wide shift_rounding(Wide wide, int count)
{
    Wide half = (Wide)1 << (count - 1);
    Wide kept = wide >> count;
    return kept + ((wide & (2 * half - 1)) + (kept & 1) > half);
}

static SoftExtended rounded(bool negative, int exponent, Wide wide)
{
    enum { FAR_OUT_OF_RANGE = 1 << 20 };
    if (wide == 0)
        return (SoftExtended){.negative = negative};
    uint64_t high = (uint64_t)(wide >> 64);
    int shift = high ? __builtin_clzll(high) : 64 + __builtin_clzll((uint64_t)wide);
    Wide mantissa = shift_rounding(wide << shift, 64);
    int carry = (int)(mantissa >> 64);
    exponent += 64 - shift + carry;
    if (exponent < -FAR_OUT_OF_RANGE)
        return (SoftExtended){.negative = negative};
    return (SoftExtended){(uint64_t)(mantissa >> carry),
                          exponent < FAR_OUT_OF_RANGE ? exponent : FAR_OUT_OF_RANGE, negative};
}

SoftExtended soft_add(SoftExtended a, SoftExtended b)
{
    if (a.mantissa == 0 || b.mantissa == 0)
        return a.mantissa ? a : b.mantissa ? b : rounded(a.negative && b.negative, 0, 0);
    if (a.exponent < b.exponent || (a.exponent == b.exponent && a.mantissa < b.mantissa))
        return soft_add(b, a);
    int gap = a.exponent - b.exponent < 127 ? a.exponent - b.exponent : 127;
    Wide large = (Wide)a.mantissa << 63;
    Wide unshifted = (Wide)b.mantissa << 63;
    Wide small = unshifted >> gap | (unshifted >> gap << gap != unshifted);
    Wide sum = a.negative == b.negative ? large + small : large - small;
    return rounded(a.negative && sum != 0, a.exponent - 63, sum);
}

SoftExtended soft_multiply(SoftExtended a, SoftExtended b)
{
    return rounded(a.negative != b.negative, a.exponent + b.exponent,
                   (Wide)a.mantissa * b.mantissa);
}

SoftExtended soft_divide(SoftExtended a, SoftExtended b)
{
    // A bit at a time, as dividing 128 bits would need the compiler's own library.
    enum { BITS = 67 };
    Wide remainder = a.mantissa;
    Wide quotient = 0;
    for (int i = 0; i < BITS; i++) {
        bool fits = remainder >= b.mantissa;
        remainder = (fits ? remainder - b.mantissa : remainder) << 1;
        quotient = (quotient | fits) << 1;
    }
    return rounded(a.negative != b.negative, a.exponent - b.exponent - BITS,
                   quotient | (remainder != 0));
}

SoftExtended soft_negate(SoftExtended x)
{
    x.negative = !x.negative;
    return x;
}

int32_t soft_compare(SoftExtended a, SoftExtended b)
{
    SoftExtended difference = soft_add(a, soft_negate(b));
    return difference.mantissa == 0 ? 0 : difference.negative ? -1 : 1;
}

SoftExtended soft_from_real(double x)
{
    int exponent = 0;
    double fraction = frexp(fmin(fabs(x), DBL_MAX), &exponent);
    return (SoftExtended){(uint64_t)ldexp(fraction, 64), exponent - 64, signbit(x) != 0};
}

// Keeps so many bits, or fewer where underflow is gradual.
static double narrowed(SoftExtended x, int bits, int least_exponent)
{
    int dropped = 64 - bits;
    if (x.exponent + dropped < least_exponent - bits)
        dropped = least_exponent - bits - x.exponent;
    uint64_t kept = dropped > 64 ? 0 : (uint64_t)shift_rounding(x.mantissa, dropped);
    double size = ldexp((double)kept, x.exponent + dropped);
    return x.negative ? -size : size;
}

double soft_to_real(SoftExtended x)
{
    return narrowed(x, DBL_MANT_DIG, DBL_MIN_EXP);
}

float soft_to_float(SoftExtended x)
{
    return (float)narrowed(x, FLT_MANT_DIG, FLT_MIN_EXP);
}
