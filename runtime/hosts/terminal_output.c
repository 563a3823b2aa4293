// Draws on a terminal by sending only the cells that changed.
#include "runtime/hosts/terminal_output.h"

#include "runtime/base/text.h"
#include "runtime/hosts/characters.h"

#include <string.h>

// A terminal that knows synchronized output shows a frame only when it is whole.
#define BEGIN_FRAME "\x1b[?2026h\x1b[?25l"
#define END_FRAME "\x1b[?2026l"
#define SHOW_CURSOR "\x1b[?25h"
#define CLEAR_WINDOW "\x1b[2J"
#define FAINT "\x1b[2m"
#define PLAIN "\x1b[m"

void canvas_clear(Canvas *canvas, int columns, int rows)
{
    canvas->columns = columns < CANVAS_MAX_COLUMNS ? columns : CANVAS_MAX_COLUMNS;
    canvas->rows = rows < CANVAS_MAX_ROWS ? rows : CANVAS_MAX_ROWS;
    canvas->cursor_shown = false;
    for (int row = 0; row < canvas->rows; row++) {
        for (int column = 0; column < canvas->columns; column++)
            canvas->cells[row][column] = ' ';
    }
}

void canvas_put(Canvas *canvas, int column, int row, uint32_t cell)
{
    if (column >= 0 && column < canvas->columns && row >= 0 && row < canvas->rows)
        canvas->cells[row][column] = character_is_control(cell & ~CELL_FAINT) ? '?' : cell;
}

static bool look_alike(const Canvas *one, const Canvas *other)
{
    if (one->cursor_shown != other->cursor_shown)
        return false;
    if (one->cursor_shown &&
        (one->cursor_column != other->cursor_column || one->cursor_row != other->cursor_row))
        return false;
    for (int row = 0; row < one->rows; row++) {
        if (memcmp(one->cells[row], other->cells[row], one->columns * sizeof(uint32_t)) != 0)
            return false;
    }
    return true;
}

static void move_cursor(int column, int row, FILE *out)
{
    fprintf(out, "\x1b[%d;%dH", row + 1, column + 1);
}

static void update_row(Canvas *shown, const Canvas *wanted, int row, FILE *out)
{
    int cursor = -1;
    bool faint = false;
    for (int column = 0; column < wanted->columns; column++) {
        uint32_t cell = wanted->cells[row][column];
        if (cell == shown->cells[row][column])
            continue;
        shown->cells[row][column] = cell;
        if (cursor != column)
            move_cursor(column, row, out);
        if (faint != (cell >= CELL_FAINT))
            fputs(faint ? PLAIN : FAINT, out);
        faint = cell >= CELL_FAINT;
        uint32_t character = cell & ~CELL_FAINT;
        utf8_put(character, out);
        // Terminals disagree about the width of anything but ASCII.
        cursor = character < 0x80 ? column + 1 : -1;
    }
    if (faint)
        fputs(PLAIN, out);
}

void canvas_update(Canvas *shown, const Canvas *wanted, FILE *out)
{
    bool resized = shown->columns != wanted->columns || shown->rows != wanted->rows;
    if (!resized && look_alike(shown, wanted))
        return;
    fputs(BEGIN_FRAME, out);
    if (resized) {
        fputs(CLEAR_WINDOW, out);
        canvas_clear(shown, wanted->columns, wanted->rows);
    }
    for (int row = 0; row < wanted->rows; row++)
        update_row(shown, wanted, row, out);
    shown->cursor_shown = wanted->cursor_shown;
    shown->cursor_column = wanted->cursor_column;
    shown->cursor_row = wanted->cursor_row;
    if (wanted->cursor_shown) {
        move_cursor(wanted->cursor_column, wanted->cursor_row, out);
        fputs(SHOW_CURSOR, out);
    }
    fputs(END_FRAME, out);
}
