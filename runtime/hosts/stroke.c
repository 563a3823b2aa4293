// Finds the keys that type a character.
#include "runtime/hosts/stroke.h"

#include "runtime/base/memory.h"
#include "runtime/hosts/characters.h"

#include <ctype.h>

enum { ESCAPE = 0x1B, DELETE = 0x7F };

static const Key keys_by_character[] = {
    ['\b'] = KEY_BACKSPACE, ['\t'] = KEY_TAB,      ['\n'] = KEY_ENTER,
    ['\r'] = KEY_ENTER,     [ESCAPE] = KEY_ESCAPE, [DELETE] = KEY_BACKSPACE,
};

Stroke stroke_of_character(uint32_t character)
{
    if (character >= COUNT(keys_by_character))
        return (Stroke){.character = character};
    if (keys_by_character[character])
        return (Stroke){.key = keys_by_character[character]};
    if (character >= CONTROL('a') && character <= CONTROL('z'))
        return (Stroke){character - CONTROL('a') + 'a', character, WITH_CONTROL};
    return (Stroke){character >= ' ' ? (Key)tolower((int)character) : KEY_NONE, character, 0};
}

Stroke stroke_with(Stroke stroke, unsigned modifiers)
{
    stroke.modifiers |= modifiers & (WITH_SHIFT | WITH_ALT | WITH_CONTROL);
    if ((modifiers & WITH_CONTROL) && stroke.key >= 'a' && stroke.key <= 'z')
        stroke.character = CONTROL(stroke.key);
    if (modifiers & WITH_ALT)
        stroke.character = 0;
    return stroke;
}
