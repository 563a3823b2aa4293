// The account of string space, and the strings as a listing finds them in the machine's memory.
#include "runtime/base/memory.h"
#include "runtime/core/state.h"

#include <stdlib.h>
#include <string.h>

// Each descriptor takes three bytes of the machine's memory.
static String *live[MEMORY_SIZE / 3 + VARIABLE_LIMIT + TEMPORARY_LIMIT];
static int live_count;

static const ProgramVariable *string_variables[VARIABLE_LIMIT];
static int string_variable_count;

// The end of string space when its text was last written back, or 0.
static int written_back;

uint8_t *string_new_buffer(void)
{
    return allocate(STRING_LIMIT + STRING_BLOCK, 1);
}

void strings_start(void)
{
    string_variable_count = written_back = 0;
    for (int i = 0; i < state.program->variable_count; i++)
        if (state.program->variables[i].held == HELD_STRING)
            string_variables[string_variable_count++] = &state.program->variables[i];
    rt.string_free = state.memory_top;
    rt.string_byte_cost = state.language->costs.string_byte;
}

static String *strings_of(const ProgramVariable *variable, int *count)
{
    const Array *array = variable->home;
    *count = variable->is_array ? array->cell_count : 1;
    return variable->is_array ? array->cells : variable->home;
}

void strings_free(void)
{
    for (int i = 0, count = 0; i < string_variable_count; i++)
        for (String *s = strings_of(string_variables[i], &count); count > 0; count--, s++)
            free(s->buffer);
}

static void find_live(String *s, int count)
{
    for (; count > 0; count--, s++)
        if (s->length > 0 && s->address > rt.string_floor && s->address <= state.memory_top)
            live[live_count++] = s;
}

// Lists the strings in string space, temporaries last. Returns the count of all, live or not.
static int list_live_strings(void)
{
    int all = rt.temporary_count;
    live_count = 0;
    for (int i = 0, count = 0; i < string_variable_count; i++, all += count) {
        String *strings = strings_of(string_variables[i], &count);
        find_live(strings, count);
    }
    find_live(rt.temporaries, rt.temporary_count);
    return all;
}

void strings_write_back(void)
{
    if (written_back == rt.string_free)
        return;
    written_back = rt.string_free;
    list_live_strings();
    for (int i = 0; i < live_count; i++)
        live[i]->text = memmove(rt_memory + live[i]->address, live[i]->text, live[i]->length);
}

static int highest_first(const void *a, const void *b)
{
    return (*(String *const *)b)->address - (*(String *const *)a)->address;
}

// Text that was written back returns to its buffer, since it is about to get another address.
static void prepare_to_move(void)
{
    qsort(live, live_count, sizeof(String *), highest_first);
    for (int i = 0; i < live_count && written_back; i++) {
        String *s = live[i];
        s->buffer = s->buffer ? s->buffer : string_new_buffer();
        s->text = memmove(s->buffer, s->text, s->length);
    }
    written_back = 0;
}

static void compact(void)
{
    // The machine searches all descriptors again for each string that it moves.
    int64_t descriptors = list_live_strings();
    SPEND(descriptors * (live_count + 1) * state.language->costs.compaction_step);
    if (state.program->sees_layout)
        prepare_to_move();
    rt.string_free = state.memory_top;
    for (int i = 0; i < live_count; i++) {
        // Only descriptors that were POKEd to overlap can ask for more than there is.
        if (rt.string_free - live[i]->length < rt.string_floor)
            continue;
        rt.string_free -= live[i]->length;
        live[i]->address = rt.string_free + 1;
    }
}

void string_make_room(int32_t length)
{
    compact();
    if (rt.string_free - length < rt.string_floor)
        rt_fail(ERROR_OUT_OF_STRING_SPACE);
}

int32_t rt_fre_string(const String *s)
{
    string_release(s);
    compact();
    return rt.string_free - rt.string_floor;
}
