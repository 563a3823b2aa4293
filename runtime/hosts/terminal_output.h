// A canvas of cells as large as the terminal's window, and the bytes that bring a window up to
// date.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// Of a larger window, only this much is used.
enum { CANVAS_MAX_COLUMNS = 320, CANVAS_MAX_ROWS = 100 };

// A cell is a character, to which this may be added.
enum { CELL_FAINT = 1 << 24 };

// Each is 0 for the terminal's own, or 0xRRGGBB and a mark above it.
typedef struct {
    uint32_t ink, paper;
} Colours;

typedef struct {
    int left, top, columns, rows;
} Area;

typedef struct {
    bool has_true_colour; // of the canvas that is shown; else the terminal has 256 colours
    int columns, rows;
    int cursor_column, cursor_row;
    bool cursor_shown;
    uint32_t cells[CANVAS_MAX_ROWS][CANVAS_MAX_COLUMNS];
    Colours colours[CANVAS_MAX_ROWS][CANVAS_MAX_COLUMNS];
} Canvas;

// Gives a canvas its size, and fills it with spaces.
void canvas_clear(Canvas *canvas, int columns, int rows);

// Ignores a place outside the canvas. A control character becomes `?`.
void canvas_put(Canvas *canvas, int column, int row, uint32_t cell);
void canvas_colour(Canvas *canvas, int column, int row, uint32_t ink, uint32_t paper);

// Writes what turns `shown` into `wanted`, which is nothing if they are alike, and updates `shown`.
// If their sizes differ, it clears the window first.
void canvas_update(Canvas *shown, const Canvas *wanted, FILE *out);
