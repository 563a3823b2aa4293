// PRINT and PRINT USING, an item at a time.
#pragma once

#include "runtime/core/program.h"
#include "runtime/numbers/number.h"

void rt_print_string(const String *s);
void rt_print_single(double x);
void rt_print_number(Number x);
void rt_print_comma(void);
void rt_print_tab(int32_t column);
void rt_print_spaces(int32_t count);
void rt_print_line_end(void);
int32_t rt_pos(void);

void rt_write_string(const String *s);
// Takes what STR$ gives.
void rt_write_single(double x);
void rt_write_number(Number x);
void rt_write_comma(void);

void rt_using_start(const String *s);
void rt_using_string(const String *s);
void rt_using_long(int32_t n);
void rt_using_single(double x);
void rt_using_number(Number x);
void rt_using_finish(void);

// Where the items go. An error also selects the screen.
void rt_select_screen(void);
void rt_select_printer(void);
