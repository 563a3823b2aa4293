// Standard output with a buffer so large that a flush is one write, even to a terminal.
#pragma once

#include <stdio.h>

// Returns a file for the caller to close, or NULL after one line on stderr. One is open at a time.
FILE *buffered_stdout_open(void);
