// PRINT USING: finding the fields of a format, and filling them.
#include "runtime/core/state.h"

#include <string.h>

enum { MOST_PLACES = 24, FIELD_TEXT_SIZE = 96 };

typedef struct {
    int length; // in the format, which is also its width; 0 where there is no field
    bool is_text;
    int before; // places before the point, for the sign too unless it comes after
    int after;  // places after the point
    bool point, commas, stars, dollar, scientific;
    bool plus_first;
    char sign_last; // '+', '-' or 0
} Field;

// Zeros follow the format, so that looking ahead needs no test.
static char format[STRING_LIMIT + 8];
static int format_length;
static int position;

static bool take(const char **at, const char *text)
{
    size_t length = strlen(text);
    bool found = strncmp(*at, text, length) == 0;
    *at += found ? length : 0;
    return found;
}

static Field text_field(const char *start)
{
    if (*start == '!')
        return (Field){.length = 1, .is_text = true};
    int spaces = (int)strspn(start + 1, " ");
    return (Field){.length = start[1 + spaces] == '%' ? spaces + 2 : 0, .is_text = true};
}

static Field number_field(const char *start)
{
    const char *at = start;
    Field field = {.plus_first = take(&at, "+")};
    field.stars = take(&at, "**");
    field.dollar = take(&at, field.stars ? "$" : "$$");
    if (!field.stars && !field.dollar && *at != '#' && strncmp(at, ".#", 2) != 0)
        return (Field){0};
    for (; *at == '#' || *at == ','; at++)
        field.commas |= *at == ',';
    field.before = (int)(at - start);
    field.point = take(&at, ".");
    while (take(&at, "#"))
        field.after++;
    field.scientific = take(&at, "[[[[");
    if (!field.plus_first && (*at == '+' || *at == '-'))
        field.sign_last = *at++;
    field.length = (int)(at - start);
    return field;
}

// Prints the format up to its next field, which it returns, or to its end.
static Field print_up_to_field(void)
{
    for (; position < format_length; position++) {
        const char *at = format + position;
        Field field = *at == '!' || *at == '%' ? text_field(at) : number_field(at);
        if (field.length > 0)
            return field;
        print_bytes(at, 1);
    }
    return (Field){0};
}

static Field next_field(bool for_text)
{
    bool from_start = position == 0;
    Field field = print_up_to_field();
    if (field.length == 0 && from_start)
        rt_fail(ERROR_ILLEGAL_CALL);
    if (field.length == 0) {
        position = 0;
        field = print_up_to_field();
    }
    if (field.is_text != for_text)
        rt_fail(ERROR_TYPE_MISMATCH);
    position += field.length;
    return field;
}

void rt_using_start(const String *s)
{
    memset(format, 0, sizeof format);
    format_length = rt_len(s);
    if (format_length > 0)
        memcpy(format, s->text, format_length);
    position = 0;
}

void rt_using_finish(void)
{
    print_up_to_field();
}

void rt_using_string(const String *s)
{
    Field field = next_field(true);
    int shown = rt_len(s) < field.length ? s->length : field.length;
    print_bytes(s->text, shown);
    print_spaces(field.length - shown);
}

static char digit_at(const Decimal *decimal, int place)
{
    return (char)(place >= 0 && place < decimal->count ? decimal->digits[place] : '0');
}

// Rounds to the field, and returns how many of the digits come before the point.
static int place_point(const Field *field, Decimal *decimal)
{
    if (!field->scientific) {
        decimal_round(decimal, decimal->exponent + field->after);
        return decimal->count > 0 ? decimal->exponent : 0;
    }
    int whole = field->before - field->dollar - (field->sign_last ? 0 : 1);
    if (whole <= 0)
        whole = field->after == 0;
    decimal_round(decimal, whole + field->after);
    return whole;
}

// Writes everything from the first digit on.
static int write_digits(const Field *field, Decimal *decimal, char *text)
{
    int point = place_point(field, decimal);
    int length = 0;
    for (int place = 0; place < point; place++) {
        if (field->commas && !field->scientific && place > 0 && (point - place) % 3 == 0)
            text[length++] = ',';
        text[length++] = digit_at(decimal, place);
    }
    if (field->point)
        text[length++] = '.';
    for (int place = point; place < point + field->after; place++)
        text[length++] = digit_at(decimal, place);
    int exponent = decimal->count > 0 ? decimal->exponent - point : 0;
    if (field->scientific)
        length += decimal_format_exponent(decimal, exponent, text + length);
    if (field->sign_last)
        text[length++] = (char)(decimal->negative ? '-' : field->sign_last == '+' ? '+' : ' ');
    return length;
}

static void print_in_field(const Field *field, Decimal decimal)
{
    char digits[FIELD_TEXT_SIZE];
    int length = write_digits(field, &decimal, digits);
    bool sign_first = field->plus_first || (decimal.negative && !field->sign_last);
    int spare = field->length - length - sign_first - field->dollar;
    // A lone zero before the point is shown if there is room for it.
    bool has_whole = length > 0 && digits[0] >= '0' && digits[0] <= '9';
    bool zero = !has_whole && (spare > 0 || field->after == 0);
    spare -= zero;
    if (spare < 0)
        print_text("%");
    for (; spare > 0; spare--)
        print_text(field->stars ? "*" : " ");
    if (sign_first)
        print_text(decimal.negative ? "-" : "+");
    print_text(field->dollar ? "$" : "");
    print_text(zero ? "0" : "");
    print_bytes(digits, length);
}

void rt_using_number(Number x)
{
    Field field = next_field(false);
    if (field.before + field.point + field.after > MOST_PLACES)
        rt_fail(ERROR_ILLEGAL_CALL);
    Decimal decimal = decimal_from_number(x);
    if (field.scientific || decimal.exponent <= DOUBLE_DIGITS) {
        print_in_field(&field, decimal);
    } else {
        char plain[NUMBER_TEXT_SIZE];
        print_text("%");
        print_bytes(plain, decimal_format_number(x, plain));
    }
}
