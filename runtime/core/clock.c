// Catching the outside world up with virtual time.
#include "runtime/core/state.h"
#include "runtime/core/transcript.h"
#include "runtime/hosts/real_time.h"
#include "runtime/session/session.h"

// The time at which the budget runs out.
static int64_t deadline;

void rt_arrive(int32_t statement, int32_t microseconds)
{
    AT(statement);
    SPEND(microseconds);
    POLL();
}

int64_t rt_now(void)
{
    return deadline - rt.budget;
}

static void set_deadline(int64_t time)
{
    rt.budget = time - rt_now();
    deadline = time;
}

void rt_catch_up(void)
{
    transcript_flush_lines();
    int64_t next = session_catch_up(rt_now());
    if (state.language->take_break())
        rt_stop();
    if (next == SESSION_STOP)
        run_finish(STATUS_OK);
    if (state.language->keep_time)
        next = earlier(next, state.language->keep_time(rt_now()));
    set_deadline(next);
}

void clock_wake_by(int64_t time)
{
    set_deadline(earlier(deadline, time));
}

void clock_idle(int64_t limit)
{
    SPEND(later(earlier(deadline, limit) - rt_now(), 0));
    POLL();
}

void clock_wait_until(int64_t time)
{
    while (rt_now() < time)
        clock_idle(time);
}
