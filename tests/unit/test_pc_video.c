// Tests the PC's text screen, graphics, video memory and ports.
#include "runtime/machines/pc/screen.h"
#include "runtime/machines/pc/video.h"
#include "tests/unit/fake_run.h"

enum { NO = OMITTED, INTEGERS = 2, TEXT = 0xB8000, GRAPHICS = 0xA0000 };

static void start(const VideoRules *rules, int mode)
{
    rt.budget = INT32_MAX;
    pc_video_start(rules);
    pc_screen(mode, NO, NO, NO);
}

static void print(const char *text, int times)
{
    while (times-- > 0)
        pc_screen_write((const uint8_t *)text, (int)strlen(text));
}

static const char *shown(int row, int length)
{
    pc_read_text(&fake.screen);
    return row_text(fake.screen.cells[row - 1], length);
}

TEST(a_full_row_wraps_at_once_only_in_gwbasic)
{
    start(&qbasic_video, 0);
    print("a", 80);
    assert_int_equal(pc_csrlin(), 2);
    print("\r", 1);
    assert_int_equal(pc_csrlin(), 2);
    start(&gwbasic_video, 0);
    print("a", 80);
    print("\r", 1);
    assert_int_equal(pc_csrlin(), 3);
}

TEST(the_last_row_does_not_scroll)
{
    start(&qbasic_video, 0);
    print("one\rtwo", 1);
    pc_locate(25, 1, NO, NO, NO);
    print("status\r", 1);
    assert_int_equal(pc_csrlin(), 24);
    assert_string_equal(shown(1, 3), "two");
    assert_string_equal(shown(25, 6), "status");
}

TEST(control_codes_move_the_cursor)
{
    start(&qbasic_video, 0);
    print("abc\35\35X\34\34Y\37Z\36W\t\b", 1);
    assert_string_equal(shown(1, 9), "aXc Y W ◘");
    assert_string_equal(shown(2, 6), "     Z");
}

TEST(cells_hold_colours_and_are_memory)
{
    start(&qbasic_video, 0);
    pc_color(31, 4, NO);
    print("D", 1);
    assert_int_equal(pc_screen_cell(1, 1, 1), 207);
    assert_true(pc_video_poke(TEXT + 2, 'E'));
    assert_string_equal(shown(1, 2), "DE");
    assert_int_equal(fake.screen.papers[0][0], 0xAA0000);
    assert_int_equal(pc_video_peek(0x44A), 80);
    assert_int_equal(pc_video_peek(0x417), -1);
}

TEST(a_box_rubs_out_text)
{
    start(&qbasic_video, 13);
    print("AB", 1);
    pc_line(0, 0, 0, 0, 7, 7, 0, 2, NO);
    assert_string_equal(shown(1, 2), " B");
}

TEST(a_window_maps_to_the_view)
{
    start(&qbasic_video, 13);
    pc_view(false, 0, 100, 50, 0, 199, 149, 3, NO);
    pc_window(false, 0, 0, 0, 0, 10, 10);
    pc_pset(0, 2, 3, 9);
    assert_true(pc_last_point(0) == 20 && pc_last_point(1) == 69 && pc_last_point(3) == 3);
    assert_int_equal(pc_video_peek(GRAPHICS + 119 * 320 + 120), 9);
    assert_true(pc_pmap(5, 0) == 50 && pc_pmap(2, 1) == 79);
}

TEST(an_image_holds_each_plane_in_turn)
{
    static const uint16_t expected[] = {10, 1, 0x4055, 0x33, 0x80, 0x80};
    uint16_t image[COUNT(expected)];
    start(&qbasic_video, 12);
    for (int x = 0; x < 10; x++)
        pc_pset(0, x + 3, 0, x == 0 ? 12 : x & 3);
    pc_get_image(0, 3, 0, 0, 12, 0, image, sizeof image, 0, INTEGERS);
    assert_memory_equal(image, expected, sizeof image);
    pc_put_image(0, 100, 9, image, sizeof image, 0, INTEGERS, 2);
    assert_int_equal(pc_point(100, 9), 3);
}

TEST(paint_stops_at_a_circle)
{
    start(&gwbasic_video, 1);
    pc_circle(0, 50, 50, 40, 1, NO, NO, NO);
    pc_paint(0, 50, 50, 2, 1);
    assert_int_equal(pc_point(50, 18), 2);
    assert_int_equal(pc_point(50, 17), 1);
    assert_int_equal(pc_point(50, 16), 0);
    assert_int_equal(pc_video_peek(TEXT + 0x2000 + 25 * 80 + 12), 0xAA);
}

TEST(registers_choose_the_planes)
{
    start(&qbasic_video, 9);
    pc_video_out(0x3C4, 2);
    pc_video_out(0x3C5, 6);
    pc_video_poke(GRAPHICS + 80, 0x80);
    assert_int_equal(pc_point(0, 1), 6);
    assert_int_equal(pc_video_peek(GRAPHICS + 80), 0);
    pc_video_out(0x3CE, 4);
    pc_video_out(0x3CF, 2);
    assert_int_equal(pc_video_peek(GRAPHICS + 80), 0x80);
}

TEST(screen_13_starts_with_wheels_of_hues)
{
    start(&qbasic_video, 13);
    pc_video_out(0x3C7, 247);
    assert_int_equal(pc_video_in(0x3C9), 0x0B);
    assert_int_equal(pc_video_in(0x3C9), 0x0C);
    assert_int_equal(pc_video_in(0x3C9), 0x10);
}

TEST(huge_figures_stay_on_the_screen)
{
    static const int modes[] = {1, 2, 7, 8, 9, 10, 11, 12, 13};
    for (int i = 0; i < COUNT(modes); i++) {
        start(&qbasic_video, modes[i]);
        pc_line(0, -1e30, -1e9, 0, 1e30, 40000, NO, 0, NO);
        pc_circle(0, 32767, 0, 1e9, NO, -1, -6, -1e30);
        pc_line(0, -1e9, -1e9, 0, 1e9, 1e9, NO, 2, NO);
        for (int address = GRAPHICS; address < 0xC0000; address++)
            pc_video_poke(address, pc_video_peek(address));
        print("\37\34x\t", 200);
        assert_int_equal(pc_point(-1, 0), -1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FAKE_TEST(a_full_row_wraps_at_once_only_in_gwbasic),
        FAKE_TEST(the_last_row_does_not_scroll),
        FAKE_TEST(control_codes_move_the_cursor),
        FAKE_TEST(cells_hold_colours_and_are_memory),
        FAKE_TEST(a_box_rubs_out_text),
        FAKE_TEST(a_window_maps_to_the_view),
        FAKE_TEST(an_image_holds_each_plane_in_turn),
        FAKE_TEST(paint_stops_at_a_circle),
        FAKE_TEST(registers_choose_the_planes),
        FAKE_TEST(screen_13_starts_with_wheels_of_hues),
        FAKE_TEST(huge_figures_stay_on_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
