// `typein test` from end to end, on real listings.
#include "runtime/base/memory.h"
#include "tests/unit/support.h"

#include <string.h>

#define TEST TYPEIN " test --dialect trs80"
#define HELLO "10 PRINT \"HELLO\"\n20 PRINT \"WORLD\"\n"

static void passes_in_every_mode(void **state)
{
    (void)state;
    write_text("cases/deep/hello.BAS", HELLO);
    write_text("cases/deep/hello.screen", "\xEF\xBB\xBFHELLO  \r\nWORLD");
    write_text("cases/ask.bas", "10 INPUT N\n20 PRINT N*2\n");
    write_text("cases/ask.in", "21\n");
    write_text("cases/ask.out", "? 21\n 42\n");
    write_text("cases/no-case.bas", HELLO);
    write_text("cases/wild.src", "owner/name 0123 game.bas\n");
    write_text("cases/wild.screen", "");
    const char *modes[] = {"", "--build", "--evaluate", "--no-optimise"};
    for (int i = 0; i < COUNT(modes); i++) {
        ShellResult result = shell(TEST " cases -v %s", modes[i]);
        assert_status(result, 0);
        assert_string_equal(result.out, "ok   cases/ask.bas\nok   cases/deep/hello.BAS\n"
                                        "2 passed, 0 failed, 1 skipped\n");
    }
}

static void plays_keys_and_stops_on_time(void **state)
{
    (void)state;
    write_text("a.bas", "10 K$=INKEY$:IF K$=\"\" THEN 10\n20 PRINT K$\n30 GOTO 30\n");
    write_text("a.keys", "1 press q\n1.2 release q\n");
    write_text("a.options", "--dialect trs80 --seed 5 --stop-after 3\n");
    write_text("a.screen", "Q\n");
    write_text("a.seconds", "3\n");
    assert_status(shell(TYPEIN " test a.bas"), 0);
}

static void fails_with_a_diff_and_a_junit_report(void **state)
{
    (void)state;
    write_text("a.bas", HELLO);
    write_text("a.screen", "HELLO\nTHERE\n");
    ShellResult result = shell(TEST " a.bas --junit r.xml");
    assert_status(result, 1);
    assert_string_equal(result.out, "FAIL a.bas\n"
                                    "    --- a.screen\n"
                                    "    +++ this run\n"
                                    "    @@ -1,2 +1,2 @@\n"
                                    "         1 |HELLO\n"
                                    "    -    2 |THERE\n"
                                    "    +    2 |WORLD\n"
                                    "0 passed, 1 failed\n");
    assert_contains(read_text("r.xml"), "tests=\"1\" failures=\"1\"");
    assert_contains(read_text("r.xml"), "+    2 |WORLD\n</failure>");
}

static void updates_only_what_differs(void **state)
{
    (void)state;
    write_text("a.bas", HELLO);
    write_text("b.bas", "10 SET(3,4)\n");
    write_text("b.png", "");
    write_text("c.bas", HELLO);
    write_text("c.out", "HELLO\r\nWORLD");
    assert_string_equal(shell(TEST " . --update").out,
                        "wrote ./a.screen\nwrote ./b.png\n3 passed, 0 failed\n");
    assert_string_equal(read_text("a.screen"), "HELLO\nWORLD\n");
    assert_string_equal(shell(TEST " .").out, "3 passed, 0 failed\n");
    write_text("b.bas", "10 SET(3,4):SET(9,7)\n");
    assert_contains(shell(TEST " b.bas").out, "1 pixel differs, at x 9, y 7\n");
}

static void times_out(void **state)
{
    (void)state;
    write_text("a.bas", "10 GOTO 10\n");
    ShellResult result = shell(TEST " a.bas --update --timeout 0.3");
    assert_status(result, 1);
    assert_contains(result.out, "timed out after 0.3 s\n");
    assert_null(read_text("a.screen"));
}

static void refuses_bad_case_options(void **state)
{
    (void)state;
    static const char *const faults[][2] = {
        {"--save-screen stolen", "a.options: '--save-screen' is not allowed"},
        {"--seed 1 --disk=..", "'--disk' is not allowed"},
        {"other.bas", "'other.bas' is not allowed"},
        {"--seed", "--seed needs a value"},
        {"--file 'GAME", "a quote is not closed"},
        {"--seed --help", "status 2\n    stderr |typein: --seed"},
    };
    write_text("a.bas", HELLO);
    write_text("a.screen", "HELLO\nWORLD\n");
    for (int i = 0; i < COUNT(faults); i++) {
        write_text("a.options", faults[i][0]);
        ShellResult result = shell(TEST " a.bas");
        assert_status(result, 1);
        assert_contains(result.out, faults[i][1]);
    }
}

static void explains_bad_usage_in_one_line(void **state)
{
    (void)state;
    static const char *const faults[][2] = {
        {"", "needs a listing or a folder"},
        {"missing", "cannot read missing"},
        {"''", "cannot read"},
        {".", "no case found"},
        {"a.bas", "--update"},
        {"notes.txt", "is not a listing"},
        {". --colour", "--colour"},
        {". -j 0", "a whole number"},
        {". --timeout nan", "a number of seconds"},
        {". --build --evaluate", "cannot be used together"},
    };
    write_text("a.bas", HELLO);
    write_text("notes.txt", "");
    for (int i = 0; i < COUNT(faults); i++) {
        ShellResult result = shell(TEST " %s", faults[i][0]);
        assert_status(result, 2);
        assert_contains(result.err, faults[i][1]);
        assert_int_equal(strcspn(result.err, "\n") + 1, strlen(result.err));
    }
    assert_contains(shell(TEST " --help").out, "Examples:");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(passes_in_every_mode),
        SCRATCH_TEST(plays_keys_and_stops_on_time),
        SCRATCH_TEST(fails_with_a_diff_and_a_junit_report),
        SCRATCH_TEST(updates_only_what_differs),
        SCRATCH_TEST(times_out),
        SCRATCH_TEST(refuses_bad_case_options),
        SCRATCH_TEST(explains_bad_usage_in_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
