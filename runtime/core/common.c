// Moves the values that CHAIN hands on from the old program's variables to the new one's.
#include "runtime/base/memory.h"
#include "runtime/core/state.h"

#include <stdlib.h>
#include <string.h>

static const Handover *waiting;
static int waiting_count;

void common_leave(const Handover *list, int32_t count)
{
    const ProgramVariable *variables = state.program->variables;
    bool *is_kept = allocate(state.program->variable_count + 1, sizeof *is_kept);
    for (int i = 0; i < count; i++)
        is_kept[list[i].from - variables] = true;
    for (int i = 0; i < state.program->variable_count; i++)
        if (!is_kept[i])
            variable_free(&variables[i], variables[i].home);
    free(is_kept);
    variables_forget(NULL, SIZE_MAX);
    waiting = list;
    waiting_count = count;
}

// The text may be a literal of the old program. A FIELD goes on showing its record.
static void copy_string(String *to, const String *from)
{
    if (from->address == FIELD_ADDRESS)
        *to = (String){from->text, from->length, FIELD_ADDRESS, NULL};
    else if (from->length > 0)
        rt_assign(to, string_from_bytes(from->text, from->length));
}

// Only a single can be held in two ways, since either program may look at its bytes.
static void copy_cell(const ProgramVariable *to, const ProgramVariable *from, int index)
{
    void *cell = variable_cell(to, index);
    const void *old = variable_cell(from, index);
    if (to->held == HELD_STRING)
        copy_string(cell, old);
    else if (to->held == from->held)
        memcpy(cell, old, to->size);
    else if (to->held == HELD_PACKED)
        *(uint32_t *)cell = single_pack(cell_single(from->held, old));
    else
        *(double *)cell = cell_single(from->held, old);
}

// A static array keeps the shape that its own program gave it. Returns how many cells both have.
static int shape_like(Array *array, const Array *old)
{
    if (array->dimensions == 0 && old->dimensions > 0) {
        int32_t bounds[DIMENSION_LIMIT];
        for (int i = 0; i < old->dimensions; i++)
            bounds[i] = old->extents[i] - 1;
        rt_dim(array, old->dimensions, bounds);
        memcpy(array->lowest, old->lowest, sizeof array->lowest);
    }
    return array->cell_count < old->cell_count ? array->cell_count : old->cell_count;
}

void rt_take_common(void)
{
    for (; waiting_count > 0; waiting_count--, waiting++) {
        const ProgramVariable *from = waiting->from;
        const ProgramVariable *to = &state.program->variables[waiting->to];
        int cells = to->is_array ? shape_like(to->home, from->home) : 1;
        for (int i = 0; i < cells; i++)
            copy_cell(to, from, i);
        variable_free(from, from->home);
    }
}
