// The player's keys, on their way from a host to the machine or to the line editor.
//
// Fingers move in real time, but a program must get the machine time to see each key. So strokes
// wait here and are pressed one by one. What the program never looked at is kept for its next
// INPUT.
#pragma once

#include "runtime/hosts/stroke.h"

typedef enum {
    STROKE_TYPED, // from a source that tells neither repeats nor releases
    STROKE_PRESSED,
    STROKE_REPEATED,
    STROKE_RELEASED
} StrokeKind;

enum { KEY_QUEUE_SIZE = 16384 };

// A zeroed queue is empty, and ready once it has its machine.
typedef struct {
    const Machine *machine;

    // A ring. From `first` they were pressed but not looked at; from `next` to `end` they wait.
    Stroke strokes[KEY_QUEUE_SIZE];
    unsigned first, next, end;
    bool editing; // set by the host while it takes strokes for a line, so that repeats count

    // The player's side, in real time.
    int64_t held_until[KEY_COUNT];
    Key typed_key;
    int64_t typed_at;
    int typed_count; // times in a row
    bool repeating;

    // The machine's side, in machine time.
    bool down[KEY_COUNT];
    int64_t pressed_at[KEY_COUNT];
    int64_t ready_at; // for the next press
    bool line_ended;
    int64_t reserved_until; // what waits is meant for an INPUT
} KeyQueue;

// For hosts. `when` is real time.
void key_queue_add(KeyQueue *queue, Stroke stroke, StrokeKind kind, int64_t when);
// For when releases may go unseen, as after losing the focus.
void key_queue_let_go(KeyQueue *queue);
// Takes the next stroke for a line that is being typed, if there is one.
bool key_queue_take(KeyQueue *queue, Stroke *stroke);

// Says that the program has looked at the keyboard, and so has had the keys pressed until now.
void key_queue_mark_seen(KeyQueue *queue);
// Presses and releases what is due at machine time `now` and real time `when`. Returns the machine
// time of the next change that it can foresee, or NEVER.
int64_t key_queue_deliver(KeyQueue *queue, int64_t now, int64_t when,
                          void (*set_key)(Key key, bool down));
