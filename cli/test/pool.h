// Runs cases side by side.
#pragma once

#include "cli/test/report.h"

// Gives each pending case a verdict and a report, kept in `arena`, and shows them as they come.
// Returns false after one line on stderr if there is nowhere to run them. On Ctrl-C and its kin it
// ends its children, removes its files and lets the signal end the process.
bool pool_run(Arena *arena, TestCases cases, const TestSettings *settings, TestReport *report);
