// GW-BASIC's addition in full, and its functions, by its own series so that the last digits agree.
#include "runtime/base/memory.h"
#include "runtime/runtime.h"

#include <math.h>

static const float log_above[] = {4.8114748F, 6.10585213F, -8.86266041F, -2.05466676F};
static const float log_below[] = {1, 6.42784214F, 4.54517078F, .353553414F};
static const float exp_series[] = {
    .000207455771F, .00127100572F, .00965065137F, .055496566F, .240227133F, .693147182F, 1};
static const float sin_series[] = {39.7109184F, -76.5749893F, 81.6022339F, -41.3416786F,
                                   6.28318548F};
static const float atn_series[] = {-.128133327F, .199357271F, -.333324224F, 1};

#define POLYNOMIAL(x, series) polynomial(x, series, COUNT(series))
#define ODD_POLYNOMIAL(x, series) gw_multiply(POLYNOMIAL(gw_multiply(x, x), series), x)

double gw_add_exactly(double a, double b)
{
    bool a_is_larger = BITS_OF(a) << 1 >= BITS_OF(b) << 1;
    uint64_t large = a_is_larger ? BITS_OF(a) : BITS_OF(b);
    uint64_t small = BITS_OF(a) ^ BITS_OF(b) ^ large;
    uint64_t gap = (large << 1 >> 53) - (small << 1 >> 53);
    double larger = (DoubleBits){.bits = large}.value;
    if (gap > 24)
        return larger;
    // The smaller is shifted into a guard byte, by bytes and then by bits. After each shift, bit 5
    // of the guard is set if any lower bit ever was; and what passes the guard is lost.
    const uint64_t guard_bit_0 = SINGLE_ULP >> 8;
    small |= -small & ((guard_bit_0 << 6 << gap) - (guard_bit_0 << 5 << (gap & ~7U)));
    small &= -guard_bit_0 << gap;
    return gw_short_round(larger + (DoubleBits){.bits = small}.value);
}

static double polynomial(double x, const float *series, int count)
{
    double sum = series[0];
    for (int i = 1; i < count; i++)
        sum = gw_add(gw_multiply(sum, x), series[i]);
    return sum;
}

double gw_log(double x)
{
    if (x <= 0)
        rt_fail(ERROR_ILLEGAL_CALL);
    if (x == 1)
        return 0;
    int exponent = 0;
    double mantissa = frexp(x, &exponent);
    double log2 = gw_divide(POLYNOMIAL(mantissa, log_above), POLYNOMIAL(mantissa, log_below));
    return gw_multiply(gw_add(log2, exponent), (float)M_LN2);
}

double gw_exp(double x)
{
    const double out_of_range = 100;
    if (fabs(x) > out_of_range)
        return x < 0 ? 0 : single_largest_after(ERROR_OVERFLOW, x);
    double y = gw_multiply(x, (float)M_LOG2E);
    if (fabs(y) < 0x1p-25)
        return 1;
    double whole = single_int(y);
    return single_fit(ldexp(POLYNOMIAL(gw_subtract(y, whole), exp_series), (int)whole));
}

// By squaring, lowest bit first. It stops at an overflow, so as to report only one.
static double whole_power(double base, double exponent)
{
    double sign = base < 0 && fmod(exponent, 2) != 0 ? -1 : 1;
    double size = 1;
    for (double square = fabs(base);; square = gw_multiply(square, square)) {
        double half = single_int(exponent / 2);
        if (exponent != 2 * half)
            size = gw_multiply(size, square);
        exponent = half;
        if (exponent == 0)
            return sign * size;
        if (square * square >= 0x1p127)
            return single_largest_after(ERROR_OVERFLOW, sign);
    }
}

double gw_power(double base, double exponent)
{
    if (exponent < 0)
        return gw_divide(1, gw_power(base, -exponent));
    if (exponent == single_int(exponent))
        return whole_power(base, exponent);
    return base == 0 ? 0 : gw_exp(gw_multiply(gw_log(base), exponent));
}

// The fraction of a turn that is left of an angle's size.
static Double turn_of(double angle)
{
    const Double turns_per_radian = 0x7E22F9836E4E440B;
    Double turns = double_multiply(double_from_single(fabs(angle)), turns_per_radian);
    return double_subtract(turns, double_int(turns));
}

// `turn` is below one and a quarter.
static double sine_of_turn(Double turn)
{
    Double half = double_from_single(.5);
    bool negative = false;
    for (; turn >= half; negative = !negative)
        turn = double_subtract(turn, half);
    if (turn > double_from_single(.25))
        turn = double_subtract(half, turn);
    double f = double_to_single(turn);
    double size = f < 0x1p-13 ? gw_multiply(f, (float)(2 * M_PI)) : ODD_POLYNOMIAL(f, sin_series);
    return negative ? -size : size;
}

double gw_sin(double x)
{
    if (fabs(x) < 0x1p-10)
        return x;
    double sine = sine_of_turn(turn_of(x));
    return x < 0 ? -sine : sine;
}

double gw_cos(double x)
{
    return sine_of_turn(double_add(turn_of(x), double_from_single(.25)));
}

double gw_tan(double x)
{
    return gw_divide(gw_sin(x), gw_cos(x));
}

static double small_atn(double x)
{
    const double tan_15_degrees = .267949164F;
    const double root_3 = 1.73205078F;
    if (x < tan_15_degrees)
        return ODD_POLYNOMIAL(x, atn_series);
    double turned = gw_divide(gw_subtract(gw_multiply(x, root_3), 1), gw_add(x, root_3));
    return gw_add(ODD_POLYNOMIAL(turned, atn_series), (float)(M_PI / 6));
}

double gw_atn(double x)
{
    double size = fabs(x);
    double angle =
        size < 1 ? small_atn(size) : gw_subtract((float)M_PI_2, small_atn(gw_divide(1, size)));
    return x < 0 ? -angle : angle;
}

int32_t gw_round_double(Double x)
{
    if (double_abs(x) >= double_from_count(WHOLE_EXACT))
        return whole_encode(double_to_single(x));
    return double_sign(x) * (int32_t)double_to_nearest_count(x);
}

int32_t gw_round_number(Number x)
{
    return gw_round_double(x.value);
}
