// The visible page, as text and as pixels.
#include "runtime/machines/pc/charset.h"
#include "runtime/machines/pc/video/card.h"

#include <string.h>

// Microseconds that each stays on, and then off.
enum { CURSOR_BLINK = 114000, TEXT_BLINK = 228000 };

enum { FULL_BLOCK = 219, BLINKS = 128 };

void video_draw_glyph(uint8_t *corner, int width, int code, int ink, int paper)
{
    int height = video.cell_height;
    const uint8_t *rows = pc_glyph(code, height);
    Octet blank = (uint8_t)paper * EACH_PIXEL;
    for (int y = 0; y < height; y++, corner += width)
        octet_write(corner, blank ^ octet_from_bits(rows[y]) * (uint8_t)(ink ^ paper));
}

static int corner_offset(int width, int row, int column)
{
    return row * video.cell_height * width + column * CELL_WIDTH;
}

static bool is_plain(const uint8_t *corner)
{
    for (int y = 0; y < video.cell_height; y++)
        if (octet_read(corner + y * video.mode->width) != *corner * EACH_PIXEL)
            return false;
    return true;
}

int video_code_at(int page, int row, int column)
{
    int code = *video_cell(page, row, column);
    if (!video_is_graphics() || code == ' ')
        return code;
    // Listings rub out text by drawing a box over it.
    const uint8_t *corner = video_page(page) + corner_offset(video.mode->width, row, column);
    return is_plain(corner) && (code != FULL_BLOCK || *corner == 0) ? ' ' : code;
}

static int ink_of(int attribute)
{
    return video_is_graphics() ? attribute : attribute % ATTRIBUTES;
}

static int paper_of(int attribute)
{
    return video_is_graphics() ? 0 : (video.blinks ? attribute & ~BLINKS : attribute) / ATTRIBUTES;
}

static Cursor visible_cursor(void)
{
    Cursor at = video.cursors[video.visible_page];
    at.column -= at.column == video.columns;
    return at;
}

static void read_palette(uint32_t *palette)
{
    for (int i = 0; i < DAC_SIZE; i++)
        palette[i] = video_rgb(i);
}

void pc_read_text(TextScreen *screen)
{
    uint32_t palette[DAC_SIZE];
    read_palette(palette);
    const uint32_t *looks = video_looks();
    screen->columns = video.columns;
    screen->rows = video.rows;
    screen->cell_width = 1;
    screen->cursor_column = visible_cursor().column;
    screen->cursor_row = visible_cursor().row;
    screen->cursor_shown = video.cursor_shown && !video_is_graphics();
    screen->is_coloured = true;
    screen->is_graphics = video_is_graphics();
    for (int row = 0; row < video.rows; row++) {
        for (int column = 0; column < video.columns; column++) {
            int attribute = video_cell(video.visible_page, row, column)[1];
            screen->cells[row][column] = looks[video_code_at(video.visible_page, row, column)];
            screen->inks[row][column] = palette[ink_of(attribute)];
            screen->papers[row][column] = palette[paper_of(attribute)];
        }
    }
}

static void draw_cell(Picture *picture, Cursor at, int code, int attribute)
{
    video_draw_glyph(picture->pixels + corner_offset(picture->width, at.row, at.column),
                     picture->width, code, ink_of(attribute), paper_of(attribute));
}

static void draw_cursor(Picture *picture, Cursor at, int start, int stop, int attribute)
{
    uint8_t *corner = picture->pixels + corner_offset(picture->width, at.row, at.column);
    for (int y = start; y <= stop && y < video.cell_height; y++)
        memset(corner + y * picture->width, ink_of(attribute), CELL_WIDTH);
}

static void draw_text(Picture *picture)
{
    int64_t now = rt_now();
    bool hides_blinkers = video.blinks && now / TEXT_BLINK % 2;
    picture->width = video.columns * CELL_WIDTH;
    picture->height = video.rows * video.cell_height;
    for (int row = 0; row < video.rows; row++) {
        for (int column = 0; column < video.columns; column++) {
            const uint8_t *cell = video_cell(video.visible_page, row, column);
            bool is_hidden = hides_blinkers && cell[1] & BLINKS;
            draw_cell(picture, (Cursor){row, column}, is_hidden ? ' ' : cell[0], cell[1]);
        }
    }
    Cursor at = visible_cursor();
    if (video.cursor_shown && now / CURSOR_BLINK % 2 == 0)
        draw_cursor(picture, at, video.cursor_start, video.cursor_stop,
                    video_cell(video.visible_page, at.row, at.column)[1]);
}

void pc_read_picture(Picture *picture)
{
    read_palette(picture->palette);
    if (!video_is_graphics()) {
        draw_text(picture);
        return;
    }
    picture->width = video.mode->width;
    picture->height = video.mode->height;
    memcpy(picture->pixels, video_page(video.visible_page), picture->width * picture->height);
}

void pc_draw_cell(Picture *picture, int column, int row, uint32_t character, bool with_cursor)
{
    if (column < 0 || column >= video.columns || row < 0 || row >= video.rows)
        return;
    Cursor at = {row, column};
    int code = pc_from_unicode(character);
    draw_cell(picture, at, code < 0 ? '?' : code, video.attribute);
    if (with_cursor)
        draw_cursor(picture, at, video.cell_height - 2, video.cell_height - 1, video.attribute);
}
