// The life of a run: switch the machine on, run the program, and leave in good order.
#include "runtime/core/run.h"

#include "runtime/base/text.h"
#include "runtime/core/image.h"
#include "runtime/core/state.h"
#include "runtime/core/transcript.h"
#include "runtime/session/session.h"

#include <stdarg.h>
#include <string.h>

Runtime rt;
State state;
uint8_t rt_memory[MEMORY_SIZE + 2 * STRING_LIMIT];

enum { JUMP_ON = 1, JUMP_OUT };

static jmp_buf top;
static jmp_buf *attempt;
static int next_statement;
static int exit_status;
static void (*explain_exit)(void);
static char reason[256];

void run_from(int statement)
{
    next_statement = statement;
    longjmp(top, JUMP_ON);
}

void run_finish(int status, void explain(void))
{
    exit_status = status;
    explain_exit = explain;
    longjmp(top, JUMP_OUT);
}

static void explain_giving_up(void)
{
    report_line(reason);
}

void run_give_up(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    run_finish(STATUS_FAILED, explain_giving_up);
}

bool run_attempt(void work(void *), void *context)
{
    jmp_buf here;
    attempt = &here;
    if (setjmp(here) != 0) {
        attempt = NULL;
        return false;
    }
    work(context);
    attempt = NULL;
    return true;
}

void run_abandon_attempt(void)
{
    if (attempt)
        longjmp(*attempt, 1);
}

static void write_listing(FILE *out)
{
    image_write_text(state.language, state.program->image, state.program->image_size, out);
}

static void power_on(const Program *program)
{
    const Language *language = program->language;
    state.language->power_on(session_seed());
    memcpy(rt_memory + language->program_start, program->image, program->image_size);
    state.variables_start = language->program_start + program->image_size;
    state.memory_top = language->memory_top;
    rt.string_floor = language->memory_top - language->string_space;
    transcript_start(session_has_transcript());
    variables_start();
    rt_select_screen();
}

static void run_to_the_end(void)
{
    if (setjmp(top) == JUMP_OUT)
        return;
    for (int statement = next_statement;;)
        statement = state.program->run(statement);
}

int run_program(const Program *program, const RunOptions *options, const char *folder)
{
    const Language *language = program->language;
    Subject subject = {language->machine, language->name,           program->file_name,   folder,
                       write_listing,     language->looked_at_keys, program->wants_window};
    state = (State){.program = program, .language = language};
    if (!session_start(options, &subject))
        return STATUS_BAD_INPUT;
    power_on(program);
    run_to_the_end();
    transcript_flush();
    bool saved = language->power_off();
    saved &= session_finish(rt_now());
    if (explain_exit)
        explain_exit();
    variables_free();
    return saved ? exit_status : STATUS_BAD_INPUT;
}

int rt_main(const Program *program, int count, char **arguments)
{
    RunOptions options = {0};
    OptionGroup groups[] = {run_option_group(&options), {0}};
    int operands =
        options_parse(count - 1, arguments + 1, groups,
                      "A BASIC listing, built by typein. Run it with no options to play.\n");
    if (operands > 0)
        complain("unexpected argument '%s' (see --help)", arguments[1]);
    if (operands != 0)
        return operands == OPTIONS_HELP ? STATUS_OK : STATUS_BAD_INPUT;
    return run_program(program, &options, ".");
}
