// The PC's keyboard and joystick.
#pragma once

#include "runtime/machines/machine.h"

// What F1 to F12 type, for an `n` of 1 to 12. It is "" for a key that gives its scan code.
const char *pc_function_key_text(int n);
