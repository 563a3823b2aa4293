// Chooses the dialect of a listing that comes with none.
#pragma once

#include "frontend/dialect.h"

// `wanted` names a program on a tape, or is NULL.
const Dialect *choose_dialect(const char *path, Bytes file, const char *wanted);
