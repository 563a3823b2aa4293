// typein run: compile in memory and run at once.
#include "runtime/core/run.h"
#include "backend/backend.h"
#include "cli/commands.h"
#include "cli/reading.h"
#include "ir/evaluate.h"

#include <libgen.h>

static const char usage[] =
    "Usage: typein run LISTING [OPTION...]\n"
    "\n"
    "Compiles a listing in memory and runs it at once.\n"
    "\n"
    "Examples:\n"
    "  typein run game.bas                  play it, at its original pace\n"
    "  typein run game.bas --record won     and keep the game as a test\n"
    "  typein run sums.bas <in.txt >out.txt a transcript, at full speed\n"
    "  typein run primes.bas -O             a long job, optimised by the C compiler\n"
    "  typein run game.bas --profile        find where its time goes\n"
    "  typein run maze.cas --headless --stop-after 30 --screenshot maze.png\n";

typedef struct {
    RunOptions options;
    bool uses_cc, profile, trace, evaluate;
    const char *folder;
} Settings;

static int start(const Program *program, void *context)
{
    const Settings *settings = context;
    if (settings->trace)
        observe_trace();
    int status = run_program(program, &settings->options, settings->folder);
    if (settings->profile)
        observe_report();
    return status;
}

static int run(Source *source, void *context)
{
    Settings *settings = context;
    const RunOptions *options = &settings->options;
    if (would_replace_listing(source, options->save_screen) ||
        would_replace_listing(source, options->screenshot) ||
        would_replace_listing(source, options->save_seconds))
        return STATUS_BAD_INPUT;
    settings->folder = dirname(arena_format(&source->arena, "%s", source->listing.path));
    source->compiling.is_observed = settings->profile || settings->trace;
    source->compiling.is_for_libtcc = !settings->uses_cc && !settings->evaluate;
    Ir *ir = compile_source(source);
    const Engine *engine = settings->uses_cc ? &cc_engine : &tcc_engine;
    chain_use(settings->evaluate ? NULL : engine, source->compiling);
    if (!settings->evaluate)
        return backend_run(engine, ir, start, settings);
    Program program = evaluate_program(ir);
    return start(&program, settings);
}

int command_run(int count, char **arguments)
{
    static const Option own[] = {
        {"-O", NULL, "compile with $CC or cc: slower to start, faster to run", option_set_flag,
         offsetof(Settings, uses_cc)},
        {"--profile", NULL, "at the end, show the hottest lines and those never reached",
         option_set_flag, offsetof(Settings, profile)},
        {"--trace", NULL, "show each line on stderr as it runs", option_set_flag,
         offsetof(Settings, trace)},
        {0},
    };
    static const Option testing[] = {
        {"--evaluate", NULL, "run the IR in the evaluator, with no C compiler", option_set_flag,
         offsetof(Settings, evaluate)},
        {0},
    };
    Source source = {0};
    Settings settings = {0};
    OptionGroup groups[] = {{"Options", own, &settings},
                            reading_options(&source),
                            run_option_group(&settings.options),
                            compiler_options(&source),
                            {"For testing typein", testing, &settings},
                            {0}};
    return with_listing(count, arguments, groups, usage, &source, run, &settings);
}
