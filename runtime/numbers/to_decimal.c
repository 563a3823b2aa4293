// How each format finds a number's digits. Microsoft's own scale it by tens until it is whole.
#include "runtime/base/memory.h"
#include "runtime/numbers/decimal.h"
#include "runtime/runtime.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// Sets the digits of `whole` times ten to the `power`.
static void set_digits(Decimal *decimal, uint64_t whole, int power)
{
    for (; whole > 0 && whole % 10 == 0; whole /= 10)
        power++;
    for (uint64_t rest = whole; rest > 0; rest /= 10)
        decimal->count++;
    for (int i = decimal->count - 1; i >= 0; i--, whole /= 10)
        decimal->digits[i] = (char)('0' + whole % 10);
    decimal->exponent = decimal->count + power;
}

static Decimal decimal_from_single(double x)
{
    const double too_large = 999999.5;
    const double too_small = 99999.9453125;
    Decimal decimal = {.negative = x < 0};
    double size = single_abs(x);
    int power = 0;
    for (; size >= too_large; power++)
        size = single_divide(size, 10);
    // Once it is whole, scaling is exact and would only add zeros.
    for (; power <= 0 && size < too_small && size != (int32_t)size; power--)
        size = single_round(size * 10);
    set_digits(&decimal, (uint64_t)single_add(size, .5), power);
    return decimal;
}

static Decimal decimal_from_double(Double x)
{
    const Double half = double_from_single(.5);
    const Double too_large = double_subtract(double_from_count(10000000000000000), half);
    const Double too_small =
        double_subtract(double_from_count(1000000000000000), double_from_single(3.0 / 64));
    Decimal decimal = {.negative = double_sign(x) < 0, .is_double = true};
    Double size = double_abs(x); // positive doubles compare as their bits do
    if (size == 0)
        return decimal;
    int power = 0;
    for (; size < double_from_count(65536); power -= 10)
        size = double_multiply(size, double_from_count(10000000000));
    bool divides = size >= too_large;
    for (; size >= too_large; power++)
        size = double_divide(size, double_from_count(10));
    for (; !divides && size < too_small; power--)
        size = double_times_ten(size);
    set_digits(&decimal, double_to_count(double_add(size, half)), power);
    return decimal;
}

Decimal level2_to_decimal(Number x)
{
    return x.is_double ? decimal_from_double(x.value) : decimal_from_single(number_to_single(x));
}

// The power of ten that should give `size` seven whole digits, judged by its exponent alone.
static int gw_scale(Double size)
{
    static const int8_t one_less[] = {0,   -57, -60, -64, -67, -70,  -77, -80,
                                      -84, -87, -90, -94, -97, -100, -103};
    int exponent = double_exponent(size);
    int scale = (int)floor(7 - exponent * (M_LN2 / M_LN10));
    if (scale > LARGEST_POWER_OF_TEN)
        return LARGEST_POWER_OF_TEN;
    for (int i = 0; i < COUNT(one_less); i++)
        scale -= exponent == one_less[i];
    return scale;
}

Decimal gw_to_decimal(Number x)
{
    enum { MORE_IN_DOUBLE = 9, SCALES_EXACTLY = 1 << 23 };
    Decimal decimal = {.negative = double_sign(x.value) < 0, .is_double = x.is_double};
    Number size = number_abs(x);
    if (size.value < double_from_count(SCALES_EXACTLY) && double_int(size.value) == size.value) {
        set_digits(&decimal, double_to_count(size.value), 0);
        return decimal;
    }
    int power = 0;
    for (int scale = gw_scale(size.value); scale != 0; scale = gw_scale(size.value)) {
        size.value = double_scale(size.value, scale);
        size = x.is_double ? size : number_from_single(number_to_single(size));
        power -= scale;
    }
    if (size.value < double_from_count(1000000)) {
        size = number_multiply(size, number_from_single(10));
        power--;
    }
    if (x.is_double) {
        size.value = double_scale(size.value, MORE_IN_DOUBLE);
        power -= MORE_IN_DOUBLE;
    }
    set_digits(&decimal, double_to_nearest_count(size.value), power);
    return decimal;
}

// One more digit than is ever shown, cut short, which is all that rounding half up looks at.
// Returns false unless the number is a fixed-point one of 64 bits.
static bool set_fixed_digits(Decimal *decimal, double size)
{
    enum { FRACTION_BITS = 60 }; // ten times as much still fits
    if (size >= 0x1p63)
        return false;
    int64_t whole = (int64_t)size;
    double scaled = (size - (double)whole) * (1LL << FRACTION_BITS);
    if (scaled != (double)(int64_t)scaled)
        return false;
    set_digits(decimal, whole, 0);
    uint64_t fraction = (int64_t)scaled;
    while (fraction && decimal->count < decimal->exponent)
        decimal->digits[decimal->count++] = '0';
    for (; fraction && decimal->count <= DOUBLE_DIGITS; fraction %= 1LL << FRACTION_BITS) {
        fraction *= 10;
        int digit = (int)(fraction >> FRACTION_BITS);
        if (digit == 0 && decimal->count == 0)
            decimal->exponent--;
        else
            decimal->digits[decimal->count++] = (char)('0' + digit);
    }
    return true;
}

Decimal ieee_to_decimal(Number x)
{
    double value = number_to_real(x);
    Decimal decimal = {.negative = value < 0, .is_double = x.is_double};
    // A POKE or a file can make an infinity.
    double size = fabs(value) < DBL_MAX ? fabs(value) : DBL_MAX;
    if (set_fixed_digits(&decimal, size))
        return decimal;
    // So many digits that their own rounding cannot reach those that are shown.
    char text[DECIMAL_DIGITS + sizeof ".e+308"];
    snprintf(text, sizeof text, "%.*e", DECIMAL_DIGITS - 1, size);
    decimal.digits[0] = text[0];
    memcpy(decimal.digits + 1, text + 2, DECIMAL_DIGITS - 1);
    decimal.count = DECIMAL_DIGITS;
    decimal.exponent = (int)strtol(strchr(text, 'e') + 1, NULL, 10) + 1;
    decimal_round(&decimal, DECIMAL_DIGITS - 1);
    return decimal;
}
