// Draws on a terminal by sending only the cells that changed.
#include "runtime/hosts/terminal_output.h"

#include "runtime/base/text.h"
#include "runtime/hosts/characters.h"
#include "runtime/hosts/colours.h"

#include <string.h>

// A terminal that knows synchronized output shows a frame only when it is whole.
#define BEGIN_FRAME "\x1b[?2026h\x1b[?25l"
#define END_FRAME "\x1b[?2026l"
#define SHOW_CURSOR "\x1b[?25h"
#define CLEAR_WINDOW "\x1b[2J"
#define FAINT "\x1b[2m"
#define NOT_FAINT "\x1b[22m"
#define PLAIN "\x1b[m"

enum { COLOURED = 1 << 24, SET_INK = 38, SET_PAPER = 48 };

void canvas_clear(Canvas *canvas, int columns, int rows)
{
    canvas->columns = columns < CANVAS_MAX_COLUMNS ? columns : CANVAS_MAX_COLUMNS;
    canvas->rows = rows < CANVAS_MAX_ROWS ? rows : CANVAS_MAX_ROWS;
    canvas->cursor_shown = false;
    for (int row = 0; row < canvas->rows; row++) {
        for (int column = 0; column < canvas->columns; column++)
            canvas->cells[row][column] = ' ';
        memset(canvas->colours[row], 0, canvas->columns * sizeof(Colours));
    }
}

static bool contains(const Canvas *canvas, int column, int row)
{
    return column >= 0 && column < canvas->columns && row >= 0 && row < canvas->rows;
}

void canvas_colour(Canvas *canvas, int column, int row, uint32_t ink, uint32_t paper)
{
    if (contains(canvas, column, row))
        canvas->colours[row][column] = (Colours){COLOURED | ink, COLOURED | paper};
}

void canvas_put(Canvas *canvas, int column, int row, uint32_t cell)
{
    if (contains(canvas, column, row))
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
        if (memcmp(one->cells[row], other->cells[row], one->columns * sizeof(uint32_t)) != 0 ||
            memcmp(one->colours[row], other->colours[row], one->columns * sizeof(Colours)) != 0)
            return false;
    }
    return true;
}

static void move_cursor(int column, int row, FILE *out)
{
    fprintf(out, "\x1b[%d;%dH", row + 1, column + 1);
}

// The levels of the 256-colour cube are 0, 95, 135, 175, 215 and 255.
static int cube_level(int value)
{
    return value < 48 ? 0 : value < 115 ? 1 : (value - 35) / 40;
}

// The first 16 are left out, since a terminal's theme may change them.
static int nearest_of_256(int red, int green, int blue)
{
    enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232, DARKEST = 8, LIGHTEST = 238, GREY_STEP = 10 };
    if (red == green && green == blue && red >= DARKEST && red <= LIGHTEST)
        return FIRST_GREY + (red - DARKEST + GREY_STEP / 2) / GREY_STEP;
    return FIRST_OF_CUBE + 36 * cube_level(red) + 6 * cube_level(green) + cube_level(blue);
}

static void set_colour(const Canvas *shown, int command, uint32_t colour, FILE *out)
{
    int red = colour_red(colour);
    int green = colour_green(colour);
    int blue = colour_blue(colour);
    if (!colour)
        fprintf(out, "\x1b[%dm", command + 1);
    else if (shown->has_true_colour)
        fprintf(out, "\x1b[%d;2;%d;%d;%dm", command, red, green, blue);
    else
        fprintf(out, "\x1b[%d;5;%dm", command, nearest_of_256(red, green, blue));
}

static void update_row(Canvas *shown, const Canvas *wanted, int row, FILE *out)
{
    int cursor = -1;
    bool faint = false;
    Colours pen = {0};
    for (int column = 0; column < wanted->columns; column++) {
        uint32_t cell = wanted->cells[row][column];
        Colours colours = wanted->colours[row][column];
        Colours *old = &shown->colours[row][column];
        if (cell == shown->cells[row][column] && colours.ink == old->ink &&
            colours.paper == old->paper)
            continue;
        shown->cells[row][column] = cell;
        *old = colours;
        if (cursor != column)
            move_cursor(column, row, out);
        if (faint != (cell >= CELL_FAINT))
            fputs(faint ? NOT_FAINT : FAINT, out);
        faint = cell >= CELL_FAINT;
        if (pen.ink != colours.ink)
            set_colour(shown, SET_INK, colours.ink, out);
        if (pen.paper != colours.paper)
            set_colour(shown, SET_PAPER, colours.paper, out);
        pen = colours;
        uint32_t character = cell & ~CELL_FAINT;
        utf8_put(character, out);
        // Terminals disagree about the width of anything but ASCII.
        cursor = character < 0x80 ? column + 1 : -1;
    }
    if (faint || pen.ink)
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
