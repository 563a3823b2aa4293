// Event traps: ON KEY, ON TIMER and their kin. The machine signals an event when it happens, and
// its handler is called, as by GOSUB, before the next statement.
#pragma once

#include "runtime/core/clock.h"

typedef enum { EVENT_KEY, EVENT_TIMER, EVENT_PLAY, EVENT_STRIG, EVENT_PEN, EVENT_COM } EventKind;
// A trap that is stopped remembers its event until it is on again.
typedef enum { TRAP_OFF, TRAP_ON, TRAP_STOPPED } TrapMode;

#define CHECK_EVENTS() (POLL(), LIKELY(!rt.trap_is_ready) ? (void)0 : rt_run_trap())
COLD void rt_run_trap(void);

// `n` says which key, button or port; for TIMER it is seconds, and for PLAY notes. A handler is a
// statement, or -1 for none.
void rt_on_event(int32_t kind, int32_t n, int32_t handler);
void rt_switch_event(int32_t kind, int32_t n, int32_t mode);

// The runtime's own tools.

void events_reset(void);
// A handler that control_call_trap called has come to its RETURN.
void events_returned(int trap);

// Returns whether a trap takes the event. `n` is 0 for a kind that has only one trap.
bool events_signal(EventKind kind, int n);
// Signals PLAY's event if the queue has just fallen below the number of notes that it waits for.
void events_note_queue(int before, int after);
// Signals TIMER's event if it is due. Returns when it next will be.
int64_t events_keep_time(int64_t now);
// Whether the timer will call a handler if the listing only waits.
bool events_timer_may_fire(void);
