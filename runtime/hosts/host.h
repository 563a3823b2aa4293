// A host shows the machine to the outside and brings keys and lines back. It knows no particular
// machine, and nothing of machine time.
#pragma once

#include "runtime/hosts/key_queue.h"
#include "runtime/hosts/signals.h"
#include "runtime/machines/machine.h"

#include <stddef.h>

// What a host and the session share. The host changes the last three for the player.
typedef struct {
    const Machine *machine;
    const char *title;
    double speed; // a multiple of the machine's pace, in force unless `at_max_speed`
    bool at_max_speed;
    bool quit; // the run is to stop
    KeyQueue keys;
} Controls;

static inline bool controls_quitting(const Controls *controls)
{
    return controls->quit || signals_ask_to_stop();
}

enum { HOST_NO_LINE = -1, HOST_BREAK = -2 };

// All but `wait` and `read_line` may be NULL.
typedef struct {
    bool is_played; // a person watches, and presses keys
    // Returns false after one line on stderr. The controls outlast the host.
    bool (*open)(Controls *controls);
    // Brings the display up to date.
    void (*show)(void);
    // Sleeps until a real time, or less if something happens. If that time is past it only looks.
    void (*wait)(int64_t until);
    // Returns the length of a line of at most `limit` characters, HOST_NO_LINE or HOST_BREAK.
    int (*read_line)(uint32_t *line, int limit);
    void (*transcribe)(const char *text, size_t size);
    // Returns false after one line on stderr.
    bool (*close)(void);
} Host;

extern const Host headless_host, stream_host, terminal_host;
