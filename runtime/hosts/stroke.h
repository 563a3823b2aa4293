// One use of a key, as every host reports it.
#pragma once

#include "runtime/machines/machine.h"

// Numbered as terminals report them.
enum { WITH_SHIFT = 1, WITH_ALT = 2, WITH_CONTROL = 4 };

typedef struct {
    Key key;            // or KEY_NONE; a letter is in lower case
    uint32_t character; // what it types, which may be a control character, or 0
    unsigned modifiers; // the keys that are to be down with it
} Stroke;

static inline bool key_is_modifier(Key key)
{
    return key >= KEY_SHIFT && key <= KEY_ALT;
}

Stroke stroke_of_character(uint32_t character);

// With Ctrl a letter types its control character, and with Alt a key types nothing.
Stroke stroke_with(Stroke stroke, unsigned modifiers);
