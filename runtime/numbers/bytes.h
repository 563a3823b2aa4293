// Numbers as strings: their stored bytes, for MKI$, CVI and kin; and HEX$ and OCT$.
#pragma once

#include "runtime/core/program.h"
#include "runtime/numbers/double.h"

const String *rt_mki(int32_t n);
const String *rt_mkl(int32_t n);
int32_t rt_cvi(const String *s);
int32_t rt_cvl(const String *s);

// Microsoft's binary format.
const String *rt_mks(double x);
const String *rt_mkd(Double x);
double rt_cvs(const String *s);
Double rt_cvd(const String *s);
// The same for an IEEE double: MKDMBF$ and CVDMBF.
const String *rt_mkd_from_real(double x);
double rt_cvd_to_real(const String *s);

const String *rt_mks_ieee(double x);
const String *rt_mkd_ieee(double x);
double rt_cvs_ieee(const String *s);
double rt_cvd_ieee(const String *s);

// A word may be given with a sign or without.
const String *rt_hex_word(int32_t n);
const String *rt_oct_word(int32_t n);
const String *rt_hex_long(int32_t n);
const String *rt_oct_long(int32_t n);
