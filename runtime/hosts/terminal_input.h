// Decodes what a terminal sends: text, the usual key sequences and the kitty keyboard protocol.
#pragma once

#include "runtime/hosts/key_queue.h"

#include <stddef.h>

// Asks whether releases are reported, and then something that every terminal answers.
#define TERMINAL_QUESTIONS "\x1b[?u\x1b[c"

typedef struct {
    enum { INPUT_NOTHING, INPUT_STROKE, INPUT_FOCUS_LOST, INPUT_LAST_ANSWER } type;
    Stroke stroke;
    StrokeKind kind;
} InputEvent;

// A zeroed decoder is ready.
typedef struct {
    bool reports_releases;
    bool after_return;
    Key pressed_as[KEY_COUNT]; // Shift may be let go first, and `!` must not be released as `1`
} InputDecoder;

// Decodes one event from at least one byte and returns its size. Returns 0 if the event may be
// unfinished, unless `is_all` says that no more is coming.
size_t input_decode(InputDecoder *decoder, const char *bytes, size_t size, bool is_all,
                    InputEvent *event);
