// Which parameters need no reference.
#pragma once

#include "frontend/tree.h"

// Sets `is_copy` on each. It runs before lowering.
void choose_copied_parameters(const Tree *tree);
