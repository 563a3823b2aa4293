// A number to decimal text: scale it by tens until its digits are a whole number.
#include "runtime/numbers/decimal.h"

#include "runtime/runtime.h"

static void drop_trailing_zeros(Decimal *decimal)
{
    while (decimal->count > 0 && decimal->digits[decimal->count - 1] == '0')
        decimal->count--;
}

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

Decimal decimal_from_number(Number x)
{
    return x.is_double ? decimal_from_double(x.value) : decimal_from_single(number_to_single(x));
}

void decimal_round(Decimal *decimal, int count)
{
    if (count >= decimal->count)
        return;
    bool carry = count >= 0 && decimal->digits[count] >= '5';
    decimal->count = count > 0 ? count : 0;
    while (carry && decimal->count > 0 && decimal->digits[decimal->count - 1] == '9')
        decimal->count--;
    if (carry && decimal->count == 0) {
        decimal->digits[decimal->count++] = '0';
        decimal->exponent++;
    }
    if (carry)
        decimal->digits[decimal->count - 1]++;
    drop_trailing_zeros(decimal);
}

int decimal_format_exponent(const Decimal *decimal, int exponent, char *text)
{
    text[0] = decimal->is_double ? 'D' : 'E';
    text[1] = exponent < 0 ? '-' : '+';
    text[2] = (char)('0' + ABS(exponent) / 10);
    text[3] = (char)('0' + ABS(exponent) % 10);
    return 4;
}

static int format(const Decimal *decimal, char text[NUMBER_TEXT_SIZE])
{
    int most = decimal->is_double ? DOUBLE_DIGITS : SINGLE_DIGITS;
    bool plain = decimal->exponent >= -1 && decimal->exponent <= most;
    int point = plain && decimal->count > 0 ? decimal->exponent : 1;
    int length = 0;
    text[length++] = decimal->negative ? '-' : ' ';
    for (int i = point < 0 ? point : 0; i < decimal->count || i < point; i++) {
        if (i == point)
            text[length++] = '.';
        text[length++] = (char)(i >= 0 && i < decimal->count ? decimal->digits[i] : '0');
    }
    if (!plain)
        length += decimal_format_exponent(decimal, decimal->exponent - 1, text + length);
    return length;
}

int decimal_format_single(double x, char text[NUMBER_TEXT_SIZE])
{
    Decimal decimal = decimal_from_single(x);
    return format(&decimal, text);
}

int decimal_format_number(Number x, char text[NUMBER_TEXT_SIZE])
{
    Decimal decimal = decimal_from_number(x);
    return format(&decimal, text);
}

void decimal_print(Number x, FILE *out)
{
    char text[NUMBER_TEXT_SIZE];
    int length = decimal_format_number(x, text);
    int skipped = text[0] == ' ';
    fwrite(text + skipped, 1, length - skipped, out);
}
