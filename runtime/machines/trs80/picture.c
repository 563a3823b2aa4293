// The TRS-80's screen as pixels. A screen of blocks alone is 128x48, a pixel for each block.
// One with letters on it is 384x192, the dots from which the machine drew them.
#include "runtime/machines/trs80/trs80.h"

enum { BLOCKS_ACROSS = 2, BLOCKS_DOWN = 3, DOTS_ACROSS = 6, DOTS_DOWN = 12, TOP_MARGIN = 2 };

static int shown_code(int row, int column)
{
    return trs80
        .memory[TRS80_VIDEO + row * TRS80_COLUMNS + (trs80.shows_wide ? column & ~1 : column)];
}

static bool shows_letters(void)
{
    for (int cell = 0; cell < TRS80_CELLS; cell++) {
        int code = shown_code(cell / TRS80_COLUMNS, cell % TRS80_COLUMNS);
        if (code != ' ' && code < TRS80_FIRST_BLOCK)
            return true;
    }
    return false;
}

static bool is_lit(int x, int y)
{
    int code = shown_code(y / DOTS_DOWN, x / DOTS_ACROSS);
    int dot_x = (x >> trs80.shows_wide) % DOTS_ACROSS;
    int dot_y = y % DOTS_DOWN;
    if (code < TRS80_FIRST_BLOCK)
        return trs80_glyph_dot(code, dot_x, dot_y - TOP_MARGIN);
    int block =
        dot_y * BLOCKS_DOWN / DOTS_DOWN * BLOCKS_ACROSS + dot_x * BLOCKS_ACROSS / DOTS_ACROSS;
    return code >> block & 1;
}

void trs80_read_picture(Picture *picture)
{
    bool fine = shows_letters();
    int step_x = fine ? 1 : DOTS_ACROSS / BLOCKS_ACROSS;
    int step_y = fine ? 1 : DOTS_DOWN / BLOCKS_DOWN;
    picture->width = TRS80_COLUMNS * DOTS_ACROSS / step_x;
    picture->height = TRS80_ROWS * DOTS_DOWN / step_y;
    picture->palette[0] = 0x000000;
    picture->palette[1] = 0xE8F0FF;
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            picture->pixels[y * picture->width + x] = is_lit(x * step_x, y * step_y);
}
