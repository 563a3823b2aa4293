// The .keys format: one event a line, `SECONDS press KEY`, `SECONDS release KEY` or `SECONDS stop`.
#pragma once

#include "runtime/base/memory.h"
#include "runtime/machines/machine.h"

#include <stdio.h>

typedef struct {
    int64_t time;
    Key key; // KEY_NONE for a stop
    bool down;
} KeyEvent;

typedef LIST(KeyEvent) KeyScript;

// Reads a file's events in order of time. Returns false after one line on stderr.
bool key_script_read(Arena *arena, const char *path, KeyScript *script);

void key_event_print(KeyEvent event, FILE *out);
