// Makes the state in which CHAIN starts a program into statements before its first line, so that
// analysis needs to know nothing of it.
#include "frontend/actions.h"
#include "runtime/core/state.h"

static Statement *add_unwritten(Parser *p, StatementKind kind)
{
    p->statement = NULL;
    return begin(p, kind, (Token){0});
}

static void keep_letter_types(Parser *p, const char *suffixes)
{
    uint32_t letters[RANK_COUNT] = {0};
    for (int i = 0; i < LETTERS; i++)
        letters[rank_of_suffix(suffixes[i])] |= 1U << i;
    for (Rank rank = 0; rank < RANK_COUNT; rank++)
        if (letters[rank] && rank != RANK_SINGLE) {
            Statement *define = add_unwritten(p, STATEMENT_DEFINE);
            define->letters = letters[rank];
            define->rank = rank;
        }
}

void add_arrival(Parser *p, const Arrival *arrival)
{
    add_unwritten(p, STATEMENT_START);
    p->tree->option_base = arrival->option_base;
    p->tree->has_lower_bounds = arrival->option_base != 0;
    if (arrival->suffixes)
        keep_letter_types(p, arrival->suffixes);
    if (arrival->line == 0)
        return;
    add_unwritten(p, STATEMENT_GOTO);
    add_target(p, (Target){.number = arrival->line});
}
