// Double arithmetic on 56-bit mantissas.
#include "runtime/numbers/format.h"
#include "runtime/runtime.h"

#include <math.h>

enum { MANTISSA_BITS = 56, GUARD_BITS = 8, BIAS = 128, MAX_EXPONENT = 255 };
#define LEADING_BIT (1ULL << (MANTISSA_BITS - 1))
#define GUARD_MASK ((1ULL << GUARD_BITS) - 1)

__extension__ typedef unsigned __int128 Wide;

static int exponent_of(Double x)
{
    return (int)(x >> MANTISSA_BITS);
}

static uint64_t mantissa_of(Double x)
{
    return (x & (LEADING_BIT - 1)) | LEADING_BIT;
}

static bool is_negative(Double x)
{
    return x & LEADING_BIT;
}

static Double largest_after(Error error, bool negative)
{
    numbers_fault(error);
    return negative ? UINT64_MAX : UINT64_MAX ^ LEADING_BIT;
}

// Normalises and rounds a mantissa that has its guard bits below it.
static Double pack(bool negative, int exponent, uint64_t guarded)
{
    if (guarded == 0)
        return 0;
    int shift = __builtin_clzll(guarded);
    guarded <<= shift;
    exponent -= shift;
    if (exponent <= 0)
        return 0;
    uint64_t mantissa = (guarded >> GUARD_BITS) + (guarded >> (GUARD_BITS - 1) & 1);
    if (numbers->careful_doubles && (guarded & GUARD_MASK) == 1 << (GUARD_BITS - 1))
        mantissa &= ~1ULL;
    exponent += (int)(mantissa >> MANTISSA_BITS);
    if (exponent > MAX_EXPONENT)
        return largest_after(ERROR_OVERFLOW, negative);
    return (Double)exponent << MANTISSA_BITS | (negative ? LEADING_BIT : 0) |
           (mantissa & (LEADING_BIT - 1));
}

// The same for 128 bits. Those past the first 64 are forgotten, unless they may break a tie.
static Double pack_wide(bool negative, int exponent, Wide wide, bool breaks_ties)
{
    uint64_t high = (uint64_t)(wide >> 64);
    int shift = high ? __builtin_clzll(high) : 64;
    wide <<= shift;
    return pack(negative, exponent - shift,
                (uint64_t)(wide >> 64) | (breaks_ties && (uint64_t)wide != 0));
}

// Level II judges `*` and `/` by their exponents alone, so both limits strike early.
static bool vanishes_early(int exponent)
{
    if (numbers->careful_doubles)
        return false;
    if (exponent > MAX_EXPONENT)
        rt_fail(ERROR_OVERFLOW);
    return exponent <= 0;
}

static Double add_carefully(Double larger, Double smaller, int gap)
{
    enum { SPARE_BITS = 127 - MANTISSA_BITS };
    if (smaller == 0 || gap > SPARE_BITS)
        return larger;
    Wide large = (Wide)mantissa_of(larger) << SPARE_BITS;
    Wide small = (Wide)mantissa_of(smaller) << (SPARE_BITS - gap);
    Wide sum = is_negative(larger) == is_negative(smaller) ? large + small : large - small;
    return pack_wide(is_negative(larger), exponent_of(larger) + 1, sum, false);
}

Double double_add(Double a, Double b)
{
    Double larger = double_abs(a) >= double_abs(b) ? a : b;
    Double smaller = double_abs(a) >= double_abs(b) ? b : a;
    int exponent = exponent_of(larger);
    int gap = exponent - exponent_of(smaller);
    if (numbers->careful_doubles)
        return add_carefully(larger, smaller, gap);
    if (smaller == 0 || gap > MANTISSA_BITS)
        return larger;
    uint64_t large = mantissa_of(larger) << GUARD_BITS;
    uint64_t small = mantissa_of(smaller) << GUARD_BITS >> gap;
    if (is_negative(a) != is_negative(b)) {
        // The machine's fault: it adds the guard bits where it should subtract them.
        uint64_t guard = small & GUARD_MASK;
        return pack(is_negative(larger), exponent, large - (small - guard) + guard);
    }
    uint64_t sum = large + small;
    if (sum < large)
        return pack(is_negative(larger), exponent + 1, 1ULL << 63 | sum >> 1);
    return pack(is_negative(larger), exponent, sum);
}

Double double_subtract(Double a, Double b)
{
    return double_add(a, double_negate(b));
}

Double double_multiply(Double a, Double b)
{
    int exponent = exponent_of(a) + exponent_of(b) - BIAS;
    if (a == 0 || b == 0 || vanishes_early(exponent))
        return 0;
    Wide product = (Wide)mantissa_of(a) * mantissa_of(b);
    return pack_wide(is_negative(a) != is_negative(b), exponent + 2 * GUARD_BITS, product, true);
}

Double double_divide(Double a, Double b)
{
    if (b == 0)
        return largest_after(ERROR_DIVISION_BY_ZERO, is_negative(a));
    int exponent = exponent_of(a) - exponent_of(b) + BIAS + 1;
    if (a == 0 || vanishes_early(exponent - 2))
        return 0;
    // Long division, a byte at a time: the remainder always leaves room for eight more bits.
    uint64_t divisor = mantissa_of(b);
    uint64_t remainder = mantissa_of(a) << (GUARD_BITS - 1);
    uint64_t quotient = 0;
    for (int i = 0; i < 8; i++) {
        quotient = quotient << 8 | remainder / divisor;
        remainder = remainder % divisor << 8;
    }
    return pack(is_negative(a) != is_negative(b), exponent, quotient | (remainder != 0));
}

Double double_times_ten(Double x)
{
    enum { HEADROOM = 4 };
    uint64_t guarded = (mantissa_of(x) << (GUARD_BITS - HEADROOM)) * 10;
    return x == 0 ? 0 : pack(is_negative(x), exponent_of(x) + HEADROOM, guarded);
}

Double double_scale(Double x, int32_t power)
{
    Wide tens = 1;
    for (int i = ABS(power); i > 0; i--)
        tens *= 10;
    Double factor = pack_wide(false, BIAS + 128, tens, true);
    return power < 0 ? double_divide(x, factor) : double_multiply(x, factor);
}

Double double_negate(Double x)
{
    return x == 0 ? 0 : x ^ LEADING_BIT;
}

Double double_abs(Double x)
{
    return x & ~LEADING_BIT;
}

Double double_int(Double x)
{
    // Level II makes a single of what fits an integer, so INT(2.9999999999#) is 3.
    if (!numbers->careful_doubles && exponent_of(x) < BIAS + 16)
        return double_from_single(single_int(double_to_single(x)));
    if (exponent_of(x) >= BIAS + MANTISSA_BITS)
        return x;
    Double size = double_from_count(double_to_count(x));
    if (!is_negative(x))
        return size;
    return size == double_abs(x) ? x : double_negate(double_from_count(double_to_count(x) + 1));
}

Double double_fix(Double x)
{
    return is_negative(x) ? double_negate(double_int(double_abs(x))) : double_int(x);
}

int32_t double_sign(Double x)
{
    return is_negative(x) ? -1 : x != 0;
}

int32_t double_compare(Double a, Double b)
{
    if (is_negative(a) != is_negative(b))
        return is_negative(a) ? -1 : 1;
    return is_negative(a) ? COMPARE(b, a) : COMPARE(a, b);
}

int32_t double_exponent(Double x)
{
    return exponent_of(x) - BIAS;
}

Double double_from_single(double x)
{
    return (Double)single_pack(x) << 32;
}

double double_to_single(Double x)
{
    // The first bit that a single drops decides the rounding.
    DoubleBits cut = {.value = single_unpack((uint32_t)(x >> 32))};
    cut.bits |= (x >> 31 & 1) * (SINGLE_ULP / 2);
    return single_fit(cut.value);
}

Double double_from_real(double x)
{
    if (!isfinite(x))
        return largest_after(ERROR_OVERFLOW, x < 0);
    int exponent = 0;
    double fraction = frexp(fabs(x), &exponent);
    return pack(x < 0, BIAS + exponent, (uint64_t)ldexp(fraction, 64));
}

double double_to_real(Double x)
{
    double size = ldexp((double)mantissa_of(x), double_exponent(x) - MANTISSA_BITS);
    return x == 0 ? 0 : is_negative(x) ? -size : size;
}

Double double_from_count(uint64_t count)
{
    return pack(false, BIAS + 64, count);
}

uint64_t double_to_count(Double x)
{
    int fraction_bits = BIAS + MANTISSA_BITS - exponent_of(x);
    return fraction_bits >= MANTISSA_BITS ? 0 : mantissa_of(x) >> fraction_bits;
}

uint64_t double_to_nearest_count(Double x)
{
    int fraction_bits = BIAS + MANTISSA_BITS - exponent_of(x);
    return fraction_bits > MANTISSA_BITS ? 0 : ((mantissa_of(x) << 1 >> fraction_bits) + 1) >> 1;
}
