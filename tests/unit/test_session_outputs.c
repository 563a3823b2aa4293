// Tests the WAV file, saved screens of every size, and what takes a missing window's place.
#include "runtime/session/key_names.h"
#include "tests/unit/fake_run.h"

enum { HEADER_SIZE = 44, DATA_SIZE_AT = 40, QUEUE_END = 2 * SECOND };

static int16_t next_sample;

static void count_up(int16_t *samples, int count)
{
    for (int i = 0; i < count; i++)
        samples[i] = next_sample++;
}

static int64_t queue_end(void)
{
    return QUEUE_END;
}

// Runs for a second, and returns how many samples the file has, having checked each.
static int record_sound(RunOptions options)
{
    Machine machine = fake_machine;
    machine.read_sound = count_up;
    machine.sound_end = queue_end;
    Subject subject = fake_subject;
    subject.machine = &machine;
    options.display = DISPLAY_HEADLESS;
    options.wav = "out.wav";
    next_sample = 0;
    assert_true(session_start(&options, &subject));
    for (int64_t now = 0; now < SECOND; now += 12345)
        session_catch_up(now);
    assert_true(session_finish(SECOND));

    Bytes file;
    assert_true(file_read(&fake.arena, "out.wav", 1 << 20, &file));
    assert_memory_equal(file.data + 8,
                        "WAVEfmt \x10\0\0\0\1\0\1\0\x44\xAC\0\0\x88\x58\1\0\2\0\x10\0data", 32);
    assert_int_equal(*(const uint32_t *)(file.data + DATA_SIZE_AT), file.size - HEADER_SIZE);
    const int16_t *samples = (const int16_t *)(file.data + HEADER_SIZE);
    int count = (int)(file.size - HEADER_SIZE) / 2;
    for (int i = 0; i < count; i++)
        assert_int_equal(samples[i], (int16_t)i);
    return count;
}

TEST(the_wav_file_has_every_sample_and_the_queued_tail)
{
    assert_int_equal(record_sound((RunOptions){0}), 2 * SAMPLE_RATE);
}

TEST(a_stop_cuts_the_sound_off)
{
    RunOptions options = {.has_stop_after = true, .stop_after = 0.5};
    assert_int_equal(record_sound(options), SAMPLE_RATE / 2);
}

TEST(a_wav_file_that_cannot_be_written_is_refused_at_the_start)
{
    redirect(STDERR_FILENO, "errors");
    assert_false(session_start(&(RunOptions){.wav = "none/out.wav"}, &fake_subject));
    assert_non_null(strstr(file_text("errors"), "cannot write none/out.wav"));
}

TEST(screens_of_every_size_are_saved_whole)
{
    const int sizes[][2] = {{80, 25}, {80, 43}, {80, 50}, {80, 60}, {40, 25}};
    RunOptions options = {.display = DISPLAY_HEADLESS, .save_screen = "screen"};
    for (int i = 0; i < COUNT(sizes); i++) {
        int columns = sizes[i][0];
        int rows = sizes[i][1];
        fake_clear_screen(columns, rows);
        fake.screen.cell_width = TEXT_MAX_COLUMNS / columns;
        fake_print(columns - 1, rows - 1, U"Z");
        assert_true(session_start(&options, &fake_subject) && session_finish(0));
        assert_int_equal(strspn(file_text("screen"), "\n"), rows - 1);
        assert_string_equal(file_text("screen") + rows - 1,
                            arena_format(&fake.arena, "%*s\n", columns, "Z"));
    }
}

TEST(with_no_desktop_and_no_terminal_the_stream_takes_over)
{
    setenv("SDL_VIDEODRIVER", "dummy", true);
    redirect(STDOUT_FILENO, "transcript");
    redirect(STDERR_FILENO, "errors");
    RunOptions options = {.display = DISPLAY_WINDOW};
    assert_true(session_start(&options, &fake_subject));
    assert_true(session_has_transcript());
    assert_true(session_finish(0));
    assert_non_null(strstr(file_text("errors"), ": using the stream display\n"));
}

TEST(a_capital_keeps_its_case_in_a_recording)
{
    FILE *out = fopen("name", "w");
    key_print_name('Q', out);
    fclose(out);
    assert_int_equal(key_from_name(file_text("name")), 'Q');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FAKE_TEST(the_wav_file_has_every_sample_and_the_queued_tail),
        FAKE_TEST(a_stop_cuts_the_sound_off),
        FAKE_TEST(a_wav_file_that_cannot_be_written_is_refused_at_the_start),
        FAKE_TEST(screens_of_every_size_are_saved_whole),
        FAKE_TEST(with_no_desktop_and_no_terminal_the_stream_takes_over),
        FAKE_TEST(a_capital_keeps_its_case_in_a_recording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
