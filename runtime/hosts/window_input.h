// Turns SDL's keyboard and controller events into strokes, named by what the user's keys type.
#pragma once

#include "runtime/hosts/key_queue.h"
#include "runtime/hosts/sdl.h"

// It is ready once `keys` is set.
typedef struct {
    KeyQueue *keys;
    SDL_KeyboardEvent pending;         // a press whose text, if it types any, is the next event
    Key pressed_as[SDL_NUM_SCANCODES]; // Shift may be let go first, and `!` is not released as `1`
    Key leaning[2];                    // where a controller's stick points, across and down
    int64_t pressed_at;                // the real time of the last press, but for Shift and its kin
} WindowInput;

void window_input_handle(WindowInput *input, const SDL_Event *event);
// To be called when no more events wait.
void window_input_flush(WindowInput *input);
// Types UTF-8 text.
void window_input_type(WindowInput *input, const char *text);
