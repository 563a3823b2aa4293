// Runs a program from start to finish.
#pragma once

#include "runtime/core/program.h"
#include "runtime/session/options.h"

// Returns the exit status. `folder` is where the listing's own files lie.
int run_program(const Program *program, const RunOptions *options, const char *folder);
