// DIM, and the subscripts that miss the in-line test.
#include "runtime/base/memory.h"
#include "runtime/core/state.h"

static void check_subscripts(int count, const int32_t *subscripts)
{
    for (int i = 0; i < count; i++)
        if (subscripts[i] < 0 || subscripts[i] > INT16_MAX)
            whole_refuse(subscripts[i]);
}

// A size that no address could reach is a bad subscript to the machine, not a lack of memory.
static int count_cells(int dimensions, const int32_t *bounds, int cell_size)
{
    int64_t cells = 1;
    for (int i = 0; i < dimensions; i++) {
        cells *= bounds[i] + 1;
        if (state.arrays_end + cells * cell_size >= MEMORY_SIZE)
            rt_fail(ERROR_SUBSCRIPT);
    }
    return (int)cells;
}

void rt_dim(Array *array, int32_t count, const int32_t *bounds)
{
    check_subscripts(count, bounds);
    if (array->dimensions > 0)
        rt_fail(ERROR_REDIMENSIONED);
    const ProgramVariable *variable = &state.program->variables[array->variable];
    int cell_size = held_machine_size(variable->held);
    int cells = count_cells(count, bounds, cell_size);
    int size = layout_header_size(variable, count) + cells * cell_size;
    need_memory(size);
    SPEND((int64_t)size * state.language->costs.array_byte);

    array->cells = allocate(cells, held_c_size(variable->held));
    array->cell_count = cells;
    array->dimensions = count;
    for (int i = 0; i < count; i++)
        array->extents[i] = bounds[i] + 1;
    array->length = count == 1 ? array->extents[0] : 0;
    array->width = count == 2 ? array->extents[0] : 0;
    array->height = count == 2 ? array->extents[1] : 0;
    layout_add(array->variable, state.arrays_end - state.arrays_start);
    state.arrays_end += size;
}

static COLD void dim_by_default(Array *array, int count)
{
    int32_t bounds[DIMENSION_LIMIT];
    for (int i = 0; i < DIMENSION_LIMIT; i++)
        bounds[i] = DEFAULT_BOUND;
    rt_dim(array, count, bounds);
}

int32_t rt_index(Array *array, int32_t count, const int32_t *subscripts)
{
    check_subscripts(count, subscripts);
    if (array->dimensions == 0)
        dim_by_default(array, count);
    if (array->dimensions != count)
        rt_fail(ERROR_SUBSCRIPT);
    int index = 0;
    for (int i = count - 1; i >= 0; i--) {
        if (subscripts[i] >= array->extents[i])
            rt_fail(ERROR_SUBSCRIPT);
        index = index * array->extents[i] + subscripts[i];
    }
    return index;
}

int32_t rt_index1(Array *array, int32_t i)
{
    return rt_index(array, 1, &i);
}

int32_t rt_index2(Array *array, int32_t i, int32_t j)
{
    return rt_index(array, 2, (int32_t[]){i, j});
}

int32_t rt_bad_subscript(int32_t i, int32_t j)
{
    check_subscripts(2, (int32_t[]){i, j});
    rt_fail(ERROR_SUBSCRIPT);
}
