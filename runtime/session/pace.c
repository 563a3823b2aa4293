// The arithmetic of running at a chosen speed.
#include "runtime/session/pace.h"

#include <math.h>

enum {
    FRAME = SECOND / 60,
    FRAME_SLACK = MILLISECOND, // so that rounding drops no frame
    LONGEST_LAG = 100 * MILLISECOND,
    SHORT_STEP = 2 * MILLISECOND,
    LONG_STEP = 8 * MILLISECOND,
    // A program can turn a thousand times slower from one line to the next. This bounds the step
    // that it then takes, and is still long enough for the fastest program not to feel the calls.
    LONGEST_STRIDE = 256 * SECOND,
};

void pace_restart(Pace *pace, double speed, int64_t now, int64_t real)
{
    *pace = (Pace){.speed = speed, .machine_origin = now, .real_origin = real, .stride = FRAME};
}

int64_t pace_due(Pace *pace, int64_t now, int64_t real)
{
    if (isinf(pace->speed))
        return real;
    double wait = (double)(now - pace->machine_origin) / pace->speed;
    int64_t due = pace->real_origin + (int64_t)fmin(wait, (double)NEVER);
    if (real - due <= LONGEST_LAG)
        return due;
    pace->machine_origin = now;
    pace->real_origin = real;
    return real;
}

bool pace_take_frame(Pace *pace, int64_t real)
{
    if (real - pace->frame_at < FRAME - FRAME_SLACK)
        return false;
    pace->frame_at = real;
    return true;
}

int64_t pace_step(Pace *pace, int64_t busy)
{
    if (busy < SHORT_STEP)
        pace->stride = earlier(2 * pace->stride, LONGEST_STRIDE);
    else if (busy > LONG_STEP)
        pace->stride = later(pace->stride * SHORT_STEP / busy, FRAME);
    return (int64_t)fmin(ceil(FRAME * pace->speed), (double)pace->stride);
}
