// typein build: make a stand-alone program.
#include "backend/backend.h"
#include "cli/commands.h"
#include "cli/reading.h"
#include "runtime/base/text.h"

#include <string.h>

static const char usage[] =
    "Usage: typein build LISTING -o PROGRAM [OPTION...]\n"
    "\n"
    "Builds a program that needs only libc and libm, and takes the run options of `typein run`.\n"
    "It is compiled by $CC or cc, or by libtcc where there is no cc.\n"
    "\n"
    "Example:\n"
    "  typein build game.bas -o game && ./game --speed 2\n";

static const char *set_target(void *target, const char *name)
{
    (void)target;
    return strcmp(name, "native") == 0 ? NULL : "native";
}

static int build(Source *source, void *context)
{
    const char *output = *(const char **)context;
    if (!output)
        complain("build needs -o and a name for the program");
    if (!output || would_replace_listing(source, output))
        return STATUS_BAD_INPUT;
    return backend_build(compile_source(source), output) ? STATUS_OK : STATUS_BAD_INPUT;
}

int command_build(int count, char **arguments)
{
    static const Option own[] = {
        {"-o", "PROGRAM", "where to write it", option_set_text, 0},
        {"--target", "NAME", "what to build for: native (the default)", set_target, 0},
        {0},
    };
    Source source = {0};
    const char *output = NULL;
    OptionGroup groups[] = {
        {"Options", own, &output}, reading_options(&source), compiler_options(&source), {0}};
    return with_listing(count, arguments, groups, usage, &source, build, &output);
}
