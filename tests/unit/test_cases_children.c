// How `typein test` treats its children. No listing can make typein crash on demand, so this
// program stands in for it, as $FAKE: its `test` is the real one, and its `run` and `build` take
// the listing for a shell script.
#include "cli/commands.h"
#include "tests/unit/support.h"

#include <limits.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Leaves a grandchild that holds the pipe `alive` open for as long as it lives.
#define HANG "(echo started; exec sleep 60) >\"$HERE/alive\" &\nwait"
#define TEST "HERE=$PWD \"$FAKE\" test"

static void passes_the_options_on(void **state)
{
    (void)state;
    write_text("-a.BAS", "echo \"$0 $*\"");
    write_text("-a.options", "\xEF\xBB\xBF# why\r\n--file 'MY \"#1'\"'\" --seed=5 # five\r\n");
    write_text("-a.keys", "1 stop\n");
    write_text("-a.out", "./-a.BAS --dialect=c64 --file=MY \"#1' --evaluate --no-optimise "
                         "--display=stream --disk=. --keys=../case.keys --seed=5");
    write_text("b.bas", "echo $1");
    write_text("b.options", "--dialect atari");
    write_text("b.out", "--dialect=atari");
    assert_status(shell(TEST " . --dialect c64 --evaluate --no-optimise"), 0);
}

static void shares_the_options_between_build_and_program(void **state)
{
    (void)state;
    write_text("a.bas", "printf '#!/bin/sh\\necho \"%s; $*\"' \"$*\" >$4; chmod +x $4");
    write_text("a.options", "--stop-after 2 --dialect trs80");
    write_text("a.out", "--dialect=trs80 --no-optimise -o ../program; "
                        "--display=stream --disk=. --stop-after=2");
    assert_status(shell(TEST " a.bas --build --no-optimise"), 0);
    write_text("a.bas", "exit 1");
    assert_contains(shell(TEST " a.bas --build").out, "the build ended with status 1");
}

static void runs_on_copies(void **state)
{
    (void)state;
    write_text("a.bas", "cat - deep/data.bas; echo spoilt | tee a.bas deep/data.bas >new");
    write_text("a.in", "typed\n");
    write_text("a.out", "typed\nkept\n");
    write_text("a.files/deep/data.bas", "kept\n");
    write_text("a.files/deep/data.out", "not a case\n");
    assert_string_equal(shell(TEST " .").out, "1 passed, 0 failed\n");
    assert_string_equal(read_text("a.files/deep/data.bas"), "kept\n");
    assert_string_equal(shell("ls -A $TMPDIR; find . -name new").out, "");
}

static void refuses_links_and_pipes(void **state)
{
    (void)state;
    ShellResult result = shell("touch a.bas a.out b.bas; mkdir a.files; ln -s ../b.bas a.files/x\n"
                               "mkfifo b.out; " TEST " . --update");
    assert_contains(result.out, "cannot copy ./a.files/x");
    assert_contains(result.out, "./b.out is not a plain file\n0 passed, 2 failed\n");
}

static void fails_and_never_records_unfinished_runs(void **state)
{
    (void)state;
    write_text("basic.bas", "echo new; exit 1");
    write_text("crash.bas", "echo new; kill -KILL $$");
    write_text("flood.bas", "sleep 0.1; exec yes new");
    write_text("sanitizer.bas", "echo new; seq 1000 >&2; exit 99");
    write_text("usage.bas", "echo new; printf 'bad \\033[0m' >&2; exit 2");
    ShellResult result =
        shell("for f in *.bas; do touch ${f%%.bas}.out; done; " TEST " . --update");
    assert_status(result, 1);
    assert_contains(result.out, "FAIL ./crash.bas\n    the run crashed: Killed\n");
    assert_contains(result.out, "FAIL ./flood.bas\n    the run wrote more than 16 MB\n");
    assert_contains(result.out, "status 99\n    stderr |1\n");
    assert_contains(result.out, "stderr |25\n    stderr ...\n    stderr |991\n");
    assert_contains(result.out, "status 2\n    stderr |bad \\x1B[0m\n1 passed, 4 failed\n");
    assert_string_equal(shell("grep new *.out").out, "basic.out:new\n");
}

static void kills_the_whole_group_of_a_hang(void **state)
{
    (void)state;
    write_text("a.bas", HANG);
    write_text("b.bas", "");
    ShellResult result = shell("touch a.out b.out; mkfifo alive; timeout 20 cat alive >&2 &\n" TEST
                               " . -v -j 2 --timeout 1; wait $!");
    assert_status(result, 0);
    assert_string_equal(result.out, "FAIL ./a.bas\n    the run timed out after 1 s\n"
                                    "ok   ./b.bas\n1 passed, 1 failed\n");
}

static void cleans_up_when_interrupted(void **state)
{
    (void)state;
    write_text("a.bas", HANG);
    ShellResult result = shell("touch a.out; mkfifo alive\n"
                               "HERE=$PWD env --default-signal=INT \"$FAKE\" test . &\n"
                               "{ read started; kill -INT $!; timeout 20 cat; } <alive && wait $!");
    assert_status(result, 128 + SIGINT);
    assert_string_equal(shell("ls -A $TMPDIR").out, "");
}

static void keeps_odd_bytes_out_of_the_terminal_and_the_xml(void **state)
{
    (void)state;
    write_text("x\033\n\xFF<&\".bas", "printf '\\0\\033]]>&\\377'");
    write_text("x\033\n\xFF<&\".out", "");
    ShellResult result = shell(TEST " . --junit r.xml");
    assert_contains(result.out, "FAIL ./x\\x1B\\x0A\\xFF<&\".bas\n");
    assert_null(strpbrk(result.out, "\033\xFF"));
    assert_contains(read_text("r.xml"), " name=\"x\\x1B\\x0A\\xFF&#60;&#38;&#34;.bas\"");
    assert_contains(read_text("r.xml"), "|\\x00\\x1B]]&#62;&#38;\\xFF\n</failure>");
    assert_null(strpbrk(read_text("r.xml"), "\033\xFF"));
}

int main(int count, char **arguments)
{
    if (count > 1 && strcmp(arguments[1], "test") == 0)
        return command_test(count - 2, arguments + 2);
    if (count > 1)
        return execv("/bin/sh", arguments + 1);
    char self[PATH_MAX];
    if (!realpath("/proc/self/exe", self) || setenv("FAKE", self, true) != 0)
        return EXIT_FAILURE;
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(passes_the_options_on),
        SCRATCH_TEST(shares_the_options_between_build_and_program),
        SCRATCH_TEST(runs_on_copies),
        SCRATCH_TEST(refuses_links_and_pipes),
        SCRATCH_TEST(fails_and_never_records_unfinished_runs),
        SCRATCH_TEST(kills_the_whole_group_of_a_hang),
        SCRATCH_TEST(cleans_up_when_interrupted),
        SCRATCH_TEST(keeps_odd_bytes_out_of_the_terminal_and_the_xml),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
