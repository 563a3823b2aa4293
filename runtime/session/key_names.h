// The names of keys, as .keys files spell them.
#pragma once

#include "runtime/machines/machine.h"

#include <stdio.h>

// Takes a name in any letter case, or the character on the key. Returns KEY_NONE for anything else.
Key key_from_name(const char *name);

void key_print_name(Key key, FILE *out);
