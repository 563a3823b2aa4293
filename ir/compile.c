// The pipeline.
#include "ir/compile.h"

#include "ir/lower.h"
#include "ir/parameters.h"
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
    {"fix-lowest", fix_lowest, false},
    {"narrow-to-whole", narrow_to_whole, false},
    {"simplify-again", simplify, false},
    {"join-blocks-again", join_blocks, false},
    {"use-characters", use_characters, false},
    {"read-directly", read_directly, false},
    {"remove-checks", remove_checks, false},
    {"join-blocks-last", join_blocks, false},
    {"use-doubles", use_doubles, false},
    {"use-estimates", use_estimates, false},
    {"use-formulas", use_formulas, false},
    {"use-pixels", use_pixels, false},
    {"remove-bookkeeping", remove_bookkeeping, false},
    {"place-clock", place_clock, true},
    {"widen-integers", widen_integers, false},
};

// These come before lowering, and can be skipped as if they were passes.
static const char *const analyses[] = {"plain-flow", "copy-parameters"};
enum { FLOW_BIT = COUNT(passes), COPIES_BIT, BIT_COUNT };

// NULL if it is needed.
static const char *skippable_name(int bit)
{
    if (bit >= FLOW_BIT)
        return analyses[bit - FLOW_BIT];
    return passes[bit].is_needed ? NULL : passes[bit].name;
}

bool compile_skip_pass(CompileOptions *options, const char *name)
{
    for (int bit = 0; bit < BIT_COUNT; bit++)
        if (skippable_name(bit) && strcmp(name, skippable_name(bit)) == 0) {
            options->skipped |= (uint64_t)1 << bit;
            return true;
        }
    return false;
}

void compile_write_passes(FILE *out)
{
    for (int bit = 0; bit < BIT_COUNT; bit++)
        if (skippable_name(bit))
            fprintf(out, " %s", skippable_name(bit));
}

static bool is_wanted(CompileOptions options, int bit)
{
    bool is_useless = bit < FLOW_BIT && passes[bit].run == use_formulas && !options.is_for_libtcc;
    return !options.no_optimise && !is_useless && !(options.skipped >> bit & 1);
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
    if (is_wanted(options, COPIES_BIT))
        choose_copied_parameters(tree);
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
