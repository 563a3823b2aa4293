// The queue of tones, which sets how long SOUND, BEEP and PLAY hold a listing up.
#include "runtime/machines/pc/sound.h"

#include "runtime/machines/pc/system.h"

#include <math.h>
#include <string.h>

enum { QUEUE_SIZE = 64, LOWEST = 37, HIGHEST = 32767, LONGEST = 65535, BEEP_FREQUENCY = 800 };
// While it sounds, BASIC runs the timer this many times faster, and counts lengths in those steps.
enum { STEPS_IN_A_TICK = 32 };
#define STEP ((double)PC_TICK / STEPS_IN_A_TICK)
// Every length was measured to be this much more than its name.
#define STRETCH 1.03
#define BEEP_SECONDS 0.25

static struct {
    int64_t starts[QUEUE_SIZE]; // a ring
    int64_t added, started;
    int64_t end;      // of the last tone or gap
    int64_t note_end; // of the last that was not a gap
    bool in_background;
} queue;

void pc_sound_start(void)
{
    memset(&queue, 0, sizeof queue);
}

void pc_sound_in_background(bool wanted)
{
    queue.in_background = wanted;
}

int64_t pc_sound_end(void)
{
    return queue.end;
}

int32_t pc_notes_waiting(void)
{
    return (int32_t)(queue.added - queue.started);
}

int64_t pc_sound_keep_time(int64_t now)
{
    int before = pc_notes_waiting();
    while (pc_notes_waiting() && queue.starts[queue.started % QUEUE_SIZE] <= now)
        queue.started++;
    events_note_queue(before, pc_notes_waiting());
    return pc_notes_waiting() ? queue.starts[queue.started % QUEUE_SIZE] : NEVER;
}

// Waits until no more than this many tones are unfinished.
static void wait_for_room(int unfinished)
{
    if (unfinished == 0)
        clock_wait_until(queue.end);
    else if (pc_notes_waiting() >= unfinished)
        clock_wait_until(queue.starts[(queue.added - unfinished) % QUEUE_SIZE]);
    pc_sound_keep_time(rt_now());
}

static void add(double frequency, double microseconds, int ahead)
{
    wait_for_room(ahead);
    // The faster timer takes over at a tick.
    bool was_idle = queue.end == 0 || rt_now() > queue.end + PC_TICK;
    int64_t start = was_idle ? pc_next_tick() : later(queue.end, rt_now());
    queue.starts[queue.added++ % QUEUE_SIZE] = start;
    queue.end = queue.note_end = start + (int64_t)microseconds;
    pc_speaker_set(start, frequency > 0 ? (int32_t)(PC_TIMER_RATE / frequency) : PC_SILENCE);
    pc_speaker_set(queue.end, PC_SILENCE);
    clock_wake_by(pc_sound_keep_time(rt_now()));
}

static int usual_lead(void)
{
    const SystemRules *rules = state.language->system;
    return queue.in_background ? rules->background_queue : rules->sounds_ahead;
}

static void fall_silent(void)
{
    queue.started = queue.added;
    queue.end = queue.note_end = earlier(queue.end, rt_now());
    pc_speaker_set(rt_now(), PC_SILENCE);
}

void pc_sound(int32_t frequency, double ticks)
{
    if (frequency != 0)
        pc_in_range(frequency, LOWEST, HIGHEST);
    if (!(ticks >= 0 && ticks <= LONGEST))
        rt_fail(ERROR_ILLEGAL_CALL);
    // This rounding gives the measured lengths: 3, 9 and 33 steps for .1, .25 and 1.
    double steps = fmax(ceil(floor(ticks * STEPS_IN_A_TICK) * STRETCH - 0.125), 1);
    if (ticks == 0)
        fall_silent();
    else
        add(frequency, steps * STEP, usual_lead());
}

void pc_beep(void)
{
    const SystemRules *rules = state.language->system;
    add(BEEP_FREQUENCY, BEEP_SECONDS * STRETCH * SECOND, rules->background_queue);
    if (rules->beep_waits)
        wait_for_room(0);
}

void pc_sound_note(double frequency, double length, double gap)
{
    const SystemRules *rules = state.language->system;
    if (rules->play_runs_ahead && !queue.in_background)
        clock_wait_until(queue.note_end);
    int ahead = rules->play_runs_ahead ? rules->background_queue : usual_lead();
    add(frequency, length * STRETCH * SECOND, ahead);
    int64_t note_end = queue.end;
    if (gap > 0)
        add(0, gap * STRETCH * SECOND, ahead);
    queue.note_end = note_end;
}
