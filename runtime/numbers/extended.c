// QBasic's longer functions. See extended_functions.h.
#include "runtime/base/memory.h"
#include "runtime/runtime.h"

#include <math.h>

static Extended times(Extended a, double b)
{
    return EXTENDED_MULTIPLY(a, TO_EXTENDED(b));
}

Extended extended_any_sqr(Extended x)
{
    if (extended_sign(x) < 0)
        rt_fail(ERROR_ILLEGAL_CALL);
    double root = sqrt(extended_to_real(x));
    if (root == 0)
        return TO_EXTENDED(0);
    // The root is squared in halves, whose products are exact.
    double high = (DoubleBits){.bits = BITS_OF(root) & -(1ULL << 27)}.value;
    double low = root - high;
    Extended left = extended_plus(extended_plus(x, -high * high), -2 * high * low);
    return extended_corrected(root, (UNCHECKED_REAL(left) - low * low) / (2 * root));
}

static double power_of_two(int n)
{
    enum { BIAS = 1023, MANTISSA_BITS = 52 };
    return (DoubleBits){.bits = (uint64_t)(n + BIAS) << MANTISSA_BITS}.value;
}

// With x = 2^n (1+z)/(1-z), it is n ln 2 + 2 (z + z^3/3 + z^5/5 ...). Listings need its last bits,
// for INT(LOG(1000)/LOG(10)).
Extended extended_log(Extended x)
{
    static const double series[] = {2. / 25, 2. / 23, 2. / 21, 2. / 19, 2. / 17, 2. / 15,
                                    2. / 13, 2. / 11, 2. / 9,  2. / 7,  2. / 5};
    const double ln_2_high = 0x1.62e42feep-1;
    const double ln_2_low = 0x1.a39ef35793c76p-33;
    double near = extended_to_real(x);
    if (near <= 0)
        rt_fail(ERROR_ILLEGAL_CALL);
    int n = 0;
    frexp(near * M_SQRT1_2, &n);
    Extended scale = times(TO_EXTENDED(power_of_two(n / 2)), power_of_two(n - n / 2));
    Extended z = UNCHECKED_DIVIDE(EXTENDED_SUBTRACT(x, scale), EXTENDED_ADD(x, scale));
    Extended square = EXTENDED_MULTIPLY(z, z);
    double rough_square = UNCHECKED_REAL(square);
    double tail = 0;
    for (int i = 0; i < COUNT(series); i++)
        tail = (tail + series[i]) * rough_square;
    Extended factor = extended_plus(extended_corrected(2. / 3, 0x1p-53 / 3), tail);
    Extended small =
        extended_plus(EXTENDED_MULTIPLY(EXTENDED_MULTIPLY(z, square), factor), n * ln_2_low);
    return extended_plus(EXTENDED_ADD(small, times(z, 2)), n * ln_2_high);
}

static Extended whole_power(Extended base, int count)
{
    Extended power = TO_EXTENDED(1);
    for (; count > 0; count /= 2, base = EXTENDED_MULTIPLY(base, base))
        if (count % 2)
            power = EXTENDED_MULTIPLY(power, base);
    return power;
}

static Extended log_2(Extended x)
{
    return EXTENDED_MULTIPLY(extended_log(x), extended_corrected(M_LOG2E, 0x1.777d0ffda0d24p-56));
}

// By way of a rounded logarithm to base 2, so that 27^(1/3), as in QBasic, is not quite 3.
static Extended positive_power(Extended base, Extended exponent)
{
    if (extended_compare(exponent, TO_EXTENDED(.5)) == 0)
        return extended_sqr(base);
    Extended logarithm = EXTENDED_MULTIPLY(log_2(base), exponent);
    double power = real_fit(exp2(UNCHECKED_REAL(logarithm)));
    if (power == 0)
        return TO_EXTENDED(0);
    Extended missing = EXTENDED_SUBTRACT(logarithm, log_2(TO_EXTENDED(power)));
    return extended_corrected(power, power * M_LN2 * UNCHECKED_REAL(missing));
}

Extended extended_any_power(Extended base, Extended exponent)
{
    enum { MOST_BY_SQUARING = 1024 };
    int sign = extended_sign(base);
    double count = extended_to_real(exponent);
    bool is_whole = extended_compare(exponent, extended_int(exponent)) == 0;
    if ((sign == 0 && count < 0) || (sign < 0 && !is_whole))
        rt_fail(ERROR_ILLEGAL_CALL);
    if (is_whole && fabs(count) <= MOST_BY_SQUARING) {
        Extended power = whole_power(base, (int)fabs(count));
        return count < 0 ? extended_divide(TO_EXTENDED(1), power) : power;
    }
    if (sign == 0)
        return base;
    Extended size = positive_power(extended_abs(base), exponent);
    return sign < 0 && fmod(count, 2) != 0 ? EXTENDED_NEGATE(size) : size;
}

Extended extended_sin_beside(double near, double rest)
{
    return extended_corrected(sin(near), rest * cos(near));
}

Extended extended_cos_beside(double near, double rest)
{
    return extended_corrected(cos(near), -rest * sin(near));
}

Extended extended_tan(Extended x)
{
    double near = extended_to_real(x);
    if (extended_rest(x, near) == 0)
        return TO_EXTENDED(real_tan(near));
    return extended_divide(extended_sin(x), extended_cos(x));
}

double float_exactly(Extended function(Extended), Extended x)
{
    return extended_to_single(function(x));
}
