// The time of day and the date, which move a tick at a time, and SLEEP.
#include "runtime/machines/pc/keyboard.h"
#include "runtime/machines/pc/system.h"
#include "runtime/session/session.h"

#include <ctype.h>
#include <string.h>
#include <time.h>

#define DAY (INT64_C(86400) * SECOND)
// The first of January 1990.
#define USUAL_START (7305 * DAY)

enum { HUNDREDTH = SECOND / 100, FIELDS = 3, FIELD_LIMIT = 9999 };
enum { FIRST_YEAR = 1980, LAST_YEAR = 2099, TM_YEAR = 1900 };

// The clock at RUN, in microseconds since 1970.
static int64_t origin;

void pc_time_start(uint64_t seed)
{
    int64_t start = session_start_time(seed);
    origin = start ? start : USUAL_START;
}

static int64_t time_of_day(void)
{
    return (origin + rt_now()) % DAY;
}

int32_t pc_ticks(void)
{
    return (int32_t)(time_of_day() / PC_TICK);
}

int64_t pc_next_tick(void)
{
    return rt_now() + PC_TICK - time_of_day() % PC_TICK;
}

void pc_set_ticks(uint32_t ticks)
{
    origin += ((int64_t)ticks * PC_TICK + time_of_day() % PC_TICK) % DAY - time_of_day();
}

double pc_timer(void)
{
    int64_t hundredths = (int64_t)pc_ticks() * PC_TICK / HUNDREDTH;
    return (float)((double)hundredths / 100);
}

static const String *format_clock(const char *format)
{
    time_t seconds = (origin + rt_now() - time_of_day() % PC_TICK) / SECOND;
    struct tm fields;
    char text[32];
    size_t length = strftime(text, sizeof text, format, gmtime_r(&seconds, &fields));
    return string_from_bytes(text, (int32_t)length);
}

const String *pc_time(void)
{
    return format_clock("%H:%M:%S");
}

const String *pc_date(void)
{
    return format_clock("%m-%d-%Y");
}

// fields := digits {separator digits}. Those left out stay as they were.
static void read_fields(const String *text, const char *separators, int fields[FIELDS])
{
    string_release(text);
    for (int at = 0, count = 0;; at++, count++) {
        if (count == FIELDS || at == text->length || !isdigit(text->text[at]))
            rt_fail(ERROR_ILLEGAL_CALL);
        fields[count] = 0;
        for (; at < text->length && isdigit(text->text[at]); at++)
            fields[count] = pc_in_range(fields[count] * 10 + text->text[at] - '0', 0, FIELD_LIMIT);
        if (at == text->length)
            return;
        if (!text->text[at] || !strchr(separators, text->text[at]))
            rt_fail(ERROR_ILLEGAL_CALL);
    }
}

void pc_set_time(const String *text)
{
    int fields[FIELDS] = {0};
    read_fields(text, ":.", fields);
    int64_t minutes = pc_in_range(fields[0], 0, 23) * 60 + pc_in_range(fields[1], 0, 59);
    int64_t time = (minutes * 60 + pc_in_range(fields[2], 0, 59)) * SECOND;
    // On to a tick, or the clock would read a second early.
    origin += (time + PC_TICK - 1) / PC_TICK * PC_TICK - time_of_day();
}

void pc_set_date(const String *text)
{
    int fields[FIELDS] = {0, 0, FIELD_LIMIT};
    read_fields(text, "-/", fields);
    int year = fields[2];
    if (year < 100)
        year += year < FIRST_YEAR % 100 ? 2000 : 1900;
    struct tm date = {.tm_mon = pc_in_range(fields[0], 1, 12) - 1,
                      .tm_mday = fields[1],
                      .tm_year = pc_in_range(year, FIRST_YEAR, LAST_YEAR) - TM_YEAR};
    int64_t midnight = (int64_t)timegm(&date) * SECOND;
    if (date.tm_mday != fields[1])
        rt_fail(ERROR_ILLEGAL_CALL);
    origin = midnight + time_of_day() - rt_now();
}

void pc_sleep(int32_t seconds)
{
    int64_t end = seconds > 0 ? rt_now() + (int64_t)seconds * COUNTED_SECOND : NEVER;
    uint32_t keystrokes = pc_keystrokes();
    while (rt_now() < end && pc_keystrokes() == keystrokes &&
           (!rt.trap_is_ready || state.in_handler)) {
        if (end == NEVER && !pc_keys_may_come() && !events_timer_may_fire() && !pc_notes_waiting())
            run_finish(STATUS_OK);
        pc_note_keys_read();
        clock_idle(end);
    }
    pc_note_keys_read();
}
