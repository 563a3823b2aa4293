// Plays a machine's samples through SDL. The device is opened for the first sound.
#pragma once

#include "runtime/hosts/sdl.h"

// A zeroed speaker is ready.
typedef struct {
    SDL_AudioDeviceID device;
    bool has_failed;
    double backlog;  // samples waiting in the device, averaged over about a second
    double position; // of the next sample to play, counted from `last`
    int16_t last;
} Speaker;

// `speed` is the pace at which the samples come.
void speaker_play(Speaker *speaker, const int16_t *samples, int count, double speed);
void speaker_pause(Speaker *speaker, bool paused);
// Drops what has not been played yet.
void speaker_hush(Speaker *speaker);
void speaker_close(Speaker *speaker);
