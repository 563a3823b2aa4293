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
    "  typein run maze.cas --headless --stop-after 30 --screenshot maze.png\n";

typedef struct {
    RunOptions options;
    bool evaluate;
    const char *folder;
} Settings;

static int start(const Program *program, void *context)
{
    const Settings *settings = context;
    return run_program(program, &settings->options, settings->folder);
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
    Ir *ir = compile_source(source);
    chain_use(settings->evaluate ? NULL : &backend_engine, !source->no_optimise);
    if (!settings->evaluate)
        return backend_run(ir, start, settings);
    Program program = evaluate_program(ir);
    return start(&program, settings);
}

int command_run(int count, char **arguments)
{
    static const Option own[] = {
        {"--evaluate", NULL, "run the IR in the evaluator, with no C compiler", option_set_flag,
         offsetof(Settings, evaluate)},
        {0},
    };
    Source source = {0};
    Settings settings = {0};
    OptionGroup groups[] = {reading_options(&source),
                            run_option_group(&settings.options),
                            compiler_options(&source),
                            {"For testing typein", own, &settings},
                            {0}};
    return with_listing(count, arguments, groups, usage, &source, run, &settings);
}
