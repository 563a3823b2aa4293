// PRINT USING: finding the fields of a format, and filling them.
#include "runtime/core/state.h"

#include <string.h>

enum { MOST_PLACES = 24, FIELD_TEXT_SIZE = 512, LOOK_AHEAD = 8 };

typedef struct {
    int length; // in the format, which is also its width; 0 where there is no field
    bool is_text, is_whole_text;
    int before;          // places before the point, for the sign too unless it comes after
    int after;           // places after the point
    int exponent_places; // 0 unless it is scientific
    bool point, commas, stars, dollar;
    bool plus_first;
    char sign_last; // '+', '-' or 0
} Field;

// Zeros follow the format, so that looking ahead needs no test.
static char format[LONG_STRING_LIMIT + LOOK_AHEAD];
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
    bool is_whole = *start == '&' && numbers->using.whole_strings;
    if (*start == '!' || is_whole)
        return (Field){.length = 1, .is_text = true, .is_whole_text = is_whole};
    if (*start != numbers->using.text_edge)
        return (Field){0};
    int spaces = (int)strspn(start + 1, " ");
    return (Field){.length = start[1 + spaces] == *start ? spaces + 2 : 0, .is_text = true};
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
    if (take(&at, numbers->using.exponent))
        field.exponent_places = numbers->using.long_exponent && take(&at, "^") ? 3 : 2;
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
        Field field = text_field(at);
        if (field.length == 0)
            field = number_field(at);
        if (field.length > 0)
            return field;
        position += *at == '_' && numbers->using.whole_strings && position + 1 < format_length;
        print_bytes(format + position, 1);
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
    format_length = rt_len(s);
    if (format_length > 0)
        memcpy(format, s->text, format_length);
    memset(format + format_length, 0, LOOK_AHEAD);
    position = 0;
}

void rt_using_finish(void)
{
    print_up_to_field();
}

void rt_using_string(const String *s)
{
    Field field = next_field(true);
    int shown = rt_len(s) < field.length || field.is_whole_text ? s->length : field.length;
    print_bytes(s->text, shown);
    if (!field.is_whole_text)
        print_spaces(field.length - shown);
}

static char digit_at(const Decimal *decimal, int place)
{
    return (char)(place >= 0 && place < decimal->count ? decimal->digits[place] : '0');
}

static void round_to(Decimal *decimal, int count)
{
    decimal_round(decimal, count < DOUBLE_DIGITS ? count : DOUBLE_DIGITS);
}

// Rounds to the field, and returns how many of the digits come before the point.
static int place_point(const Field *field, Decimal *decimal)
{
    if (!field->exponent_places) {
        round_to(decimal, decimal->exponent + field->after);
        return decimal->count > 0 ? decimal->exponent : 0;
    }
    int whole = field->before - field->dollar - (field->sign_last ? 0 : 1);
    if (whole <= 0)
        whole = field->after == 0 && !numbers->using.may_show_nothing;
    if (whole + field->after > 0)
        round_to(decimal, whole + field->after);
    return whole;
}

// Writes everything from the first digit on.
static int write_digits(const Field *field, Decimal *decimal, char *text)
{
    int point = place_point(field, decimal);
    int length = 0;
    for (int place = 0; place < point; place++) {
        if (field->commas && !field->exponent_places && place > 0 && (point - place) % 3 == 0)
            text[length++] = ',';
        text[length++] = digit_at(decimal, place);
    }
    if (field->point)
        text[length++] = '.';
    for (int place = point; place < point + field->after; place++)
        text[length++] = digit_at(decimal, place);
    int exponent = decimal->count > 0 ? decimal->exponent - point : 0;
    if (field->exponent_places)
        length += decimal_format_exponent(decimal, exponent, field->exponent_places, text + length);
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
    bool zero = !has_whole && (field->after == 0 ? !field->exponent_places : spare > 0);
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

static void print_number(Number x, bool is_double)
{
    Field field = next_field(false);
    if (field.before + field.point + field.after > MOST_PLACES)
        rt_fail(ERROR_ILLEGAL_CALL);
    Decimal decimal = numbers->to_decimal(x);
    decimal.is_double = is_double;
    if (field.exponent_places || decimal.exponent <= numbers->using.widest) {
        print_in_field(&field, decimal);
    } else {
        char plain[NUMBER_TEXT_SIZE];
        print_text("%");
        print_bytes(plain, decimal_format_number(x, plain));
    }
}

void rt_using_number(Number x)
{
    print_number(x, x.is_double);
}

// It has all its digits, but its exponent's letter is E.
void rt_using_long(int32_t n)
{
    print_number(number_from_real(n), false);
}

void rt_using_single(double x)
{
    rt_using_number(number_from_single(x));
}
