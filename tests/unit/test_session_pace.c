// Tests the arithmetic of pace, on a made-up real clock.
#include "runtime/session/pace.h"
#include "tests/unit/fake_run.h"

#include <math.h>

#define START (INT64_C(1000) * SECOND)

TEST(time_is_due_at_the_chosen_speed)
{
    Pace pace;
    pace_restart(&pace, 2, SECOND, START);
    assert_int_equal(pace_due(&pace, 3 * (int64_t)SECOND, START), START + SECOND);
}

TEST(a_short_lag_is_made_up_and_a_long_one_is_not)
{
    Pace pace;
    pace_restart(&pace, 1, 0, START);
    assert_int_equal(pace_due(&pace, 10, START + 5000), START + 10);
    assert_int_equal(pace_due(&pace, 20, 2 * START), 2 * START);
    assert_int_equal(pace_due(&pace, 30, 2 * START), 2 * START + 10);
}

TEST(frames_come_about_sixty_times_a_second)
{
    Pace pace;
    pace_restart(&pace, INFINITY, 0, START);
    int frames = 0;
    for (int64_t real = START; real < START + SECOND; real += 100)
        frames += pace_take_frame(&pace, real);
    assert_in_range(frames, 58, 65);
}

// Returns the real length of a step, once it has settled, for a program this many times as fast as
// the machine.
static int64_t settle(Pace *pace, int64_t ratio)
{
    int64_t busy = 0;
    for (int i = 0; i < 30; i++)
        busy = pace_step(pace, busy) / ratio;
    return busy;
}

TEST(steps_at_max_speed_take_a_moment_of_real_time)
{
    Pace pace;
    pace_restart(&pace, INFINITY, 0, START);
    assert_in_range(settle(&pace, 1000000), 200, 8000);
    assert_in_range(settle(&pace, 100), 1000, 8000);
    assert_in_range(settle(&pace, 10000), 1000, 8000);
}

TEST(a_paced_step_is_one_frame_and_never_empty)
{
    Pace pace;
    pace_restart(&pace, 1, 0, START);
    assert_int_equal(pace_step(&pace, 0), SECOND / 60);
    pace_restart(&pace, 1e-300, 0, START);
    assert_int_equal(pace_step(&pace, 0), 1);
    assert_true(pace_due(&pace, 1, START) > NEVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FAKE_TEST(time_is_due_at_the_chosen_speed),
        FAKE_TEST(a_short_lag_is_made_up_and_a_long_one_is_not),
        FAKE_TEST(frames_come_about_sixty_times_a_second),
        FAKE_TEST(steps_at_max_speed_take_a_moment_of_real_time),
        FAKE_TEST(a_paced_step_is_one_frame_and_never_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
