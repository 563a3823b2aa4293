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

typedef struct {
    int columns, rows;
    int cursor_column, cursor_row;
    bool cursor_shown;
    uint32_t cells[CANVAS_MAX_ROWS][CANVAS_MAX_COLUMNS];
} Canvas;

// Gives a canvas its size, and fills it with spaces.
void canvas_clear(Canvas *canvas, int columns, int rows);

// Ignores a place outside the canvas. A control character becomes `?`.
void canvas_put(Canvas *canvas, int column, int row, uint32_t cell);

// Writes what turns `shown` into `wanted`, which is nothing if they are alike, and updates `shown`.
// If their sizes differ, it clears the window first.
void canvas_update(Canvas *shown, const Canvas *wanted, FILE *out);
