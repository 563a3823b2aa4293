// Strings. Their text lies in buffers of their own, where it can grow in place and be sliced
// without a copy. The machine's string space is kept as an account: it fills downward and is
// compacted when full, so a listing runs out of it, pauses and finds its strings where the original
// would have. A roomy language keeps no such account, and its strings may take 256 MB in all.
//
// A string value points to a String: a variable, a literal or a temporary. Temporaries form a
// stack, and a function releases those among its arguments.
#pragma once

#include "runtime/core/program.h"
#include "runtime/numbers/number.h"

void rt_assign(String *variable, const String *value);
const String *rt_concat(const String *a, const String *b);
int32_t rt_compare(const String *a, const String *b);

int32_t rt_len(const String *s);
int32_t rt_asc(const String *s);
Number rt_val(const String *s);
const String *rt_chr(int32_t code);
const String *rt_left(const String *s, int32_t count);
const String *rt_right(const String *s, int32_t count);
const String *rt_mid(const String *s, int32_t start, int32_t count);
const String *rt_mid_to_end(const String *s, int32_t start);
const String *rt_repeat(int32_t count, int32_t code);
const String *rt_repeat_first(int32_t count, const String *s);
const String *rt_str_single(double x);
const String *rt_str_number(Number x);
int32_t rt_fre_string(const String *s);
const String *rt_spaces(int32_t count);
int32_t rt_instr(const String *s, const String *wanted);
int32_t rt_instr_from(int32_t start, const String *s, const String *wanted);
const String *rt_upper_case(const String *s);
const String *rt_lower_case(const String *s);
const String *rt_trim_left(const String *s);
const String *rt_trim_right(const String *s);

// A `place` and its `size` are a variable's bytes, or with this size, a String.
enum { SIZE_OF_STRING = -1 };

// MID$ as a statement.
void rt_replace(void *place, int32_t size, int32_t start, int32_t count, const String *value);
void rt_replace_to_end(void *place, int32_t size, int32_t start, const String *value);
// This also assigns to a fixed string.
void rt_lset(void *place, int32_t size, const String *value);
void rt_rset(void *place, int32_t size, const String *value);
void rt_lset_record(void *place, int32_t size, void *from, int32_t from_size);
// Places of different sizes must both hold text.
void rt_swap(void *a, int32_t a_size, void *b, int32_t b_size);
const String *rt_fixed_load(void *place, int32_t size);
void rt_copy_bytes(void *to, void *from, int32_t size);

// For code that tests one character. Both give its code, -1 for "", and more than 255 for a
// longer string. The first is MID$(s, position, 1), where `s` is no temporary.
int32_t rt_character_at(const String *s, int32_t position);
int32_t rt_only_character(const String *s);
// ASC of such a code.
int32_t rt_character_asc(int32_t code);

// Assignments that need no temporary. A code is as above, and at most 255.
void rt_assign_concat(String *variable, const String *a, const String *b);
void rt_assign_character(String *variable, int32_t code);
void rt_append_character(String *variable, int32_t code);
void rt_prepend_character(String *variable, int32_t code);

// The runtime's own tools.

const String *string_from_bytes(const void *bytes, int32_t length);
const String *string_from_character(int32_t code);
// Gives back a variable's buffer, and leaves it empty.
void string_free(String *s);
// Pops `s` if it is a temporary. Its text stays readable until the next string is made.
void string_release(const String *s);
// Takes bytes of string space, and returns their address.
int32_t string_take_space(int32_t length);
COLD void string_make_room(int32_t length);
// Whether a variable's text is in its own buffer, and string space has this many bytes to spare.
bool string_can_grow(const String *variable, int32_t bytes);
