// The folder that a case runs in. It holds copies, so that a run can change nothing of the user's.
#pragma once

#include "cli/test/case.h"

// What lies in it. The listing can reach only SCRATCH_DISK, which is its working folder.
#define SCRATCH_DISK "disk" // the listing and the contents of NAME.files
#define SCRATCH_INPUT "case.in"
#define SCRATCH_KEYS "case.keys"
#define SCRATCH_PROGRAM "program"
#define SCRATCH_RESULT "result" // with the ending of the expected file
#define SCRATCH_OUTPUT SCRATCH_RESULT ".out"
#define SCRATCH_ERRORS "errors"

// Makes `folder` and copies the case into it. Returns false after a line in `report`.
bool scratch_fill(Arena *arena, const char *folder, const TestCase *test, FILE *report);
