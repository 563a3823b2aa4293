// The quick ways of computing, against slow ones that are plainly right, on random numbers.
#include "runtime/core/state.h"

#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>
#include <math.h>
#include <stdlib.h>

enum { ROUNDS = 200000 };

// Runs of ones and of zeros meet the ties and carries that even bits seldom would.
static uint64_t random_mantissa(void)
{
    uint64_t bits = (uint64_t)mrand48() << 32 ^ (uint32_t)mrand48();
    uint64_t run = UINT64_MAX >> lrand48() % 64 & UINT64_MAX << lrand48() % 64;
    return (lrand48() % 2 ? bits | run : bits & ~run) | 1ULL << 63;
}

static double random_single(void)
{
    double size = ldexp((double)(random_mantissa() >> 40), (int)(lrand48() % 28) - 30);
    return lrand48() % 2 ? size : -size;
}

static double add_step_by_step(double a, double b)
{
    if (fabs(a) < fabs(b))
        return add_step_by_step(b, a);
    int gap = ilogb(a) - ilogb(b);
    if (gap > 24)
        return a;
    uint32_t small = (uint32_t)ldexp(fabs(b), 31 - ilogb(b));
    for (; gap >= 8; gap -= 8)
        small = small >> 8 | (small & 0x1FFF ? 0x20 : 0);
    for (; gap > 0; gap--)
        small = small >> 1 | (small & 0x20);
    double sum = a + copysign(ldexp(small, ilogb(a) - 31), b);
    return sum == 0 ? 0 : (float)ldexp(trunc(ldexp(sum, 26 - ilogb(sum))), ilogb(sum) - 26);
}

static void gw_adds_as_its_steps_would(void **unused)
{
    (void)unused;
    for (int i = 0; i < ROUNDS; i++) {
        double a = random_single();
        double b = random_single();
        assert_true(gw_add(a, b) == add_step_by_step(a, b));
    }
}

#ifdef HARDWARE_EXTENDED

static SoftExtended random_soft(int spread)
{
    return (SoftExtended){random_mantissa(), (int)(lrand48() % spread) - spread / 2 - 64,
                          lrand48() % 2};
}

static long double hard(SoftExtended x)
{
    return ldexpl(x.negative ? -(long double)x.mantissa : x.mantissa, x.exponent);
}

static void software_agrees_with_the_x87(void **unused)
{
    (void)unused;
    for (int i = 0; i < ROUNDS; i++) {
        SoftExtended a = random_soft(i % 2 ? 4 : 200);
        SoftExtended b = random_soft(i % 2 ? 4 : 200);
        assert_true(hard(soft_add(a, b)) == hard(a) + hard(b));
        assert_true(hard(soft_multiply(a, b)) == hard(a) * hard(b));
        assert_true(hard(soft_divide(a, b)) == hard(a) / hard(b));
        assert_int_equal(soft_compare(a, b), COMPARE(hard(a), hard(b)));
        SoftExtended far = random_soft(i % 2 ? 320 : 2200);
        assert_true(soft_to_float(far) == (float)hard(far));
        assert_true(soft_to_real(far) == (double)hard(far));
        assert_true(hard(soft_from_real(soft_to_real(a))) == (double)hard(a));
    }
}

static void assert_near(long double value, long double wanted, long double error)
{
    assert_true(fabsl(value - wanted) <= fabsl(wanted) * error);
}

static void functions_are_near_the_librarys(void **unused)
{
    (void)unused;
    for (int i = 0; i < ROUNDS / 10; i++) {
        long double x = fabsl(hard(random_soft(12)));
        assert_near(extended_sqr(x), sqrtl(x), 0x1p-63);
        assert_near(extended_log(x), logl(x), 0x1p-61);
        assert_near(extended_power(x, 1.25), powl(x, 1.25), 0x1p-59);
        assert_near(extended_exp(x), expl(x), 0x1p-52);
        assert_near(extended_sin(x), sinl(x), 0x1p-51);
        assert_near(extended_cos(x), cosl(x), 0x1p-51);
        assert_near(extended_atn(x), atanl(x), 0x1p-52);
        assert_true(extended_int(-x) == floorl(-x));
    }
}

#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gw_adds_as_its_steps_would),
#ifdef HARDWARE_EXTENDED
        cmocka_unit_test(software_agrees_with_the_x87),
        cmocka_unit_test(functions_are_near_the_librarys),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
