// Code page 437: what each code looks like, in Unicode and in pixels.
#pragma once

#include <stdint.h>

// The code as the screen shows it: 1 to 31 and 127 are pictures, and 0 and 255 are spaces.
uint32_t pc_look(int code);

// The code of a character or a picture, or -1. All of ASCII stands for itself.
int pc_from_unicode(uint32_t character);

// The code as a listing has it. Unlike pc_look, no two are alike, so pc_from_unicode undoes it.
// It is -1 for 0, 255, tab, LF and CR.
int32_t pc_to_unicode(int code);

// Its rows of eight pixels, the leftmost in the top bit, in the font of height 8, 14 or 16.
const uint8_t *pc_glyph(int code, int height);
