// The pipeline.
#include "ir/compile.h"

#include "ir/lower.h"
#include "ir/parameters.h"
#include "ir/passes.h"
#include "runtime/base/text.h"

#include <stdlib.h>

static const struct {
    const char *name;
    void (*run)(Ir *ir);
    bool is_needed; // even without optimising
} passes[] = {
    {"join blocks", join_blocks, true},
    {"simplify", simplify, false},
    {"propagate constants", propagate_constants, false},
    {"narrow to whole", narrow_to_whole, false},
    {"simplify again", simplify, false},
    {"join blocks again", join_blocks, false},
    {"use characters", use_characters, false},
    {"remove checks", remove_checks, false},
    {"remove bookkeeping", remove_bookkeeping, false},
    {"place clock", place_clock, true},
};

static void verify(const Ir *ir, const char *after)
{
    const char *fault = ir_verify(ir);
    if (!fault)
        return;
    complain("%s: a fault in typein itself, after the pass '%s': %s", ir->tree->listing->path,
             after, fault);
    exit(STATUS_BAD_INPUT);
}

Ir *compile(Listing *listing, bool optimise)
{
    Tree *tree = parse(listing);
    if (optimise)
        choose_copied_parameters(tree);
    Ir *ir = lower_program(tree, flow_analyse(tree, optimise));
    listing_finish_warnings(listing);
    for (int i = 0; i < COUNT(passes); i++)
        if (optimise || passes[i].is_needed) {
            passes[i].run(ir);
            verify(ir, passes[i].name);
        }
    return ir;
}
