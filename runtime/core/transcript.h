// What was printed, as lines of text for the stream display. A machine's screen calls these as it
// prints. They do nothing when there is no transcript.
#pragma once

#include <stdbool.h>
#include <stdint.h>

void transcript_start(bool wanted);

// Characters that are printed from a place on the screen. Text that lies elsewhere than after the
// last starts a new line, unless spaces can reach it. `looks` gives each code's character.
void transcript_put(int row, int column, const uint8_t *codes, int count, const uint32_t *looks);
// The cursor has gone to the start of `row`.
void transcript_end_line(int row);
void transcript_rub_out(void);

// An unfinished line is held back by the first, since a backspace may yet change it.
void transcript_flush_lines(void);
void transcript_flush(void);
