// Typed lines that come from standard input, as UTF-8 with LF or CRLF.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A line that holds only this stands for the BREAK key.
#define BREAK_LINE "\x03"

// Works as Host.read_line. `await` sleeps until stdin is ready, or returns false to give up.
int stdin_read_line(uint32_t *line, int limit, bool (*await)(void));
