// Tests where the screen goes in a window, and which bytes draw it.
#include "runtime/hosts/terminal_layout.h"
#include "tests/unit/fake_run.h"

static Viewport view;
static Canvas canvas;

static void draw(int columns, int rows)
{
    canvas_clear(&canvas, columns, rows);
    layout_draw(&view, &fake.screen, "a\x1b[2Jlong title", "help", &canvas);
}

static void assert_row(int row, const char *expected)
{
    for (int column = 0; column < canvas.columns; column++)
        canvas.cells[row][column] &= ~CELL_FAINT;
    assert_string_equal(row_text(canvas.cells[row], canvas.columns), expected);
}

TEST(frame_and_status_line_come_as_room_allows)
{
    fake_print(0, 0, U"TOP");
    draw(18, 7);
    assert_row(0, "┌────────────────┐");
    assert_row(1, "│TOP             │");
    assert_row(6, " a?[2Jlong   help ");
    draw(16, 5);
    assert_row(0, "TOP             ");
    assert_row(4, "a?[2Jlong   help");
    draw(16, 4);
    assert_row(0, "TOP             ");
    assert_row(3, "                ");
}

TEST(a_small_window_follows_the_latest_change_or_the_cursor)
{
    fake_clear_screen(64, 16);
    fake_print(0, 0, U"TOP");
    draw(30, 3);
    fake_print(61, 15, U"END");
    draw(30, 3);
    assert_row(1, "                           END");
    assert_row(2, "Window too small: needs 64x16 ");
    fake.screen.cursor_shown = true;
    draw(1, 1);
    assert_row(0, "T");
}

TEST(wide_cells_stretch_blocks_and_space_out_letters)
{
    fake_clear_screen(4, 1);
    fake.screen.cell_width = 2;
    fake_print(0, 0, U"A▌\U0001FB00\U0001FB3B");
    layout_narrow_cells(&fake.screen);
    assert_string_equal(row_text(fake.screen.cells[0], fake.screen.columns),
                        "A █ \U0001FB02 \U0001FB39█");
}

static Canvas shown;

static const char *update(void)
{
    FILE *out = fopen("frame", "w");
    canvas_update(&shown, &canvas, out);
    fclose(out);
    return file_text("frame");
}

TEST(only_changes_are_sent)
{
    canvas_clear(&canvas, 10, 3);
    canvas_put(&canvas, 0, 0, 'X');
    assert_non_null(strstr(update(), "\x1b[2J\x1b[1;1HX"));
    assert_string_equal(update(), "");
    canvas_put(&canvas, 4, 2, 'A');
    canvas_put(&canvas, 5, 2, 0x9B);
    assert_string_equal(update(), "\x1b[?2026h\x1b[?25l\x1b[3;5HA?\x1b[?2026l");
}

TEST(colours_are_sent_as_deep_as_the_terminal_has_them)
{
    fake_clear_screen(1, 1);
    fake.screen.is_coloured = true;
    fake.screen.inks[0][0] = 0xFFFF55;
    fake.screen.papers[0][0] = 0x0000AA;
    fake_print(0, 0, U"A");
    draw(1, 1);
    assert_non_null(strstr(update(), "\x1b[38;5;227m\x1b[48;5;19mA\x1b[m"));
    shown.has_true_colour = true;
    fake.screen.papers[0][0] = 0;
    draw(1, 1);
    assert_non_null(strstr(update(), "\x1b[38;2;255;255;85m\x1b[48;2;0;0;0mA\x1b[m"));
}

TEST(a_picture_keeps_its_lone_dots_and_its_text)
{
    static Picture picture = {.width = 160, .height = 120, .palette = {0, 0xFF0000}};
    picture.pixels[100 * 160 + 5] = 1;
    fake_clear_screen(10, 4);
    fake_print(5, 0, U"GO ON");
    canvas_clear(&canvas, 16, 7);
    layout_draw_picture(&picture, &fake.screen, "", "help", &canvas);
    assert_row(0, "        GO ON   ");
    assert_row(5, "▀               ");
    assert_in_range(canvas.colours[5][0].ink & 0xFFFFFF, 0x7F0000, 0x900000);
    assert_row(6, "            help");
    canvas_clear(&canvas, 1, 1);
    layout_draw_picture(&picture, &fake.screen, "", "help", &canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FAKE_TEST(frame_and_status_line_come_as_room_allows),
        FAKE_TEST(a_small_window_follows_the_latest_change_or_the_cursor),
        FAKE_TEST(wide_cells_stretch_blocks_and_space_out_letters),
        FAKE_TEST(only_changes_are_sent),
        FAKE_TEST(colours_are_sent_as_deep_as_the_terminal_has_them),
        FAKE_TEST(a_picture_keeps_its_lone_dots_and_its_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
