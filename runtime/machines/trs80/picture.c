// The TRS-80's screen as pixels. A screen of blocks alone is 128x48, a pixel for each block.
// One with letters on it is 384x192, the dots from which the machine drew them.
#include "runtime/machines/trs80/trs80.h"

#include <string.h>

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

// A row of a cell's dots, with the leftmost in bit 0.
static int dots_of(int code, int y)
{
    enum { BLOCK_DOTS = DOTS_ACROSS / BLOCKS_ACROSS, LEFT_BLOCK = (1 << BLOCK_DOTS) - 1 };
    if (code >= TRS80_FIRST_BLOCK) {
        int blocks = code >> y * BLOCKS_DOWN / DOTS_DOWN * BLOCKS_ACROSS;
        return (blocks & 1 ? LEFT_BLOCK : 0) | (blocks & 2 ? LEFT_BLOCK << BLOCK_DOTS : 0);
    }
    int dots = 0;
    for (int x = 0; x < TRS80_GLYPH_WIDTH; x++)
        dots |= trs80_glyph_dot(code, x, y - TOP_MARGIN) << x;
    return dots;
}

// `column` counts cells as wide as those shown.
static void draw_code(Picture *picture, int column, int row, int code)
{
    int width = picture->width / TRS80_COLUMNS << trs80.shows_wide;
    int height = picture->height / TRS80_ROWS;
    uint8_t *pixels = picture->pixels + row * height * picture->width + column * width;
    for (int y = 0; y < height; y++, pixels += picture->width) {
        int dots = dots_of(code, y * DOTS_DOWN / height);
        for (int x = 0; dots && x < width; x++)
            pixels[x] |= dots >> x * DOTS_ACROSS / width & 1;
    }
}

static void draw_screen(Picture *picture, bool fine)
{
    picture->width = TRS80_COLUMNS * (fine ? DOTS_ACROSS : BLOCKS_ACROSS);
    picture->height = TRS80_ROWS * (fine ? DOTS_DOWN : BLOCKS_DOWN);
    picture->palette[0] = 0x000000;
    picture->palette[1] = 0xE8F0FF;
    memset(picture->pixels, 0, (size_t)picture->width * picture->height);
    for (int cell = 0; cell < TRS80_CELLS; cell += 1 + trs80.shows_wide) {
        int row = cell / TRS80_COLUMNS;
        int column = cell % TRS80_COLUMNS;
        if (shown_code(row, column) != ' ')
            draw_code(picture, column >> trs80.shows_wide, row, shown_code(row, column));
    }
}

void trs80_read_picture(Picture *picture)
{
    draw_screen(picture, shows_letters());
}

static int code_of(uint32_t character)
{
    for (int code = ' '; code < '`'; code++)
        if (trs80_look(code) == character || (uint32_t)code == character)
            return code;
    return '?';
}

void trs80_draw_cell(Picture *picture, int column, int row, uint32_t character, bool with_cursor)
{
    if (picture->width != TRS80_COLUMNS * DOTS_ACROSS)
        draw_screen(picture, true);
    int width = DOTS_ACROSS << trs80.shows_wide;
    for (int y = row * DOTS_DOWN; y < (row + 1) * DOTS_DOWN; y++)
        memset(picture->pixels + y * picture->width + column * width, 0, width);
    draw_code(picture, column, row, code_of(character));
    if (with_cursor)
        draw_code(picture, column, row, '_');
}
