// Which host a run gets.
#pragma once

#include "runtime/hosts/host.h"
#include "runtime/session/options.h"

// If a window is wanted and cannot be had, one line on stderr says what takes its place.
const Host *display_choose(Display display, bool wants_window);
