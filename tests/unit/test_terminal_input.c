// Tests decoding what a terminal sends.
#include "runtime/hosts/terminal_input.h"
#include "tests/unit/fake_run.h"

static InputDecoder decoder;

static InputEvent decode(const char *bytes)
{
    InputEvent event;
    assert_int_equal(input_decode(&decoder, bytes, strlen(bytes), true, &event), strlen(bytes));
    return event;
}

static void assert_stroke(const char *bytes, Key key, uint32_t character, StrokeKind kind)
{
    InputEvent event = decode(bytes);
    assert_int_equal(event.type, INPUT_STROKE);
    assert_int_equal(event.stroke.key, key);
    assert_int_equal(event.stroke.character, character);
    assert_int_equal(event.kind, kind);
}

TEST(plain_terminals_only_type)
{
    assert_stroke("Y", 'y', 'Y', STROKE_TYPED);
    assert_stroke("é", KEY_NONE, 0xE9, STROKE_TYPED);
    assert_stroke("\x7f", KEY_BACKSPACE, 0, STROKE_TYPED);
    assert_stroke("\x1b", KEY_ESCAPE, 0, STROKE_TYPED);
    assert_stroke("\x1b[A", KEY_UP, 0, STROKE_TYPED);
    assert_stroke("\x1bOD", KEY_LEFT, 0, STROKE_TYPED);
    assert_stroke("\x1b[1;5C", KEY_RIGHT, 0, STROKE_TYPED);
    assert_stroke("\x1b[24~", KEY_F12, 0, STROKE_TYPED);
    assert_stroke("\r", KEY_ENTER, 0, STROKE_TYPED);
    assert_int_equal(decode("\n").type, INPUT_NOTHING);
    assert_stroke("\n", KEY_ENTER, 0, STROKE_TYPED);
}

TEST(modifiers_come_with_their_key)
{
    assert_stroke("\x1bx", 'x', 0, STROKE_TYPED);
    assert_int_equal(decode("\x1bx").stroke.modifiers, WITH_ALT);
    assert_int_equal(decode("\x01").stroke.modifiers, WITH_CONTROL);
    assert_int_equal(decode("\x1b[1;5C").stroke.modifiers, WITH_CONTROL);
    assert_int_equal(decode("\x1b[15;2~").stroke.modifiers, WITH_SHIFT);
    assert_int_equal(decode("\x1b[Z").stroke.modifiers, WITH_SHIFT);
    assert_int_equal(decode("\x1b[49:33;2u").stroke.modifiers, 0);
    assert_int_equal(decode("\x1b[57447;2u").stroke.key, KEY_SHIFT);
}

TEST(an_unfinished_event_waits_for_more)
{
    const char *starts[] = {"\x1b", "\x1b[", "\x1b[1;", "\xC3"};
    InputEvent event;
    for (int i = 0; i < COUNT(starts); i++)
        assert_int_equal(input_decode(&decoder, starts[i], strlen(starts[i]), false, &event), 0);
}

TEST(unknown_sequences_are_dropped_whole)
{
    const char *sequences[] = {"\x1b[99999999999999~", "\x1b[99999999999u", "\x1b[<0;1;1M",
                               "\x1b[;;;;::::z",       "\x1b[57444;2u",     "\x1b[1;"};
    for (int i = 0; i < COUNT(sequences); i++)
        assert_int_equal(decode(sequences[i]).type, INPUT_NOTHING);
}

TEST(the_kitty_protocol_tells_presses_and_releases)
{
    decode("\x1b[?31u");
    assert_int_equal(decode("\x1b[?62;4c").type, INPUT_LAST_ANSWER);
    assert_stroke("\x1b[C", KEY_RIGHT, 0, STROKE_PRESSED);
    assert_stroke("\x1b[1;1:2C", KEY_RIGHT, 0, STROKE_REPEATED);
    assert_stroke("\x1b[1;1:3C", KEY_RIGHT, 0, STROKE_RELEASED);
    assert_stroke("\x1b[97:65;2;65u", 'a', 'A', STROKE_PRESSED);
    assert_stroke("\x1b[49:33;2u", '!', '!', STROKE_PRESSED);
    assert_stroke("\x1b[49;1:3u", '!', 0, STROKE_RELEASED);
    assert_stroke("\x1b[57414u", KEY_ENTER, 0, STROKE_PRESSED);
    assert_stroke("\x1b[1089::99;5u", 'c', 3, STROKE_PRESSED);
    assert_stroke("p", 'p', 'p', STROKE_TYPED);
    assert_int_equal(decode("\x1b[O").type, INPUT_FOCUS_LOST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FAKE_TEST(plain_terminals_only_type),
        FAKE_TEST(modifiers_come_with_their_key),
        FAKE_TEST(an_unfinished_event_waits_for_more),
        FAKE_TEST(unknown_sequences_are_dropped_whole),
        FAKE_TEST(the_kitty_protocol_tells_presses_and_releases),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
