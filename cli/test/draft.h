// Gathers what is written to a FILE as one string.
#pragma once

#include "runtime/base/memory.h"

#include <stdio.h>

// It must not move between its beginning and its end.
typedef struct {
    FILE *file;
    char *text;
    size_t size;
} Draft;

FILE *draft_begin(Draft *draft);
// Closes the file and returns all that was written.
char *draft_end(Draft *draft, Arena *arena);
