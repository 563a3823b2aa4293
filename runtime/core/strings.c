// The string functions.
#include "runtime/core/state.h"
#include "runtime/numbers/decimal.h"

#include <string.h>

static uint8_t *text_of(const String *s)
{
    return rt_memory + s->address;
}

static void copy(uint8_t *to, const void *from, int length)
{
    SPEND((int64_t)length * state.language->costs.string_byte);
    if (length == 1)
        *to = *(const uint8_t *)from;
    else
        memmove(to, from, length);
}

// Puts the newest temporary in the place of those among its operands.
static const String *replace(const String *result, const String *a, const String *b)
{
    String made = *result;
    rt.temporary_count -= IS_TEMPORARY(a) + IS_TEMPORARY(b);
    String *slot = &rt.temporaries[rt.temporary_count - 1];
    *slot = made;
    return slot;
}

const String *string_from_bytes(const void *bytes, int32_t length)
{
    String *s = string_new(length);
    copy(text_of(s), bytes, length);
    return s;
}

static const String *slice(const String *s, int skipped, int count)
{
    int available = s->length > skipped ? s->length - skipped : 0;
    String *part = string_new(count < available ? count : available);
    copy(text_of(part), text_of(s) + skipped, part->length);
    return replace(part, s, NULL);
}

void rt_assign(String *variable, const String *value)
{
    // Text in the program is shared. So is a temporary's, which has no other owner.
    bool in_program =
        value->address >= state.language->program_start && value->address <= rt.string_floor;
    if (!IS_TEMPORARY(value) && !in_program)
        value = slice(value, 0, value->length);
    *variable = *value;
    rt.temporary_count -= IS_TEMPORARY(value);
}

const String *rt_concat(const String *a, const String *b)
{
    if (a->length + b->length > STRING_LIMIT)
        rt_fail(ERROR_STRING_TOO_LONG);
    String *both = string_new(a->length + b->length);
    copy(text_of(both), text_of(a), a->length);
    copy(text_of(both) + a->length, text_of(b), b->length);
    return replace(both, a, b);
}

int32_t rt_compare(const String *a, const String *b)
{
    string_release(b);
    string_release(a);
    int shorter = a->length < b->length ? a->length : b->length;
    for (int i = 0; i < shorter; i++)
        if (text_of(a)[i] != text_of(b)[i])
            return text_of(a)[i] - text_of(b)[i];
    return a->length - b->length;
}

const String *rt_left(const String *s, int32_t count)
{
    return slice(s, 0, count);
}

const String *rt_right(const String *s, int32_t count)
{
    return slice(s, s->length > count ? s->length - count : 0, count);
}

const String *rt_mid(const String *s, int32_t start, int32_t count)
{
    if (start == 0)
        rt_fail(ERROR_ILLEGAL_CALL);
    return slice(s, start - 1, count);
}

const String *rt_mid_to_end(const String *s, int32_t start)
{
    return rt_mid(s, start, STRING_LIMIT);
}

const String *rt_repeat(int32_t count, int32_t code)
{
    String *s = string_new(count);
    SPEND((int64_t)count * state.language->costs.string_byte);
    memset(text_of(s), code, count);
    return s;
}

const String *rt_repeat_first(int32_t count, const String *s)
{
    return rt_repeat(count, rt_asc(s));
}

int format_single(double x, char *text)
{
    Decimal decimal = decimal_from_single(x);
    SPEND(state.language->costs.format_single);
    return decimal_format(&decimal, text);
}

int format_number(Number x, char *text)
{
    if (!x.is_double)
        return format_single(number_to_single(x), text);
    Decimal decimal = decimal_from_number(x);
    SPEND(state.language->costs.format_double);
    return decimal_format(&decimal, text);
}

const String *rt_str_single(double x)
{
    char text[NUMBER_TEXT_SIZE];
    return string_from_bytes(text, format_single(x, text));
}

const String *rt_str_number(Number x)
{
    char text[NUMBER_TEXT_SIZE];
    return string_from_bytes(text, format_number(x, text));
}

Number read_number(const uint8_t *text, int length, bool as_double, int *used)
{
    Reading reading = decimal_read(text, length, as_double);
    SPEND(reading_cost(&state.language->costs.reading, &reading));
    *used = reading.length;
    return reading.number;
}

Number rt_val(const String *s)
{
    int used = 0;
    string_release(s);
    return read_number(text_of(s), s->length, true, &used);
}
