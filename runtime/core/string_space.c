// Compacting string space.
#include "runtime/core/state.h"

#include <stdlib.h>
#include <string.h>

// Each descriptor takes three bytes of the machine's memory.
static String *live[MEMORY_SIZE / 3 + VARIABLE_LIMIT + TEMPORARY_LIMIT];
static int live_count;

static void find_live(String *strings, int count)
{
    for (String *s = strings; s < strings + count; s++)
        if (s->length > 0 && s->address > rt.string_floor && s->address <= state.memory_top)
            live[live_count++] = s;
}

static int highest_first(const void *a, const void *b)
{
    return (*(String *const *)b)->address - (*(String *const *)a)->address;
}

// Returns the count of descriptors, live or not.
static int list_live_strings(void)
{
    int descriptors = rt.temporary_count;
    live_count = 0;
    find_live(rt.temporaries, rt.temporary_count);
    for (int i = 0; i < state.program->variable_count; i++) {
        const ProgramVariable *variable = &state.program->variables[i];
        if (variable->held == HELD_STRING && variable_cell_count(variable) > 0) {
            find_live(variable_cell(variable, 0), variable_cell_count(variable));
            descriptors += variable_cell_count(variable);
        }
    }
    qsort(live, live_count, sizeof(String *), highest_first);
    return descriptors;
}

void string_compact(void)
{
    // The machine searches all descriptors again for each string that it moves.
    int64_t descriptors = list_live_strings();
    SPEND(descriptors * (live_count + 1) * state.language->costs.compaction_step);
    rt.string_free = state.memory_top;
    for (int i = 0; i < live_count; i++) {
        String *s = live[i];
        // Only descriptors that were POKEd to overlap can ask for more than there is.
        if (rt.string_free - s->length < rt.string_floor)
            continue;
        rt.string_free -= s->length;
        memmove(rt_memory + rt.string_free + 1, rt_memory + s->address, s->length);
        s->address = rt.string_free + 1;
    }
}

void string_make_room(int32_t length)
{
    string_compact();
    if (rt.string_free - length < rt.string_floor)
        rt_fail(ERROR_OUT_OF_STRING_SPACE);
}

int32_t rt_fre_string(const String *s)
{
    string_release(s);
    string_compact();
    return rt.string_free - rt.string_floor;
}
