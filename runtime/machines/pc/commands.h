// The scanner for the strings of PLAY and DRAW. It ignores spaces and case, follows `X` into other
// strings, and reads variables that are given by name or by VARPTR$. What is malformed raises
// Illegal function call.
#pragma once

#include "runtime/core/program.h"

enum { COMMANDS_END = -1, COMMANDS_NESTING_LIMIT = 32 };

typedef struct {
    struct {
        const uint8_t *at, *end;
    } texts[COMMANDS_NESTING_LIMIT];
    int depth;
} Commands;

// Releases `text`, so make no string until the scan is over.
void commands_start(Commands *commands, const String *text);
// The next command as a capital, or COMMANDS_END. It skips semicolons and never gives `X`.
int commands_next(Commands *commands);
// The next character, as a capital, without taking it. COMMANDS_END at the end of a string.
int commands_peek(Commands *commands);
// Takes the next character if it is this one.
bool commands_take(Commands *commands, int character);
// Digits or `=variable;`, within 16 bits. Gives `otherwise` if neither comes next.
int32_t commands_number(Commands *commands, int32_t otherwise);
// The same, after an optional sign.
int32_t commands_signed_number(Commands *commands, int32_t otherwise);
// A number that must be there, and lie in a range.
int32_t commands_number_in(Commands *commands, int32_t least, int32_t most);
