// The statements and functions that reach the PC's screen. An optional argument may be OMITTED.
// A point is three arguments: how it was written (0 plain, 1 with STEP, 2 not at all), x and y.
// An array is four: its cells, their size in bytes, the offset of an element, and its type.
#pragma once

#include "runtime/core/program.h"

void pc_screen(int32_t number, int32_t burst, int32_t active, int32_t visible);
void pc_width(int32_t columns, int32_t rows);
void pc_pcopy(int32_t from, int32_t to);
void pc_cls(int32_t what);

void pc_color(int32_t first, int32_t second, int32_t border);
void pc_palette_reset(void);
void pc_palette(int32_t attribute, int32_t colour);
void pc_palette_using(void *cells, int32_t size, int32_t offset, int32_t type);

void pc_locate(int32_t row, int32_t column, int32_t cursor, int32_t start, int32_t stop);
int32_t pc_csrlin(void);
int32_t pc_screen_cell(int32_t row, int32_t column, int32_t wants_attribute);
void pc_view_print(int32_t top, int32_t bottom);
// 0 is KEY OFF, 1 KEY ON and 2 KEY LIST.
void pc_key_show(int32_t how);

void pc_view_reset(void);
void pc_view(int32_t is_screen, int32_t how1, double x1, double y1, int32_t how2, double x2,
             double y2, int32_t fill, int32_t border);
void pc_window_reset(void);
void pc_window(int32_t is_screen, int32_t how1, double x1, double y1, int32_t how2, double x2,
               double y2);
double pc_pmap(double value, int32_t which);
int32_t pc_point(double x, double y);
int32_t pc_point_whole(int32_t x, int32_t y);
double pc_last_point(int32_t which);

void pc_pset(int32_t how, double x, double y, int32_t colour);
void pc_pset_whole(int32_t x, int32_t y, int32_t colour);
void pc_preset(int32_t how, double x, double y, int32_t colour);
// `box` is 1 for B and 2 for BF.
void pc_line(int32_t how1, double x1, double y1, int32_t how2, double x2, double y2, int32_t colour,
             int32_t box, int32_t style);
void pc_circle(int32_t how, double x, double y, double radius, int32_t colour, double start,
               double end, double aspect);
void pc_paint(int32_t how, double x, double y, int32_t colour, int32_t border);
void pc_paint_tile(int32_t how, double x, double y, const String *tile, int32_t border);
void pc_paint_tile_over(int32_t how, double x, double y, const String *tile, int32_t border,
                        const String *background);
void pc_draw(const String *text);

void pc_get_image(int32_t how1, double x1, double y1, int32_t how2, double x2, double y2,
                  void *cells, int32_t size, int32_t offset, int32_t type);
// `verb` is 0 XOR, 1 PSET, 2 PRESET, 3 AND or 4 OR.
void pc_put_image(int32_t how, double x, double y, void *cells, int32_t size, int32_t offset,
                  int32_t type, int32_t verb);
