// Characters on their way in from the outside, and screens on their way out as text.
#pragma once

#include "runtime/machines/machine.h"

#include <stddef.h>
#include <stdio.h>

// The character that Ctrl and a letter type.
#define CONTROL(letter) ((letter)&0x1F)

bool character_is_control(uint32_t character);

// How many bytes the UTF-8 character that starts with this byte has.
size_t character_size(char first_byte);

// Reads one UTF-8 character from at least one byte, and returns its size. A bad byte reads as `?`.
size_t character_decode(const char *bytes, size_t size, uint32_t *character);

// Writes a line for each row, without trailing spaces or trailing empty rows.
void characters_print_screen(const TextScreen *screen, FILE *out);
