// Tests the command-line parser and the run options.
#include "tests/unit/fake_run.h"

#include <math.h>

static RunOptions options;
static char *words[16];

static int parse(const char *line)
{
    char *rest = arena_format(&fake.arena, "%s", line);
    int count = 0;
    while (rest)
        words[count++] = strsep(&rest, " ");
    options = (RunOptions){0};
    redirect(STDERR_FILENO, "errors");
    OptionGroup groups[] = {run_option_group(&options), {0}};
    return options_parse(count, words, groups, "usage: game");
}

TEST(options_may_stand_anywhere_among_operands)
{
    assert_int_equal(parse("a --speed 2.5 - --keys=k --headless -- --seed"), 3);
    assert_string_equal(words[0], "a");
    assert_string_equal(words[1], "-");
    assert_string_equal(words[2], "--seed");
    assert_true(options.speed == 2.5);
    assert_string_equal(options.keys, "k");
    assert_int_equal(options.display, DISPLAY_HEADLESS);
    assert_false(options.has_seed);
}

TEST(a_letter_may_touch_its_value)
{
    const char *output = NULL;
    const Option table[] = {{"-o", "FILE", "", option_set_text, 0}, {0}};
    OptionGroup groups[] = {{"Options", table, &output}, {0}};
    assert_int_equal(options_parse(2, (char *[]){"-oa=b", "game"}, groups, ""), 1);
    assert_string_equal(output, "a=b");
}

TEST(values_reach_their_limits)
{
    assert_int_equal(parse("--speed max --seed 18446744073709551615 --stop-after 0"), 0);
    assert_true(isinf(options.speed));
    assert_true(options.has_seed && options.seed == UINT64_MAX);
    assert_true(options.has_stop_after && options.stop_after == 0);
}

TEST(a_mistake_gets_one_line)
{
    static const char *const mistakes[][2] = {
        {"--sped=2", "unknown option --sped (--help lists the options)"},
        {"--\x1b[2J", "unknown option --?[2J (--help lists the options)"},
        {"--keys", "--keys needs a value: --keys FILE"},
        {"--keys=", "--keys expects a value, not ''"},
        {"--headless=1", "--headless takes no value"},
        {"--display tv", "--display expects window, terminal or stream, not 'tv'"},
        {"--speed 0", "--speed expects original, max or a number above 0, not '0'"},
        {"--stop-after nan", "--stop-after expects a number of seconds, not 'nan'"},
        {"--seed -1", "--seed expects a whole number from 0 to 18446744073709551615, not '-1'"},
    };
    for (int i = 0; i < COUNT(mistakes); i++) {
        assert_int_equal(parse(mistakes[i][0]), OPTIONS_BAD);
        assert_string_equal(file_text("errors"),
                            arena_format(&fake.arena, "typein: %s\n", mistakes[i][1]));
    }
}

TEST(help_lists_the_groups)
{
    redirect(STDOUT_FILENO, "help");
    assert_int_equal(parse("game -h"), OPTIONS_HELP);
    fflush(stdout);
    assert_non_null(strstr(file_text("help"), "usage: game\n\nRun options:\n  --display KIND  "));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FAKE_TEST(options_may_stand_anywhere_among_operands),
        FAKE_TEST(a_letter_may_touch_its_value),
        FAKE_TEST(values_reach_their_limits),
        FAKE_TEST(a_mistake_gets_one_line),
        FAKE_TEST(help_lists_the_groups),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
