// Holds 16-bit variables in 32 bits, which a CPU stores and loads again sooner. Their checks are
// in the code by now.
#include "ir/passes.h"

void widen_integers(Ir *ir)
{
    // An interpreter's variables are stepped by its loop stack, and lie in its memory.
    bool may_all = ir->dialect->rules.is_structured;
    FOR_EACH (variable, ir->variables)
        if (variable->held == HELD_INTEGER && !variable->is_array && !variable->is_exposed &&
            (may_all || variable->is_hidden)) {
            variable->held = HELD_LONG;
            variable->size = sizeof(int32_t);
        }
}
