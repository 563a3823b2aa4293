// The callable copy of each inline function, for libtcc and the evaluator.
#define INLINE
#include "runtime/runtime.h"
