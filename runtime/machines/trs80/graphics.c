// CLS, PRINT@, SET, RESET, POINT and INKEY$.
#include "runtime/core/state.h"
#include "runtime/machines/trs80/level2.h"

enum { WIDTH = 128, HEIGHT = 48 };

void trs80_cls(void)
{
    static const uint8_t home_and_erase[] = {28, 31};
    SPEND(trs80_write(home_and_erase, sizeof home_and_erase));
}

void trs80_print_at(int32_t cell)
{
    if (cell < 0 || cell >= TRS80_CELLS)
        rt_fail(ERROR_ILLEGAL_CALL);
    trs80.cursor = cell;
}

static uint8_t *cell_at(uint32_t x, uint32_t y)
{
    if (x >= WIDTH || y >= HEIGHT)
        rt_fail(ERROR_ILLEGAL_CALL);
    return &rt_memory[TRS80_VIDEO + y / 3 * TRS80_COLUMNS + x / 2];
}

// A cell that holds text counts as having no block set.
static int blocks_in(const uint8_t *cell)
{
    return *cell >= TRS80_FIRST_BLOCK ? *cell : TRS80_FIRST_BLOCK;
}

static int block_bit(uint32_t x, uint32_t y)
{
    return 1 << (y % 3 * 2 + x % 2);
}

void trs80_set(int32_t x, int32_t y)
{
    uint8_t *cell = cell_at(x, y);
    *cell = (uint8_t)(blocks_in(cell) | block_bit(x, y));
}

void trs80_reset(int32_t x, int32_t y)
{
    uint8_t *cell = cell_at(x, y);
    *cell = (uint8_t)(blocks_in(cell) & ~block_bit(x, y));
}

int32_t trs80_point(int32_t x, int32_t y)
{
    return blocks_in(cell_at(x, y)) & block_bit(x, y) ? -1 : 0;
}

const String *trs80_inkey(void)
{
    uint8_t key = rt_memory[TRS80_LAST_KEY];
    rt_memory[TRS80_LAST_KEY] = 0;
    trs80.keys_read = true;
    return string_from_bytes(&key, key != 0);
}
