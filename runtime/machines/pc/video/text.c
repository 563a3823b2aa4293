// The screen driver: characters, control codes, wrapping and scrolling.
#include "runtime/core/transcript.h"
#include "runtime/machines/pc/charset.h"
#include "runtime/machines/pc/system_builtins.h"
#include "runtime/machines/pc/video/card.h"

#include <string.h>

enum {
    BELL = 7,
    TAB = 9,
    LINE_FEED = 10,
    HOME = 11,
    FORM_FEED = 12,
    CARRIAGE_RETURN = 13,
    RIGHT = 28,
    LEFT = 29,
    UP = 30,
    DOWN = 31,
    TAB_WIDTH = 8,
};

static uint32_t looks[UINT8_MAX + 1];

void video_start_text(void)
{
    for (int code = 0; code <= UINT8_MAX; code++)
        looks[code] = pc_look(code);
}

const uint32_t *video_looks(void)
{
    return looks;
}

int pc_screen_column(void)
{
    return video_cursor()->column;
}

int pc_screen_width(void)
{
    return video.columns;
}

void video_blank_cells(int page, int top, int bottom)
{
    // Eight cells at a time, since every scroll does this.
    uint8_t blanks[16];
    for (int i = 0; i < (int)sizeof blanks; i += 2) {
        blanks[i] = ' ';
        blanks[i + 1] = (uint8_t)video.attribute;
    }
    const uint8_t *end = video_cell(page, bottom + 1, 0);
    for (uint8_t *cell = video_cell(page, top, 0); cell < end; cell += sizeof blanks)
        memcpy(cell, blanks, sizeof blanks);
}

static uint8_t *pixels_of_row(int row)
{
    return video_row(row * video.cell_height);
}

void video_clear_rows(int top, int bottom)
{
    video_blank_cells(video.active_page, top, bottom);
    if (video_is_graphics())
        memset(pixels_of_row(top), 0, pixels_of_row(bottom + 1) - pixels_of_row(top));
}

static void scroll(void)
{
    int top = video.scroll_top;
    int bottom = video.scroll_bottom;
    uint8_t *cells = video_cell(video.active_page, top, 0);
    memmove(cells, cells + 2 * video.columns, 2 * video.columns * (bottom - top));
    if (video_is_graphics())
        memmove(pixels_of_row(top), pixels_of_row(top + 1),
                pixels_of_row(bottom) - pixels_of_row(top));
    video_clear_rows(bottom, bottom);
    SPEND(video.rules->costs.scroll);
}

static void end_line(Cursor *cursor)
{
    cursor->column = 0;
    if (++cursor->row > video.scroll_bottom) {
        cursor->row = video.scroll_bottom;
        scroll();
    }
    transcript_end_line(cursor->row);
}

void video_show(Cursor at, const uint8_t *codes, int count, int attribute)
{
    uint8_t *cells = video_cell(video.active_page, at.row, at.column);
    for (int i = 0; i < count; i++)
        memcpy(cells + 2 * i, &(uint16_t){htole16(codes[i] | attribute << 8)}, 2);
    if (!video_is_graphics())
        return;
    uint8_t *corner = pixels_of_row(at.row) + at.column * CELL_WIDTH;
    for (int i = 0; i < count; i++)
        video_draw_glyph(corner + i * CELL_WIDTH, video.mode->width, codes[i], attribute, 0);
}

static bool is_control(int code)
{
    return code < ' ' &&
           (code >= RIGHT || code == BELL || (code >= TAB && code <= CARRIAGE_RETURN));
}

// Prints up to the end of the row or the first control code. Returns how many characters.
static int print_run(Cursor *cursor, const uint8_t *text, int length)
{
    if (cursor->column == video.columns)
        end_line(cursor);
    int room = video.columns - cursor->column;
    int most = length < room ? length : room;
    int count = 1;
    while (count < most && !is_control(text[count]))
        count++;
    video_show(*cursor, text, count, video.attribute);
    transcript_put(cursor->row, cursor->column, text, count, looks);
    cursor->column += count;
    if (count == room && video.rules->wraps_at_once && cursor->row <= video.scroll_bottom)
        end_line(cursor);
    return count;
}

// The cursor passes from the end of one row to the next, but never out of the rows that scroll.
static void move(Cursor *cursor, int cells)
{
    int place = cursor->row * video.columns + cursor->column + cells;
    int row = place / video.columns;
    if (place >= video.scroll_top * video.columns &&
        (row <= video.scroll_bottom || row == cursor->row) && row < video.rows)
        *cursor = (Cursor){row, place % video.columns};
}

static void obey(Cursor *cursor, int code)
{
    if (code == CARRIAGE_RETURN || code == LINE_FEED)
        end_line(cursor);
    else if (code == TAB)
        print_run(cursor, (const uint8_t *)"        ", TAB_WIDTH - cursor->column % TAB_WIDTH);
    else if (code == BELL)
        pc_beep();
    else if (code == HOME)
        *cursor = (Cursor){video.scroll_top, 0};
    else if (code == FORM_FEED)
        pc_clear_screen();
    else if (code == RIGHT || code == LEFT)
        move(cursor, code == RIGHT ? 1 : -1);
    else
        move(cursor, code == DOWN ? video.columns : -video.columns);
}

void pc_screen_write(const uint8_t *text, int length)
{
    Cursor *cursor = video_cursor();
    SPEND((int64_t)length * video.rules->costs.character);
    for (int at = 0; at < length;) {
        if (is_control(text[at]))
            obey(cursor, text[at++]);
        else
            at += print_run(cursor, text + at, length - at);
    }
}
