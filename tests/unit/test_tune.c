// Runs listings that PLAY and SOUND, and measures the tones in the WAV files that they leave.
#include "tests/unit/support.h"

#include <stdio.h>

enum { RATE = 44100, HEADER_SIZE = 44, LOUD = 3500, LONGEST_HALF_WAVE = RATE / 200, MOST = 16 };
// The originals hold every note this much longer than its name.
#define STRETCH 1.03
#define TICK (1 / 18.2065)

typedef struct {
    double pitch, length, gap; // hertz, seconds, and the seconds of silence that follow
} Tone;

// A tone is a run of swings from one side to the other.
typedef struct {
    long first, last; // samples
    int swings;
} Heard;

static int listen_to(const char *path, Heard *heard)
{
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    fseek(file, HEADER_SIZE, SEEK_SET);
    int count = 0;
    int side = 0;
    int16_t sample;
    for (long at = 0; fread(&sample, sizeof sample, 1, file) == 1; at++) {
        int new_side = (sample > LOUD) - (sample < -LOUD);
        if (!new_side || new_side == side)
            continue;
        side = new_side;
        if (count == 0 || at - heard[count - 1].last > LONGEST_HALF_WAVE) {
            assert_true(count < MOST);
            heard[count++] = (Heard){.first = at};
        } else {
            heard[count - 1].swings++;
        }
        heard[count - 1].last = at;
    }
    fclose(file);
    return count;
}

static void expect_tune(const char *path, const Tone *tones, int count)
{
    Heard heard[MOST] = {0};
    assert_int_equal(listen_to(path, heard), count);
    for (int i = 0; i < count; i++) {
        double length = (double)(heard[i].last - heard[i].first) / RATE;
        assert_float_equal(heard[i].swings / 2.0 / length, tones[i].pitch, tones[i].pitch / 100);
        assert_float_equal(length, tones[i].length * STRETCH, 0.006);
        if (i + 1 < count)
            assert_float_equal((double)(heard[i + 1].first - heard[i].last) / RATE,
                               tones[i].gap * STRETCH, 0.008);
    }
}

// A quarter note lasts half a second. An eighth of a normal note is silent, a quarter of a
// staccato one, and none of a legato one.
static const char tune[] = "10 PLAY \"T120 O2 A4 > C#8 MS E4. P4 ML < A2 P8\"\n"
                           "20 SOUND 1000, 9: SOUND 32767, 4: SOUND 300, 18\n";
static const Tone tones[] = {
    {440.0, 0.5 * 7 / 8, 0.5 / 8},
    {554.4, 0.25 * 7 / 8, 0.25 / 8},
    {659.3, 0.75 * 3 / 4, 0.75 / 4 + 0.5},
    {440.0, 1, 0.25},
    {1000, 9 * TICK, 4 * TICK},
    {300, 18 * TICK, 0},
};
enum { TONE_COUNT = sizeof tones / sizeof *tones };

static void both_dialects_play_true_pitches_and_lengths(void **state)
{
    (void)state;
    write_text("tune.bas", tune);
    assert_status(shell("$TYPEIN run tune.bas --dialect qbasic --headless --wav q.wav"), 0);
    expect_tune("q.wav", tones, TONE_COUNT);
    assert_status(shell("$TYPEIN run tune.bas --dialect gwbasic --headless --wav gw.wav"), 0);
    expect_tune("gw.wav", tones, TONE_COUNT);
}

static void a_built_program_writes_the_same_samples(void **state)
{
    (void)state;
    write_text("tune.bas", tune);
    assert_status(shell("$TYPEIN run tune.bas --wav run.wav && $TYPEIN build tune.bas -o tune && "
                        "./tune --wav built.wav && cmp run.wav built.wav"),
                  0);
}

static void background_music_is_played_out_after_the_end(void **state)
{
    (void)state;
    write_text("tune.bas", "PLAY \"MB T120 O2 A4 > C#8\"\nPRINT TIMER\n");
    ShellResult result = shell("$TYPEIN run tune.bas --wav out.wav");
    assert_string_equal(result.out, " 0 \n");
    expect_tune("out.wav", tones, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(both_dialects_play_true_pitches_and_lengths),
        SCRATCH_TEST(a_built_program_writes_the_same_samples),
        SCRATCH_TEST(background_music_is_played_out_after_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
