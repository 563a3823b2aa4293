// LOG, EXP, powers and trigonometry by Level II's own series, so that the last digits agree.
#include "runtime/base/memory.h"
#include "runtime/runtime.h"

#include <math.h>

// Constants are packed singles.
#define LN_2 single_unpack(0x80317218)
#define LOG2_E single_unpack(0x8138AA3B)
#define HALF_PI single_unpack(0x81490FDB)
#define ROOT_HALF single_unpack(0x803504F3)

static const uint32_t log_series[] = {0x801956AA, 0x807622F1, 0x8238AA45};
static const uint32_t exp_series[] = {0x74942E40, 0x772E4F70, 0x7A88026E, 0x7C2AA0E6,
                                      0x7EAAAA50, 0x7F7FFFFF, 0x81800000, 0x81000000};
static const uint32_t sin_series[] = {0x861ED7BA, 0x87992664, 0x87233458, 0x86A55DE0, 0x83490FDA};
static const uint32_t atn_series[] = {0x783BD74A, 0x7B846E02, 0x7C2FC1FE, 0x7D9A3174, 0x7D5A3D84,
                                      0x7E917FC8, 0x7E4CBBE4, 0x7FAAAA6C, 0x81000000};

static inline double polynomial(double x, const uint32_t *series, int count)
{
    double sum = single_unpack(series[0]);
    for (int i = 1; i < count; i++)
        sum = single_add(single_multiply(sum, x), single_unpack(series[i]));
    return sum;
}

static inline double odd_polynomial(double x, const uint32_t *series, int count)
{
    return single_multiply(x, polynomial(single_multiply(x, x), series, count));
}

double single_log(double x)
{
    if (x <= 0)
        rt_fail(ERROR_ILLEGAL_CALL);
    int exponent = 0;
    double mantissa = frexp(x, &exponent);
    double z = single_subtract(1, single_divide(2 * ROOT_HALF, single_add(mantissa, ROOT_HALF)));
    double log2 = single_subtract(odd_polynomial(z, log_series, COUNT(log_series)), .5);
    return single_multiply(single_add(log2, exponent), LN_2);
}

double single_exp(double x)
{
    double whole = single_int(single_multiply(x, LOG2_E));
    if (whole >= 126)
        rt_fail(ERROR_OVERFLOW);
    if (whole < -128)
        return 0;
    double n = whole + 1;
    double rest = single_subtract(single_multiply(n, LN_2), x);
    return single_multiply(polynomial(rest, exp_series, COUNT(exp_series)), ldexp(1, (int)n));
}

double single_power(double base, double exponent)
{
    if (exponent == 0)
        return 1;
    if (base == 0 && exponent < 0)
        rt_fail(ERROR_DIVISION_BY_ZERO);
    if (base == 0)
        return 0;
    if (base < 0 && exponent != single_int(exponent))
        rt_fail(ERROR_ILLEGAL_CALL);
    double size = single_exp(single_multiply(exponent, single_log(fabs(base))));
    return base < 0 && fmod(exponent, 2) != 0 ? -size : size;
}

double single_sqr(double x)
{
    return single_power(x, .5);
}

double single_sin(double x)
{
    double turns = single_divide(x, 4 * HALF_PI);
    double u = single_subtract(.25, single_subtract(turns, single_int(turns)));
    double folded =
        u >= 0 ? single_subtract(.25, u) : -single_subtract(.25, fabs(single_add(u, .5)));
    return odd_polynomial(folded, sin_series, COUNT(sin_series));
}

double single_cos(double x)
{
    return single_sin(single_add(x, HALF_PI));
}

double single_tan(double x)
{
    return single_divide(single_sin(x), single_cos(x));
}

double single_atn(double x)
{
    double size = fabs(x);
    double angle =
        odd_polynomial(size < 1 ? size : single_divide(1, size), atn_series, COUNT(atn_series));
    if (size >= 1)
        angle = single_subtract(HALF_PI, angle);
    return x < 0 ? -angle : angle;
}
