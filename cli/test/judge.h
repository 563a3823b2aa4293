// Judges what a run left in its scratch folder, and says so in the attempt's report.
#pragma once

#include "cli/test/attempt.h"

// Whether every expected file matches or, with --update, has been made to.
bool judge_results(Attempt *attempt);

// Adds what the child wrote on stderr.
void judge_quote_errors(Attempt *attempt);
