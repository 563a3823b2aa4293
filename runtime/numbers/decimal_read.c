// Decimal text to a number: literals, VAL, DATA and INPUT.
#include "runtime/numbers/decimal.h"

#include "runtime/runtime.h"

typedef struct {
    const uint8_t *text;
    int length;
    Reading *reading;
} Reader;

static int next(Reader *reader)
{
    int *at = &reader->reading->length;
    while (*at < reader->length &&
           (reader->text[*at] == ' ' || reader->text[*at] == '\t' || reader->text[*at] == '\n'))
        ++*at;
    return *at < reader->length ? reader->text[*at] : 0;
}

static bool take(Reader *reader, int character)
{
    bool found = next(reader) == character;
    reader->reading->length += found;
    return found;
}

// Returns -1 if there is none.
static int take_digit(Reader *reader)
{
    int character = next(reader);
    if (character < '0' || character > '9')
        return -1;
    reader->reading->length++;
    return character - '0';
}

static bool take_minus(Reader *reader)
{
    return !take(reader, '+') && take(reader, '-');
}

static Number times_ten(Number x)
{
    if (x.is_double)
        return number_from_double(double_times_ten(x.value));
    return number_from_single(single_fit(number_to_single(x) * 10));
}

// Returns the count of digits after the point.
static int read_digits(Reader *reader)
{
    Reading *reading = reader->reading;
    const uint64_t single_limit = 1000000;
    const uint64_t exact_limit = 1000000000000000;
    uint64_t exact = 0;
    int places = 0;
    for (;;) {
        if (reading->is_integer && take(reader, '.'))
            reading->is_integer = false;
        int digit = take_digit(reader);
        if (digit < 0)
            break;
        reading->digits++;
        places += !reading->is_integer;
        reading->number.is_double |= exact >= single_limit;
        if (exact < exact_limit) {
            exact = exact * 10 + digit;
            reading->number.value = double_from_count(exact);
        } else {
            reading->number = number_add(times_ten(reading->number), number_from_single(digit));
        }
    }
    reading->is_integer &= exact <= INT16_MAX;
    return places;
}

static int read_exponent(Reader *reader)
{
    enum { FAR_OUT_OF_RANGE = 1000 };
    bool negative = take_minus(reader);
    int exponent = 0;
    for (int digit = take_digit(reader); digit >= 0; digit = take_digit(reader))
        exponent = exponent < FAR_OUT_OF_RANGE ? exponent * 10 + digit : exponent;
    return negative ? -exponent : exponent;
}

// Reads what may follow the digits, sets the type by it, and returns the exponent.
static int read_ending(Reader *reader)
{
    Reading *reading = reader->reading;
    int ending = next(reader);
    if (ending == 'E' || ending == '!')
        reading->number = number_from_single(number_to_single(reading->number));
    else if (ending == 'D' || ending == '#')
        reading->number.is_double = true;
    else if (ending != '%' || !reading->is_integer)
        return 0;
    reading->length++;
    reading->is_integer = ending == '%';
    return ending == 'E' || ending == 'D' ? read_exponent(reader) : 0;
}

Reading decimal_read(const uint8_t *text, int length, bool as_double)
{
    Reading reading = {.number.is_double = as_double, .is_integer = true};
    Reader reader = {text, length, &reading};
    bool negative = take_minus(&reader);
    int places = read_digits(&reader);
    int power = read_ending(&reader) - places;
    for (; reading.number.value && power != 0; power -= SIGN(power), reading.scalings++)
        reading.number = power > 0 ? times_ten(reading.number)
                                   : number_divide(reading.number, number_from_single(10));
    if (negative)
        reading.number = number_negate(reading.number);
    next(&reader);
    return reading;
}

int reading_cost(const ReadingCosts *costs, const Reading *reading)
{
    if (reading->number.is_double)
        return reading->digits * costs->double_digit + reading->scalings * costs->double_scaling;
    int digit = reading->is_integer ? costs->integer_digit : costs->single_digit;
    return reading->digits * digit + reading->scalings * costs->single_scaling;
}
