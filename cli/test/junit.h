// Writes verdicts as JUnit XML, for CI systems.
#pragma once

#include "cli/test/report.h"

// Returns false after one line on stderr.
bool junit_write(const char *path, const TestReport *report);
