// All that a compiled listing may use. The build joins these headers, in this order, into the one
// that the C compiler is given, so they include no system header but through prelude.h.
#pragma once

// clang-format off
#include "runtime/core/prelude.h"
#include "runtime/core/errors.h"
#include "runtime/numbers/single.h"
#include "runtime/numbers/double.h"
#include "runtime/numbers/whole.h"
#include "runtime/numbers/number.h"
#include "runtime/numbers/gw.h"
#include "runtime/numbers/long.h"
#include "runtime/numbers/soft_extended.h"
#include "runtime/numbers/extended.h"
#include "runtime/numbers/random.h"
#include "runtime/core/program.h"
#include "runtime/core/clock.h"
#include "runtime/core/strings.h"
#include "runtime/numbers/bytes.h"
#include "runtime/core/arrays.h"
#include "runtime/core/variables.h"
#include "runtime/core/common.h"
#include "runtime/core/control.h"
#include "runtime/core/events.h"
#include "runtime/core/observe.h"
#include "runtime/core/print.h"
#include "runtime/core/input.h"
#include "runtime/core/files.h"
#include "runtime/machines/pc/screen.h"
#include "runtime/machines/trs80/builtins.h"
#include "runtime/machines/pc/system_builtins.h"

#include "runtime/numbers/single_inline.h"
#include "runtime/numbers/gw_inline.h"
#include "runtime/numbers/extended_inline.h"
#include "runtime/core/strings_inline.h"
// clang-format on
