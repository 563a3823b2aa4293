// Tests key names and the .keys format.
#include "runtime/session/key_script.h"
#include "tests/unit/fake_run.h"

static bool read_script(const char *text, KeyScript *script)
{
    put_file("k", text);
    redirect(STDERR_FILENO, "errors");
    return key_script_read(&fake.arena, "k", script);
}

static const char *printed(const KeyEvent *events, int count)
{
    FILE *out = fopen("printed", "w");
    for (int i = 0; i < count; i++)
        key_event_print(events[i], out);
    fclose(out);
    return file_text("printed");
}

TEST(every_key_reads_back_at_the_same_microsecond)
{
    for (int key = ' '; key < KEY_COUNT; key++) {
        if (key == 0x7F || (key >= 'A' && key <= 'Z'))
            continue;
        KeyEvent event = {INT64_C(98765432101) * key + 1, key, true};
        KeyScript script = {0};
        assert_true(read_script(printed(&event, 1), &script));
        assert_int_equal(script.count, 1);
        assert_int_equal(script.items[0].key, key);
        assert_int_equal(script.items[0].time, event.time);
    }
}

TEST(loose_spelling_and_order_are_accepted)
{
    KeyScript script = {0};
    assert_true(
        read_script("# note\r\n\r\n2 STOP # end\r\n.07\tPress A\n1 press #\n1 release ,", &script));
    assert_string_equal(printed(script.items, script.count), "0.070000 press a\n"
                                                             "1.000000 press hash\n"
                                                             "1.000000 release comma\n"
                                                             "2.000000 stop\n");
}

TEST(an_error_names_file_line_and_cause)
{
    static const char *const mistakes[][2] = {
        {"\n-1 stop", "k:2: expected a time in seconds, not '-1'"},
        {"1 push a", "k:1: expected press, release or stop, not 'push'"},
        {"1 press", "k:1: expected the name of a key, not the end of the line"},
        {"1 press f13", "k:1: expected the name of a key, not 'f13'"},
        {"1 stop now", "k:1: expected the end of the line, not 'now'"},
    };
    for (int i = 0; i < COUNT(mistakes); i++) {
        assert_false(read_script(mistakes[i][0], &(KeyScript){0}));
        assert_string_equal(file_text("errors"),
                            arena_format(&fake.arena, "typein: %s\n", mistakes[i][1]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FAKE_TEST(every_key_reads_back_at_the_same_microsecond),
        FAKE_TEST(loose_spelling_and_order_are_accepted),
        FAKE_TEST(an_error_names_file_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
