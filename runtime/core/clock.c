// Catching the outside world up with virtual time.
#include "runtime/core/state.h"
#include "runtime/core/transcript.h"
#include "runtime/session/session.h"

// The time at which the budget runs out.
static int64_t deadline;

int64_t rt_now(void)
{
    return deadline - rt.budget;
}

void rt_catch_up(void)
{
    transcript_flush_lines();
    int64_t next = session_catch_up(rt_now());
    if (state.language->take_break())
        rt_stop();
    if (next == SESSION_STOP)
        run_finish(STATUS_OK, NULL);
    rt.budget = next - rt_now();
    deadline = next;
}
