// Numbers to and from their bytes, lowest first, and their digits in other bases.
#include "runtime/runtime.h"

#include <stdio.h>

typedef union {
    float value;
    uint32_t bits;
} FloatBits;

static const String *from_bits(uint64_t bits, int size)
{
    uint8_t bytes[sizeof bits];
    for (int i = 0; i < size; i++)
        bytes[i] = (uint8_t)(bits >> 8 * i);
    return string_from_bytes(bytes, size);
}

static uint64_t to_bits(const String *s, int size)
{
    if (rt_len(s) < size)
        rt_fail(ERROR_ILLEGAL_CALL);
    uint64_t bits = 0;
    for (int i = 0; i < size; i++)
        bits |= (uint64_t)s->text[i] << 8 * i;
    return bits;
}

const String *rt_mki(int32_t n)
{
    return from_bits((uint32_t)n, 2);
}

const String *rt_mkl(int32_t n)
{
    return from_bits((uint32_t)n, 4);
}

int32_t rt_cvi(const String *s)
{
    return (int16_t)to_bits(s, 2);
}

int32_t rt_cvl(const String *s)
{
    return (int32_t)to_bits(s, 4);
}

const String *rt_mks(double x)
{
    return from_bits(single_pack(single_fit(x)), 4);
}

const String *rt_mkd(Double x)
{
    return from_bits(x, 8);
}

double rt_cvs(const String *s)
{
    return single_unpack((uint32_t)to_bits(s, 4));
}

Double rt_cvd(const String *s)
{
    Double x = to_bits(s, 8);
    return x >> 56 ? x : 0; // no exponent means zero
}

const String *rt_mkd_from_real(double x)
{
    return rt_mkd(double_from_real(x));
}

double rt_cvd_to_real(const String *s)
{
    return double_to_real(rt_cvd(s));
}

const String *rt_mks_ieee(double x)
{
    return from_bits((FloatBits){.value = (float)x}.bits, 4);
}

const String *rt_mkd_ieee(double x)
{
    return from_bits(BITS_OF(x), 8);
}

double rt_cvs_ieee(const String *s)
{
    return real_fit((FloatBits){.bits = (uint32_t)to_bits(s, 4)}.value);
}

double rt_cvd_ieee(const String *s)
{
    return real_fit((DoubleBits){.bits = to_bits(s, 8)}.value);
}

static int32_t as_word(int32_t n)
{
    if (n < INT16_MIN || n > UINT16_MAX)
        rt_fail(ERROR_OVERFLOW);
    return (uint16_t)n;
}

const String *rt_hex_word(int32_t n)
{
    return rt_hex_long(as_word(n));
}

const String *rt_oct_word(int32_t n)
{
    return rt_oct_long(as_word(n));
}

const String *rt_hex_long(int32_t n)
{
    char text[sizeof "FFFFFFFF"];
    return string_from_bytes(text, snprintf(text, sizeof text, "%X", (unsigned)n));
}

const String *rt_oct_long(int32_t n)
{
    char text[sizeof "37777777777"];
    return string_from_bytes(text, snprintf(text, sizeof text, "%o", (unsigned)n));
}
