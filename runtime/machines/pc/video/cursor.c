// Places on the text screen: LOCATE, CSRLIN, SCREEN(), VIEW PRINT and the row of function keys.
#include "runtime/machines/pc/keyboard.h"
#include "runtime/machines/pc/video/card.h"

#include <stdio.h>

enum { FUNCTION_KEYS = 10, KEY_COLUMNS = 8, KEY_LETTERS = 6, LAST_CURSOR_ROW = 31 };

// The row of function keys is out of a listing's reach.
static int usable_rows(void)
{
    return video.rows - video.shows_keys;
}

// Listings give a cursor's shape for a cell of 8 rows, and the BIOS stretches it.
static int cursor_row(int row)
{
    return row < 8 ? row * (video.cell_height - 1) / 7 : row;
}

void pc_locate(int32_t row, int32_t column, int32_t cursor, int32_t start, int32_t stop)
{
    Cursor *at = video_cursor();
    int last_row = video.has_text_view ? video.scroll_bottom + 1 : usable_rows();
    int kept_column = row == OMITTED ? at->column : at->column % video.columns;
    row = video_option(row, at->row + 1, video.scroll_top + 1, last_row);
    column = video_option(column, kept_column + 1, 1, video.columns);
    video.cursor_shown = video_option(cursor, video.cursor_shown, 0, UINT8_MAX);
    if (start != OMITTED) {
        video.cursor_start = cursor_row(video_option(start, 0, 0, LAST_CURSOR_ROW));
        video.cursor_stop = cursor_row(video_option(stop, start, 0, LAST_CURSOR_ROW));
    }
    *at = (Cursor){row - 1, column - 1};
}

int32_t pc_csrlin(void)
{
    const Cursor *at = video_cursor();
    bool will_wrap = at->column == video.columns && at->row < video.scroll_bottom;
    return at->row + will_wrap + 1;
}

int32_t pc_screen_cell(int32_t row, int32_t column, int32_t wants_attribute)
{
    video_require(row >= 1 && row <= video.rows && column >= 1 && column <= video.columns);
    if (wants_attribute == OMITTED || wants_attribute == 0)
        return video_code_at(video.active_page, row - 1, column - 1);
    return video_is_graphics() ? 0 : video_cell(video.active_page, row - 1, column - 1)[1];
}

void pc_view_print(int32_t top, int32_t bottom)
{
    int first = video_option(top, 1, 1, usable_rows());
    video.scroll_bottom = video_option(bottom, video.rows - 1, first, usable_rows()) - 1;
    video.scroll_top = first - 1;
    video.has_text_view = top != OMITTED;
    *video_cursor() = (Cursor){video.scroll_top, 0};
}

static uint8_t key_picture(char code)
{
    enum { LEFT_ARROW = 27 };
    return code == '\r' ? LEFT_ARROW : (uint8_t)code;
}

void pc_refresh_key_line(void)
{
    enum { BLACK_ON_GREY = 0x70 };
    if (!video.shows_keys)
        return;
    int row = video.rows - 1;
    video_clear_rows(row, row);
    for (int key = 1; key <= video.columns / KEY_COLUMNS; key++) {
        const char *text = pc_function_key_text(key);
        uint8_t digit = '0' + key % FUNCTION_KEYS;
        uint8_t label[KEY_LETTERS];
        for (int i = 0; i < KEY_LETTERS; i++)
            label[i] = *text ? key_picture(*text++) : ' ';
        int column = (key - 1) * KEY_COLUMNS;
        video_show((Cursor){row, column}, &digit, 1, video.attribute);
        video_show((Cursor){row, column + 1}, label, KEY_LETTERS,
                   video_is_graphics() ? video.attribute : BLACK_ON_GREY);
    }
}

static void list_keys(void)
{
    bool has_twelve = video.rules->lists_twelve_keys;
    uint8_t last = FUNCTION_KEYS + 2 * has_twelve;
    for (uint8_t key = 1; key <= last; key++) {
        char name[sizeof "F255 "];
        pc_screen_write((const uint8_t *)name,
                        snprintf(name, sizeof name, "F%-*d ", 1 + has_twelve, key));
        for (const char *text = pc_function_key_text(key); *text; text++)
            pc_screen_write(&(uint8_t){key_picture(*text)}, 1);
        pc_screen_write((const uint8_t *)"\r", 1);
    }
}

void pc_key_show(int32_t how)
{
    enum { OFF, ON, LIST };
    if (how == LIST) {
        list_keys();
        return;
    }
    if (how == OFF && video.shows_keys)
        video_clear_rows(video.rows - 1, video.rows - 1);
    video.shows_keys = how == ON;
    pc_refresh_key_line();
}
