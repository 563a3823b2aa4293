// Ties machine time to real time: when a moment is due, when to draw, and when to look up again.
// It reads no clock. `now` is machine time, `real` is real time, and max speed is INFINITY.
#pragma once

#include "runtime/hosts/real_time.h"

#include <stdbool.h>

typedef struct {
    double speed;
    int64_t machine_origin, real_origin; // a moment at which the two clocks agreed
    int64_t frame_at;                    // real time
    int64_t stride;                      // machine time that takes a few real milliseconds to run
} Pace;

// Starts afresh from this moment, so that time lost before it is not made up.
void pace_restart(Pace *pace, double speed, int64_t now, int64_t real);

// The real time at which `now` is due, which may be past. A run that has fallen far behind, as
// after being suspended, carries on from where it is.
int64_t pace_due(Pace *pace, int64_t now, int64_t real);

// Whether to draw at this real time. It says yes about 60 times a second.
bool pace_take_frame(Pace *pace, int64_t real);

// How much machine time to run next, given the real time that the last step kept the CPU busy.
int64_t pace_step(Pace *pace, int64_t busy);
