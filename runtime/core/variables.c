// The variables' share of the machine's memory, and CLEAR.
#include "runtime/core/state.h"

#include <stdlib.h>
#include <string.h>

// What the interpreter keeps on its own stack: while it works out MEM, and at the most.
enum { STACK_IN_USE = 14, STACK_RESERVE = 64 };

int held_machine_size(Held held)
{
    static const int sizes[] = {
        [HELD_INTEGER] = 2, [HELD_WHOLE] = 4,  [HELD_SINGLE] = 4,
        [HELD_DOUBLE] = 8,  [HELD_STRING] = 3,
    };
    return sizes[held];
}

int held_c_size(Held held)
{
    static const int sizes[] = {
        [HELD_INTEGER] = sizeof(int32_t), [HELD_WHOLE] = sizeof(int32_t),
        [HELD_SINGLE] = sizeof(double),   [HELD_DOUBLE] = sizeof(Double),
        [HELD_STRING] = sizeof(String),
    };
    return sizes[held];
}

void *variable_cell(const ProgramVariable *variable, int index)
{
    if (!variable->is_array)
        return variable->home;
    return (char *)((Array *)variable->home)->cells + (size_t)index * held_c_size(variable->held);
}

double cell_single(Held held, const void *cell)
{
    return held == HELD_SINGLE ? *(const double *)cell : TO_SINGLE(*(const int32_t *)cell);
}

static int free_memory(void)
{
    return rt.string_floor - state.arrays_end - state.stack_bytes;
}

int32_t rt_mem(void)
{
    return free_memory() - STACK_IN_USE;
}

void need_memory(int bytes)
{
    if (bytes + STACK_RESERVE > free_memory())
        rt_fail(ERROR_OUT_OF_MEMORY);
}

void rt_make(int32_t variable)
{
    Held held = state.program->variables[variable].held;
    int size = state.language->variable_header + held_machine_size(held);
    need_memory(size);
    layout_add(variable, state.arrays_start - state.variables_start);
    state.arrays_start += size;
    state.arrays_end += size;
}

void variables_free(void)
{
    for (int i = 0; i < state.program->variable_count; i++) {
        const ProgramVariable *variable = &state.program->variables[i];
        const Array *array = variable->is_array ? variable->home : NULL;
        int count = array ? array->cell_count : 1;
        for (int cell = 0; cell < count && variable->held == HELD_STRING; cell++)
            string_free(variable_cell(variable, cell));
        if (array)
            free(array->cells);
    }
}

void variables_start(void)
{
    for (int i = 0; i < state.program->variable_count; i++) {
        const ProgramVariable *variable = &state.program->variables[i];
        if (variable->is_array)
            *(Array *)variable->home = (Array){.variable = i};
        else
            memset(variable->home, 0, held_c_size(variable->held));
    }
    state.arrays_start = state.arrays_end = state.variables_start;
    rt_define_letters(0, LETTERS - 1, '!');
    strings_start();
    layout_reset();
    control_reset();
    errors_reset();
    rt_restore();
}

void rt_clear(void)
{
    variables_free();
    variables_start();
}

void rt_clear_with_space(int32_t bytes)
{
    if (bytes < 0)
        rt_fail(ERROR_ILLEGAL_CALL);
    if (state.memory_top - bytes < state.variables_start + STACK_RESERVE)
        rt_fail(ERROR_OUT_OF_MEMORY);
    rt.string_floor = state.memory_top - bytes;
    rt_clear();
}

void rt_define_letters(int32_t first, int32_t last, int32_t suffix)
{
    for (int letter = first; letter <= last; letter++)
        state.letter_suffixes[letter] = (char)suffix;
}
