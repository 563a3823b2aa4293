// The pipeline.
#include "ir/compile.h"

#include "ir/lower.h"
#include "ir/passes.h"
#include "runtime/base/text.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    void (*run)(Ir *ir);
    bool is_needed; // even without optimising
} passes[] = {
    {"join-blocks", join_blocks, true},
    {"simplify", simplify, false},
    {"propagate-constants", propagate_constants, false},
    {"narrow-to-whole", narrow_to_whole, false},
    {"simplify-again", simplify, false},
    {"join-blocks-again", join_blocks, false},
    {"use-characters", use_characters, false},
    {"remove-checks", remove_checks, false},
    {"remove-bookkeeping", remove_bookkeeping, false},
    {"place-clock", place_clock, true},
};

// Flow analysis, which makes loops and subroutines plain C, can be skipped as if it were a pass.
static const char flow_name[] = "plain-flow";
enum { FLOW_BIT = COUNT(passes) };

bool compile_skip_pass(CompileOptions *options, const char *name)
{
    uint64_t named = (uint64_t)(strcmp(name, flow_name) == 0) << FLOW_BIT;
    for (int i = 0; i < COUNT(passes); i++)
        if (!passes[i].is_needed && strcmp(name, passes[i].name) == 0)
            named |= (uint64_t)1 << i;
    options->skipped |= named;
    return named != 0;
}

void compile_write_passes(FILE *out)
{
    fprintf(out, " %s", flow_name);
    for (int i = 0; i < COUNT(passes); i++)
        if (!passes[i].is_needed)
            fprintf(out, " %s", passes[i].name);
}

static bool is_wanted(CompileOptions options, int bit)
{
    return !options.no_optimise && !(options.skipped >> bit & 1);
}

static void verify(const Ir *ir, const char *after)
{
    const char *fault = ir_verify(ir);
    if (!fault)
        return;
    complain("%s: a fault in typein itself, after the pass '%s': %s", ir->tree->listing->path,
             after, fault);
    exit(STATUS_BAD_INPUT);
}

Ir *compile(Listing *listing, CompileOptions options)
{
    Tree *tree = parse(listing);
    Ir *ir = lower_program(tree, flow_analyse(tree, is_wanted(options, FLOW_BIT)));
    listing_finish_warnings(listing);
    if (options.is_observed)
        observe_lines(ir);
    for (int i = 0; i < COUNT(passes); i++)
        if (is_wanted(options, i) || passes[i].is_needed) {
            passes[i].run(ir);
            verify(ir, passes[i].name);
        }
    return ir;
}
