// Unified diffs with row numbers, bounded in size and time however long the texts are.
#pragma once

#include "runtime/base/files.h"

#include <stdio.h>

// Whether two texts have the same rows, as rows.h defines them. If not, writes hunks such as:
//
//     @@ -1,2 +1,2 @@
//          1 |SCORE
//     -    2 |10
//     +    2 |20
bool texts_match(Bytes expected, Bytes actual, FILE *out);
