// Which traps are set, and which of them is to run.
#include "runtime/core/state.h"
#include "runtime/hosts/real_time.h"

#include <string.h>

enum { TRAPS_OF_A_KIND = 32, TRAP_COUNT = (EVENT_COM + 1) * TRAPS_OF_A_KIND };
enum { TIMER_TRAP = EVENT_TIMER * TRAPS_OF_A_KIND, PLAY_TRAP = EVENT_PLAY * TRAPS_OF_A_KIND };

// For each kind, a bit for each `n` that names a trap, or else the highest `n` of its only trap.
static const struct {
    uint32_t numbers;
    int32_t most;
} kinds[] = {
    [EVENT_KEY] = {.numbers = 0xC3FFFFFE},
    [EVENT_TIMER] = {.most = 86400},
    [EVENT_PLAY] = {.most = 32},
    [EVENT_STRIG] = {.numbers = 0x55},
    [EVENT_PEN] = {0},
    [EVENT_COM] = {.numbers = 0x6},
};

typedef struct {
    TrapMode mode;
    bool has_handler, is_pending, is_running;
    int handler;
    int32_t n;
} Trap;

static Trap traps[TRAP_COUNT];
static int64_t timer_due;

static bool can_run(const Trap *trap)
{
    return trap->mode == TRAP_ON && trap->has_handler && !trap->is_running;
}

static Trap *first_ready(void)
{
    for (Trap *trap = traps; trap < traps + TRAP_COUNT; trap++)
        if (trap->is_pending && can_run(trap))
            return trap;
    return NULL;
}

static void note_change(void)
{
    rt.trap_is_ready = first_ready() != NULL;
}

static Trap *find(int32_t kind, int32_t n)
{
    if (!kinds[kind].numbers)
        n = 0;
    else if (n < 0 || n >= TRAPS_OF_A_KIND || !(kinds[kind].numbers >> n & 1))
        rt_fail(ERROR_ILLEGAL_CALL);
    return &traps[kind * TRAPS_OF_A_KIND + n];
}

static int64_t timer_period(void)
{
    return (int64_t)traps[TIMER_TRAP].n * COUNTED_SECOND;
}

static void restart_timer(void)
{
    timer_due = rt_now() + timer_period();
    clock_wake_by(timer_due);
}

void rt_on_event(int32_t kind, int32_t n, int32_t handler)
{
    Trap *trap = find(kind, n);
    if (kinds[kind].most && (n < 1 || n > kinds[kind].most))
        rt_fail(ERROR_ILLEGAL_CALL);
    trap->n = n;
    trap->handler = handler;
    trap->has_handler = handler != NO_HANDLER;
    if (kind == EVENT_TIMER)
        restart_timer();
    note_change();
}

static void set_mode(Trap *trap, TrapMode mode)
{
    if (trap == &traps[TIMER_TRAP] && trap->mode == TRAP_OFF)
        restart_timer();
    trap->mode = mode;
    trap->is_pending &= mode != TRAP_OFF;
}

void rt_switch_event(int32_t kind, int32_t n, int32_t mode)
{
    bool is_every_key = kind == EVENT_KEY && n == 0;
    for (int key = 0; is_every_key && key < TRAPS_OF_A_KIND; key++)
        set_mode(&traps[EVENT_KEY * TRAPS_OF_A_KIND + key], mode);
    if (!is_every_key)
        set_mode(find(kind, n), mode);
    note_change();
}

void rt_run_trap(void)
{
    // Traps wait while an error is being handled.
    Trap *trap = state.in_handler ? NULL : first_ready();
    if (!trap)
        return;
    trap->is_pending = false;
    trap->is_running = true;
    note_change();
    control_call_trap(trap->handler, (int)(trap - traps));
}

void events_returned(int trap)
{
    traps[trap].is_running = false;
    note_change();
}

void events_reset(void)
{
    memset(traps, 0, sizeof traps);
    note_change();
}

static bool is_watching(const Trap *trap)
{
    return trap->mode != TRAP_OFF && trap->has_handler;
}

bool events_signal(EventKind kind, int n)
{
    Trap *trap = &traps[kind * TRAPS_OF_A_KIND + n];
    if (!is_watching(trap))
        return false;
    trap->is_pending = true;
    rt.trap_is_ready |= can_run(trap);
    return true;
}

void events_note_queue(int before, int after)
{
    if (before >= traps[PLAY_TRAP].n && after < traps[PLAY_TRAP].n)
        events_signal(EVENT_PLAY, 0);
}

int64_t events_keep_time(int64_t now)
{
    if (!is_watching(&traps[TIMER_TRAP]))
        return NEVER;
    if (now >= timer_due) {
        events_signal(EVENT_TIMER, 0);
        timer_due = now + timer_period() - (now - timer_due) % timer_period();
    }
    return timer_due;
}

bool events_timer_may_fire(void)
{
    return can_run(&traps[TIMER_TRAP]) && !state.in_handler;
}
