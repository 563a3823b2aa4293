// The TRS-80's screen driver: characters, control codes, wrapping and scrolling.
#include "runtime/core/transcript.h"
#include "runtime/machines/trs80/trs80.h"

#include <string.h>

enum {
    BACKSPACE = 8,
    LINE_FEED = 10,
    CARRIAGE_RETURN = 13,
    CURSOR_ON = 14,
    CURSOR_OFF = 15,
    WIDE = 23,
    LEFT = 24,
    RIGHT = 25,
    DOWN = 26,
    UP = 27,
    HOME = 28,
    ROW_START = 29,
    ERASE_ROW = 30,
    ERASE_SCREEN = 31,
    FIRST_SPACES = 192, // the code less this is a count of spaces
};

// Microseconds.
enum { CHARACTER_COST = 560, ERASED_CELL_COST = 20, SCROLL_COST = 11400, SPACE_RUN_COST = 110 };

// For each code that PRINT shows: what it stores, and how that looks.
static uint8_t printed[FIRST_SPACES];
static uint32_t looks[FIRST_SPACES];

static int without_lower_case(int code)
{
    return code >= '`' && code < TRS80_FIRST_BLOCK ? code - ('a' - 'A') : code;
}

static uint32_t block_look(int blocks)
{
    // Unicode's sextants leave out the four that it had already.
    enum { LEFT_HALF = 21, FIRST_SEXTANT = 0x1FB00 };
    if (blocks % LEFT_HALF == 0)
        return U" ▌▐█"[blocks / LEFT_HALF];
    return FIRST_SEXTANT + blocks - 1 - blocks / LEFT_HALF;
}

uint32_t trs80_look(int code)
{
    code = without_lower_case(code);
    if (code >= TRS80_FIRST_BLOCK)
        return block_look(code - TRS80_FIRST_BLOCK);
    return code >= '[' && code <= '^' ? U"↑↓←→"[code - '['] : (uint32_t)code;
}

void trs80_screen_start(void)
{
    for (int code = ' '; code < FIRST_SPACES; code++) {
        printed[code] = (uint8_t)without_lower_case(code);
        looks[code] = trs80_look(code);
    }
}

static uint8_t *video(void)
{
    return trs80.memory + TRS80_VIDEO;
}

static int cell_step(void)
{
    return trs80.prints_wide ? 2 : 1;
}

int trs80_column(void)
{
    return (trs80.cursor & (TRS80_COLUMNS - 1)) >> trs80.prints_wide;
}

void trs80_store_video(int cell, int code)
{
    enum { BIT_5 = 32, BIT_6 = 64, BIT_7 = 128 };
    video()[cell] = (uint8_t)(code & (BIT_5 | BIT_7) ? code & ~BIT_6 : code | BIT_6);
}

static int erase_up_to(int end)
{
    memset(video() + trs80.cursor, ' ', end - trs80.cursor);
    return (end - trs80.cursor) * ERASED_CELL_COST;
}

static int row_start(void)
{
    return trs80.cursor & -TRS80_COLUMNS;
}

// After the cursor has passed the end of a row.
static int enter_row(void)
{
    int cost = 0;
    if (trs80.cursor >= TRS80_CELLS) {
        memmove(video(), video() + TRS80_COLUMNS, TRS80_CELLS - TRS80_COLUMNS);
        trs80.cursor = TRS80_CELLS - TRS80_COLUMNS;
        cost = SCROLL_COST + erase_up_to(TRS80_CELLS);
    }
    transcript_end_line(trs80.cursor / TRS80_COLUMNS);
    return cost;
}

static int end_line(void)
{
    trs80.cursor = row_start() + TRS80_COLUMNS;
    int cost = enter_row();
    return cost > 0 ? cost : erase_up_to(trs80.cursor + TRS80_COLUMNS);
}

static void move_in_row(int cells)
{
    trs80.cursor = row_start() + ((trs80.cursor + cells) & (TRS80_COLUMNS - 1));
}

static void move_on_screen(int cells)
{
    trs80.cursor = (trs80.cursor + cells) & (TRS80_CELLS - 1);
}

static void set_wide(bool wide, int cursor)
{
    trs80.prints_wide = trs80.shows_wide = wide;
    trs80.cursor = cursor & (TRS80_CELLS - 1);
}

static void obey_move(int code)
{
    if (code == LEFT || code == RIGHT)
        move_in_row(code == LEFT ? -cell_step() : 1);
    else if (code == DOWN || code == UP)
        move_on_screen(code == DOWN ? TRS80_COLUMNS : -TRS80_COLUMNS);
    else if (code == ROW_START)
        trs80.cursor = row_start();
    else if (code == HOME)
        set_wide(false, 0);
    else if (code == WIDE)
        set_wide(true, (trs80.cursor + 1) & ~1);
}

static int obey(int code)
{
    if (code >= LINE_FEED && code <= CARRIAGE_RETURN)
        return end_line();
    if (code == ERASE_ROW || code == ERASE_SCREEN)
        return erase_up_to(code == ERASE_ROW ? row_start() + TRS80_COLUMNS : TRS80_CELLS);
    if (code == BACKSPACE) {
        move_on_screen(-cell_step());
        video()[trs80.cursor] = ' ';
        transcript_rub_out();
    } else if (code == CURSOR_ON || code == CURSOR_OFF) {
        trs80.cursor_shown = code == CURSOR_ON;
    } else {
        obey_move(code);
    }
    return 0;
}

// Shows characters up to the end of the row or the first control code. Returns how many.
static int show(const uint8_t *text, int length, int *cost)
{
    int step = cell_step();
    int row_end = row_start() + TRS80_COLUMNS;
    int cursor = trs80.cursor;
    uint8_t *cells = video();
    int count = 0;
    for (; count < length && cursor < row_end; count++, cursor += step) {
        if (text[count] < ' ' || text[count] >= FIRST_SPACES)
            break;
        cells[cursor] = printed[text[count]];
    }
    transcript_put(trs80.cursor / TRS80_COLUMNS, trs80_column(), text, count, looks);
    trs80.cursor = cursor;
    if (cursor >= row_end)
        *cost += enter_row();
    return count;
}

int trs80_write(const uint8_t *text, int length)
{
    int cost = length * CHARACTER_COST;
    for (int at = 0; at < length;) {
        if (text[at] < ' ') {
            cost += obey(text[at++]);
        } else if (text[at] >= FIRST_SPACES) {
            for (int spaces = text[at++] - FIRST_SPACES; spaces > 0;
                 spaces--, cost += SPACE_RUN_COST)
                show((const uint8_t *)" ", 1, &cost);
        } else {
            at += show(text + at, length - at, &cost);
        }
    }
    return cost;
}

void trs80_read_text(TextScreen *screen)
{
    screen->cell_width = trs80.shows_wide ? 2 : 1;
    screen->columns = TRS80_COLUMNS / screen->cell_width;
    screen->rows = TRS80_ROWS;
    screen->cursor_column = trs80.cursor % TRS80_COLUMNS / screen->cell_width;
    screen->cursor_row = trs80.cursor / TRS80_COLUMNS;
    screen->cursor_shown = trs80.cursor_shown;
    for (int cell = 0; cell < TRS80_CELLS; cell += screen->cell_width)
        screen->cells[cell / TRS80_COLUMNS][cell % TRS80_COLUMNS / screen->cell_width] =
            looks[video()[cell]];
}
