// From the IR to C that a person can follow.
#pragma once

#include "ir/ir.h"

// Writes everything but the runtime's header, which must come before it. The C defines
// `const Program program`, and a main function if asked to.
void emit_program(const Ir *ir, bool with_main, FILE *out);
