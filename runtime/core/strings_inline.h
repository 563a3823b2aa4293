// The string operations that cost less than a call.
#pragma once

#include "runtime/core/errors.h"
#include "runtime/core/strings.h"

#ifndef __TINYC__

#define IS_TEMPORARY(s) ((uintptr_t)(s) - (uintptr_t)rt.temporaries < sizeof rt.temporaries)

INLINE String *string_new(int32_t length)
{
    if (!LIKELY(rt.string_free - length >= rt.string_floor))
        string_make_room(length);
    rt.string_free -= length;
    String *s = &rt.temporaries[rt.temporary_count++];
    *s = (String){length, rt.string_free + 1};
    return s;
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
    return length == 0 ? -1 : rt_memory[s->address] + (length - 1) * 256;
}

INLINE int32_t rt_character_at(const String *s, int32_t position)
{
    // The machine would make the character a temporary and drop it again, which leaves no trace
    // unless string space is full or `s` is a temporary that it buries.
    bool inside = (uint32_t)position - 1 < (uint32_t)s->length;
    if (LIKELY(inside && rt.string_free > rt.string_floor && !IS_TEMPORARY(s)))
        return rt_memory[s->address + position - 1];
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

INLINE const String *rt_chr(int32_t code)
{
    String *s = string_new(1);
    rt_memory[s->address] = (uint8_t)code;
    return s;
}

#endif
