// INPUT, which splits its text into items as READ does.
//
// For each variable: move to the next item, take it as a number or a string, store it, and then
// check what follows it.
#pragma once

#include "runtime/core/program.h"
#include "runtime/numbers/number.h"

// Prints `? ` and waits for a line.
void rt_input_start(void);
enum { INPUT_ADDS_MARK = 1, INPUT_STAYS_ON_ROW = 2 };
// The same with these flags, for variables with these suffixes. False after a complaint about the
// line, when the whole statement starts again.
int32_t rt_input_line(int32_t flags, const String *suffixes);
const String *rt_line_input(int32_t flags);
// For a bare RANDOMIZE.
int32_t rt_ask_seed(void);
// False after an empty line, which leaves the remaining variables as they are.
int32_t rt_input_item(void);
// False after `?REDO`, when the whole statement starts again.
int32_t rt_input_check(void);
void rt_input_finish(void);

Number rt_item_number(int32_t as_double);
const String *rt_item_string(void);
