// Raising, trapping and resuming from BASIC's errors.
#include "runtime/core/state.h"

static int number_of(Error error)
{
    int number = 1;
    while (number < state.language->error_count && state.language->errors[number - 1].kind != error)
        number++;
    return number;
}

const ErrorText *error_text(int number)
{
    bool known = number <= state.language->error_count;
    return &state.language->errors[(known ? number : number_of(ERROR_UNPRINTABLE)) - 1];
}

void errors_reset(void)
{
    state.handler = NO_HANDLER;
    state.in_handler = false;
}

void print_report(const char *what, int line)
{
    char place[16];
    snprintf(place, sizeof place, " IN %d", line);
    rt_select_screen();
    if (rt_pos() != 0)
        rt_print_line_end();
    print_text(what);
    print_text(place);
}

static NORETURN void fail_for_good(void)
{
    char report[32];
    snprintf(report, sizeof report, "?%s ERROR", error_text(state.error_number)->code);
    print_report(report, state.error_line);
    run_finish(STATUS_FAILED, report_error);
}

static NORETURN void raise_in_line(int number, int line)
{
    state.error_number = number;
    state.error_line = line;
    state.error_statement = rt.statement;
    rt.temporary_count = 0;
    rt_select_screen();
    // A handler that fails and resumes for ever is a loop with no other way back.
    POLL();
    if (state.handler == NO_HANDLER || state.in_handler)
        fail_for_good();
    state.in_handler = true;
    run_from(state.handler);
}

void fail_in_line(Error error, int line)
{
    raise_in_line(number_of(error), line);
}

void rt_fail(int32_t error)
{
    run_abandon_attempt();
    fail_in_line(error, current_line()->number);
}

void rt_refuse(const char *what)
{
    (void)what;
    rt_fail(ERROR_FEATURE_UNAVAILABLE);
}

void rt_raise(int32_t number)
{
    if (number == 0)
        rt_fail(ERROR_ILLEGAL_CALL);
    raise_in_line(number, current_line()->number);
}

void rt_on_error(int32_t handler)
{
    state.handler = handler;
}

void rt_on_error_off(void)
{
    state.handler = NO_HANDLER;
    if (state.in_handler) {
        rt.statement = state.error_statement;
        fail_for_good();
    }
}

void rt_resume_elsewhere(void)
{
    if (!state.in_handler) {
        // The machine marks itself as in the handler first, so this error is never trapped.
        state.in_handler = true;
        rt_fail(ERROR_RESUME_WITHOUT_ERROR);
    }
    state.in_handler = false;
    state.error_number = 0;
}

int32_t rt_resume(void)
{
    rt_resume_elsewhere();
    int statement = state.error_statement;
    while (state.program->resume_points[statement] != ':')
        statement--;
    return statement;
}

int32_t rt_resume_next(void)
{
    rt_resume_elsewhere();
    int statement = state.error_statement + 1;
    while (state.program->resume_points[statement] != ':')
        statement++;
    return statement;
}

int32_t rt_err(void)
{
    return state.error_number ? state.language->err_value(state.error_number) : 0;
}

int32_t rt_erl(void)
{
    return state.error_line;
}
