// Tests editing a line, its history, and how it is drawn.
#include "runtime/hosts/line_editor.h"
#include "tests/unit/fake_run.h"

static LineEditor editor;

// In `strokes`, each of the signs below stands for the key under it.
static const char *edit(const char *strokes)
{
    static const char signs[] = "<>^v[]#_\n";
    static const Key keys[] = {KEY_LEFT, KEY_RIGHT,     KEY_UP,     KEY_DOWN, KEY_HOME,
                               KEY_END,  KEY_BACKSPACE, KEY_DELETE, KEY_ENTER};
    line_editor_begin(&editor, 8, &fake_machine);
    for (; *strokes; strokes++) {
        const char *sign = strchr(signs, *strokes);
        Stroke stroke =
            sign ? (Stroke){.key = keys[sign - signs]} : (Stroke){.character = (uint8_t)*strokes};
        assert_int_equal(line_editor_apply(&editor, stroke),
                         *strokes == '\n' ? EDIT_ENTERED : EDIT_GOES_ON);
    }
    return row_text(editor.line.characters, editor.line.length);
}

TEST(keys_edit_the_line)
{
    assert_string_equal(edit("ac<b[<#x]>_y"), "XABCY");
    assert_string_equal(edit("abcd<<#_"), "AD");
    assert_string_equal(edit("abc<\x15z\x02"), "Z");
    assert_string_equal(edit("0123456789"), "01234567");
    assert_int_equal(line_editor_apply(&editor, (Stroke){.key = KEY_ESCAPE}), EDIT_BROKEN);
}

TEST(where_esc_is_not_break_it_clears_the_line)
{
    line_editor_begin(&editor, 8, &(Machine){.has_lower_case = true});
    for (const char *typed = "no\x1bYes"; *typed; typed++)
        assert_int_equal(line_editor_apply(&editor, stroke_of_character(*typed)), EDIT_GOES_ON);
    assert_string_equal(row_text(editor.line.characters, editor.line.length), "Yes");
}

TEST(history_skips_empty_and_repeated_lines)
{
    edit("a\n");
    edit("b\n");
    edit("b\n");
    edit("\n");
    assert_string_equal(edit("^"), "B");
    assert_string_equal(edit("^^"), "A");
    assert_string_equal(edit("^^^"), "A");
    assert_string_equal(edit("new^^vvv"), "NEW");
    for (int i = 0; i < 2 * HISTORY_SIZE; i++)
        edit(arena_format(&fake.arena, "%d\n", i));
    assert_string_equal(edit("^^"), "126");
}

TEST(the_line_wraps_and_scrolls_at_the_bottom)
{
    fake_clear_screen(4, 2);
    fake_print(0, 1, U"?");
    fake.screen.cursor_column = 2;
    fake.screen.cursor_row = 1;
    edit("abcd<");
    line_editor_draw(&editor, &fake.screen);
    assert_string_equal(row_text(fake.screen.cells[0], 4), "? AB");
    assert_string_equal(row_text(fake.screen.cells[1], 4), "CD  ");
    assert_int_equal(fake.screen.cursor_row, 1);
    assert_int_equal(fake.screen.cursor_column, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FAKE_TEST(keys_edit_the_line),
        FAKE_TEST(where_esc_is_not_break_it_clears_the_line),
        FAKE_TEST(history_skips_empty_and_repeated_lines),
        FAKE_TEST(the_line_wraps_and_scrolls_at_the_bottom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
