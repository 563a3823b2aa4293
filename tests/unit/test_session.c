// Tests headless and stream runs, their outputs and their recordings.
#include "tests/unit/fake_run.h"

#include <signal.h>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb/stb_image.h>

static RunOptions options;

static bool start(RunOptions chosen)
{
    options = chosen;
    if (!options.display)
        options.display = DISPLAY_HEADLESS;
    fake.now = 0;
    fake.key_log = "";
    redirect(STDERR_FILENO, "errors");
    return session_start(&options, &fake_subject);
}

// Runs as a program does that checks the time once in every `step`.
static void run_to_stop(int64_t step)
{
    for (int64_t deadline = 0; deadline != SESSION_STOP;) {
        fake.now += step;
        if (fake.now >= deadline)
            deadline = session_catch_up(fake.now);
        assert_true(deadline == SESSION_STOP || deadline > fake.now);
    }
}

static void type(const char *text)
{
    put_file("typed", text);
    redirect(STDIN_FILENO, "typed");
}

static const char *next_line(void)
{
    uint32_t line[8];
    int length = session_read_line(line);
    return length == SESSION_NO_LINE ? "<none>"
           : length == SESSION_BREAK ? "<break>"
                                     : row_text(line, length);
}

TEST(keys_are_applied_at_the_first_check_that_is_due)
{
    put_file("k", "0.000250 press a\n0.0006 release a\n2 stop\n");
    assert_true(start((RunOptions){.keys = "k"}));
    run_to_stop(100);
    assert_true(session_finish(fake.now));
    assert_string_equal(fake.key_log, "+97@300 -97@600 ");
    assert_int_equal(fake.now, 2 * SECOND);
}

TEST(a_jump_past_the_stop_applies_only_earlier_keys)
{
    put_file("k", "1 press a\n2 release a\n9 stop\n");
    assert_true(start((RunOptions){
        .keys = "k", .has_stop_after = true, .stop_after = 1.5, .save_seconds = "seconds"}));
    run_to_stop(5000000);
    assert_true(session_finish(fake.now));
    assert_string_equal(fake.key_log, "+97@5000000 ");
    assert_string_equal(file_text("seconds"), "1.500000\n");
}

TEST(a_paced_run_takes_at_least_its_time)
{
    int64_t before = real_time();
    assert_true(start((RunOptions){.speed = 10, .has_stop_after = true, .stop_after = 1}));
    run_to_stop(1000);
    assert_true(session_finish(fake.now));
    assert_true(real_time() - before >= 80000);
}

TEST(lines_come_from_stdin)
{
    type("Abc\r\n\nmuch too long\n\x03\n\xC3\xA9\xFF\x1b!\nlast");
    assert_true(start((RunOptions){0}));
    const char *expected[] = {"Abc", "", "much too", "<break>", "é?!", "last", "<none>"};
    for (int i = 0; i < COUNT(expected); i++)
        assert_string_equal(next_line(), expected[i]);
    assert_true(session_finish(0));
}

TEST(headless_writes_its_files_and_nothing_else)
{
    redirect(STDOUT_FILENO, "out");
    fake_print(1, 1, U"A\U0001FB00");
    assert_true(start((RunOptions){.save_screen = "screen", .screenshot = "png"}));
    assert_int_equal(session_seed(), 0);
    assert_false(session_has_transcript());
    assert_true(session_finish(0));
    assert_string_equal(file_text("out"), "");
    assert_string_equal(file_text("screen"), "\n A\U0001FB00\n");
    int width = 0;
    int height = 0;
    uint8_t *pixels = stbi_load("png", &width, &height, NULL, 3);
    assert_true(pixels && width == 2 && height == 1);
    assert_memory_equal(pixels, "\0\0\0\x10\x20\x30", 6);
    free(pixels);
}

TEST(what_cannot_be_honoured_is_refused_before_the_run)
{
    put_file("kept", "old");
    assert_false(start((RunOptions){.save_screen = "kept", .screenshot = "no/png"}));
    assert_string_equal(file_text("errors"),
                        "typein: cannot write no/png: No such file or directory\n");
    assert_string_equal(file_text("kept"), "old");
    assert_false(start((RunOptions){.save_seconds = "."}));
    assert_string_equal(file_text("errors"), "typein: cannot write .: Is a directory\n");
    assert_false(start((RunOptions){.disk = "kept"}));
    assert_false(start((RunOptions){.keys = "missing"}));
    redirect(STDOUT_FILENO, "out");
    assert_false(start((RunOptions){.display = DISPLAY_TERMINAL}));
}

TEST(the_stream_is_flushed_before_a_line_and_ends_with_a_newline)
{
    type("x\n");
    redirect(STDOUT_FILENO, "out");
    assert_true(start((RunOptions){.display = DISPLAY_STREAM}));
    session_transcribe("NAME? ", 6);
    assert_string_equal(file_text("out"), "");
    assert_string_equal(next_line(), "x");
    assert_string_equal(file_text("out"), "NAME? ");
    session_transcribe("X\nBYE", 5);
    assert_true(session_finish(0));
    assert_string_equal(file_text("out"), "NAME? X\nBYE\n");
}

TEST(a_signal_stops_the_run_in_order)
{
    redirect(STDOUT_FILENO, "out");
    assert_true(start((RunOptions){.display = DISPLAY_STREAM, .save_seconds = "/dev/stdout"}));
    session_transcribe("KEPT", 4);
    raise(SIGTERM);
    run_to_stop(7);
    assert_true(session_finish(fake.now));
    assert_string_equal(file_text("out"), "KEPT\n0.000007\n");
}

static bool finish_after_printing(void)
{
    assert_true(start((RunOptions){.display = DISPLAY_STREAM}));
    session_transcribe("LOST\n", 5);
    run_to_stop(1000);
    return session_finish(fake.now);
}

TEST(a_full_disk_is_a_fault_and_a_closed_pipe_is_not)
{
    redirect(STDOUT_FILENO, "/dev/full");
    assert_false(finish_after_printing());
    assert_string_equal(file_text("errors"),
                        "typein: cannot write the transcript: No space left on device\n");
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    dup2(ends[1], STDOUT_FILENO);
    close(ends[0]);
    close(ends[1]);
    assert_true(finish_after_printing());
    assert_string_equal(file_text("errors"), "");
}

TEST(a_recording_replays_exactly)
{
    put_file("k", "0.001 press up\n0.5 release up\n0.5001 stop\n");
    type("Hi\n\x03\n");
    fake_print(0, 0, U"END");
    assert_true(start((RunOptions){.keys = "k", .record = "r", .has_seed = true, .seed = 42}));
    assert_string_equal(next_line(), "Hi");
    assert_string_equal(next_line(), "<break>");
    run_to_stop(333);
    assert_true(session_finish(fake.now));
    assert_string_equal(file_text("r.bas"), "10 END\n");
    assert_string_equal(file_text("r.in"), "Hi\n\x03\n");
    assert_string_equal(file_text("r.keys"),
                        "0.001332 press up\n0.500166 release up\n0.500166 stop\n");
    assert_string_equal(file_text("r.options"), "--dialect fake --seed 42\n");
    assert_string_equal(file_text("r.screen"), "END\n");

    const char *played = fake.key_log;
    assert_true(start((RunOptions){.keys = "r.keys"}));
    run_to_stop(333);
    assert_true(session_finish(fake.now));
    assert_string_equal(fake.key_log, played);
}

TEST(a_recording_keeps_files_as_they_were_first_read)
{
    put_file("SCORES", "old");
    assert_true(start((RunOptions){.record = "r"}));
    Bytes contents;
    assert_true(session_load_file(&fake.arena, "SCORES", &contents));
    assert_true(session_save_file("SCORES", bytes_of("new")));
    assert_true(session_save_file("MADE", bytes_of("new")));
    assert_true(session_load_file(&fake.arena, "SCORES", &contents));
    assert_true(session_load_file(&fake.arena, "MADE", &contents));
    assert_true(session_finish(0));
    assert_string_equal(file_text("r.files/SCORES"), "old");
    assert_string_equal(file_text("r.files/MADE"), "none");
}

TEST(a_recording_overwrites_nothing_and_joins_no_stale_part)
{
    put_file("game.bas", "mine");
    assert_false(start((RunOptions){.record = "game"}));
    assert_string_equal(file_text("errors"),
                        "typein: cannot record as game: game.bas exists; choose another name\n");
    put_file("old.seconds", "1");
    assert_false(start((RunOptions){.record = "old"}));
    assert_string_equal(file_text("old.bas"), "none");

    assert_true(start((RunOptions){.record = "late"}));
    put_file("late.bas", "mine");
    assert_false(session_finish(0));
    assert_string_equal(file_text("late.bas"), "mine");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FAKE_TEST(keys_are_applied_at_the_first_check_that_is_due),
        FAKE_TEST(a_jump_past_the_stop_applies_only_earlier_keys),
        FAKE_TEST(a_paced_run_takes_at_least_its_time),
        FAKE_TEST(lines_come_from_stdin),
        FAKE_TEST(headless_writes_its_files_and_nothing_else),
        FAKE_TEST(what_cannot_be_honoured_is_refused_before_the_run),
        FAKE_TEST(the_stream_is_flushed_before_a_line_and_ends_with_a_newline),
        FAKE_TEST(a_signal_stops_the_run_in_order),
        FAKE_TEST(a_full_disk_is_a_fault_and_a_closed_pipe_is_not),
        FAKE_TEST(a_recording_replays_exactly),
        FAKE_TEST(a_recording_keeps_files_as_they_were_first_read),
        FAKE_TEST(a_recording_overwrites_nothing_and_joins_no_stale_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
