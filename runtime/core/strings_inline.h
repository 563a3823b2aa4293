// The string operations that cost less than a call.
#pragma once

#include "runtime/core/clock.h"
#include "runtime/core/errors.h"
#include "runtime/core/strings.h"

#ifndef __TINYC__

#define IS_TEMPORARY(s) ((uintptr_t)(s) - (uintptr_t)rt.temporaries < sizeof rt.temporaries)

INLINE int32_t string_take_space(int32_t length)
{
    if (!LIKELY(rt.string_free - length >= rt.string_floor))
        string_make_room(length);
    SPEND(length * rt.string_byte_cost);
    rt.string_free -= length;
    return rt.string_free + 1;
}

INLINE bool string_can_grow(const String *variable, int32_t bytes)
{
    return variable->buffer && (variable->text == variable->buffer || variable->length == 0) &&
           variable->length < STRING_LIMIT && rt.string_free - bytes >= rt.string_floor;
}

INLINE void string_release(const String *s)
{
    if (!IS_TEMPORARY(s))
        return;
    rt.temporary_count--;
    if (s->address == rt.string_free + 1)
        rt.string_free += s->length;
}

INLINE int32_t rt_len(const String *s)
{
    string_release(s);
    return s->length;
}

INLINE int32_t rt_only_character(const String *s)
{
    int32_t length = rt_len(s);
    return length == 0 ? -1 : s->text[0] + (length - 1) * 256;
}

INLINE int32_t rt_character_at(const String *s, int32_t position)
{
    // The machine would make the character a temporary and drop it again, which leaves no trace
    // unless string space is full.
    if (LIKELY(position > 0 && rt.string_free > rt.string_floor))
        return position <= s->length ? s->text[position - 1] : -1;
    return rt_only_character(rt_mid(s, position, 1));
}

INLINE int32_t rt_character_asc(int32_t code)
{
    if (!LIKELY(code >= 0))
        rt_fail(ERROR_ILLEGAL_CALL);
    return code & 255;
}

INLINE int32_t rt_asc(const String *s)
{
    return rt_character_asc(rt_only_character(s));
}

INLINE void rt_assign_character(String *variable, int32_t code)
{
    if (!LIKELY(code >= 0 && variable->buffer && rt.string_free > rt.string_floor)) {
        rt_assign(variable, string_from_character(code));
        return;
    }
    uint8_t *buffer = variable->buffer;
    *variable = (String){buffer, 1, string_take_space(1), buffer};
    buffer[0] = (uint8_t)code;
}

INLINE void rt_append_character(String *variable, int32_t code)
{
    // On the machine the character takes a byte of its own first, which the result buries.
    int32_t length = variable->length + 1;
    if (!LIKELY(code >= 0 && string_can_grow(variable, length + 1))) {
        rt_assign_concat(variable, variable, string_from_character(code));
        return;
    }
    uint8_t *buffer = variable->buffer;
    *variable = (String){buffer, length, string_take_space(length + 1), buffer};
    buffer[length - 1] = (uint8_t)code;
}

#endif
