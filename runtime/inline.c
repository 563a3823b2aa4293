// The callable copy of each inline function, for libtcc and the evaluator.
#define INLINE __attribute__((flatten))
#include "runtime/runtime.h"
