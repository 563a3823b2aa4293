// Shows any bytes as valid UTF-8 that neither a terminal nor an XML reader takes as a command.
// Control characters and bytes that are not UTF-8 appear as `\x1B`, so a diff can tell them apart.
#pragma once

#include "runtime/base/files.h"

#include <stdio.h>

// Writes text without a newline. Text that is far longer than any screen is wide ends in "...".
void visible_put(Bytes text, FILE *out);

// Writes a message and a newline.
void visible_line(FILE *out, const char *format, ...) __attribute__((format(printf, 2, 3)));

// A whole name as it is shown.
char *visible_name(Arena *arena, const char *name);
