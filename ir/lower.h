// From the tree to the IR.
#pragma once

#include "ir/flow.h"
#include "ir/ir.h"

// Warns of what is sure to fail if it is reached.
Ir *lower_program(const Tree *tree, const Flow *flow);

// One statement of a running program, whose names now have these types. `variables` are that
// program's. Each way out of it is a dispatch.
Ir *lower_statement_alone(Arena *arena, const Tree *tree, int statement,
                          const Suffixes letters[LETTERS], Variables variables);
