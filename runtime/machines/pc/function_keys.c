// The texts that the function keys type.
#include "runtime/machines/pc/keyboard.h"

#include <stdio.h>

enum { FUNCTION_KEYS = 12, TEXT_LIMIT = 15 };

static char texts[FUNCTION_KEYS][TEXT_LIMIT + 1];

const char *pc_function_key_text(int n)
{
    return texts[n - 1];
}
