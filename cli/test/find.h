// Finds the cases that the command line names.
#pragma once

#include "cli/test/case.h"

// Adds the listing at `path`, or the cases below that folder in the order of their names. With
// `update`, a listing needs no expected file. Returns false after one line on stderr.
bool cases_find(Arena *arena, char *path, bool update, TestCases *cases);
