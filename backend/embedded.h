// What typein carries inside it, so that it works from any folder.
#pragma once

#include "runtime/base/files.h"

// runtime/runtime.h with all that it includes.
Bytes embedded_header(void);
// The archive that a built program is linked with.
Bytes embedded_library(void);
// The C library's start-up code, which a machine with no compiler lacks.
Bytes embedded_start_code(void);
