// Chooses a host from the options, the listing and what the computer has.
#include "runtime/session/display.h"

#include "runtime/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const Host *display_choose(Display display, bool wants_window)
{
    if (display == DISPLAY_HEADLESS)
        return &headless_host;
    if (display == DISPLAY_STREAM)
        return &stream_host;
    if (display == DISPLAY_TERMINAL)
        return &terminal_host;
    const char *terminal = getenv("TERM");
    bool is_watched = isatty(STDOUT_FILENO);
    bool can_draw = is_watched && !(terminal && strcmp(terminal, "dumb") == 0);
    if (display == DISPLAY_WINDOW || (wants_window && is_watched)) {
        const char *obstacle = window_prepare();
        if (!obstacle)
            return &window_host;
        complain("no window, as %s: using the %s display", obstacle,
                 can_draw ? "terminal" : "stream");
    }
    return can_draw ? &terminal_host : &stream_host;
}
