// Runs cases side by side. Signals are blocked and waited for, so there is one thread of control
// and no handler.
#include "cli/test/pool.h"

#include "cli/test/attempt.h"
#include "cli/test/child.h"
#include "runtime/base/text.h"

#include <errno.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct {
    Attempt attempt; // of no case while the slot is free
    const char *folder;
    double began, deadline;
} Slot;

typedef struct {
    Arena *arena;
    TestCases cases;
    int next; // the first case not yet begun
    const TestSettings *settings;
    TestReport *report;
    Slot *slots; // one for each job
    sigset_t signals;
} Pool;

static double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// Times the child that was just started, or frees the slot if the case has its verdict.
static void settle(Pool *pool, Slot *slot)
{
    TestCase *test = slot->attempt.test;
    if (test->verdict == CASE_PENDING) {
        slot->deadline = clock_seconds() + pool->settings->timeout;
        return;
    }
    test->seconds = clock_seconds() - slot->began;
    attempt_end(&slot->attempt, pool->arena);
    report_verdict(pool->report, test);
}

static void tend(Pool *pool, Slot *slot)
{
    if (slot->attempt.test) {
        bool ended = child_has_ended(slot->attempt.child);
        if (!ended && clock_seconds() < slot->deadline)
            return;
        attempt_continue(&slot->attempt, !ended);
        settle(pool, slot);
    }
    while (!slot->attempt.test && pool->next < pool->cases.count) {
        TestCase *test = &pool->cases.items[pool->next++];
        if (test->verdict != CASE_PENDING) {
            report_verdict(pool->report, test);
            continue;
        }
        slot->began = clock_seconds();
        attempt_begin(&slot->attempt, test, pool->settings, slot->folder);
        settle(pool, slot);
    }
}

// Returns the signal that cut the work short, or 0.
static int work(Pool *pool)
{
    for (;;) {
        double deadline = INFINITY;
        for (Slot *slot = pool->slots; slot < pool->slots + pool->settings->jobs; slot++) {
            tend(pool, slot);
            if (slot->attempt.test)
                deadline = fmin(deadline, slot->deadline);
        }
        if (isinf(deadline))
            return 0;
        double wait = fmax(0, deadline - clock_seconds());
        struct timespec span = {(time_t)wait, (long)(fmod(wait, 1) * 1e9)};
        int received = sigtimedwait(&pool->signals, NULL, &span);
        if (received > 0 && received != SIGCHLD)
            return received;
    }
}

static void choose_signals(sigset_t *signals)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    sigemptyset(signals);
    for (int i = 0; i < COUNT(endings); i++) {
        struct sigaction action;
        // What is ignored, as under nohup, stays ignored.
        if (sigaction(endings[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(signals, endings[i]);
    }
    // If this one were ignored, children would leave no status.
    signal(SIGCHLD, SIG_DFL);
    sigaddset(signals, SIGCHLD);
}

static void work_in(Pool *pool, const char *folder)
{
    int jobs = pool->settings->jobs;
    pool->slots = NEW_ARRAY(pool->arena, Slot, jobs);
    for (int i = 0; i < jobs; i++)
        pool->slots[i].folder = arena_format(pool->arena, "%s/%d", folder, i);
    // The temporary files of a child that is killed go when this folder does.
    char *absolute = allocated(realpath(folder, NULL));
    setenv("TMPDIR", absolute, true);
    free(absolute);
    int interruption = work(pool);
    for (int i = 0; i < jobs; i++)
        if (pool->slots[i].attempt.test)
            attempt_end(&pool->slots[i].attempt, pool->arena);
    report_hide_progress(pool->report);
    if (interruption)
        raise(interruption); // it waits until it is unblocked
}

bool pool_run(Arena *arena, TestCases cases, const TestSettings *settings, TestReport *report)
{
    Pool pool = {.arena = arena, .cases = cases, .settings = settings, .report = report};
    sigset_t blocked_before;
    choose_signals(&pool.signals);
    sigprocmask(SIG_BLOCK, &pool.signals, &blocked_before);
    const char *folder = folder_make_temporary(arena);
    if (folder) {
        work_in(&pool, folder);
        folder_remove(folder);
    } else {
        complain("cannot make a temporary folder: %s", strerror(errno));
    }
    sigprocmask(SIG_SETMASK, &blocked_before, NULL);
    return folder != NULL;
}
