// The TRS-80's keyboard: the matrix that games scan, and the one key that waits for INKEY$.
#include "runtime/machines/trs80/trs80.h"

#include <string.h>

enum { ROW_KEYS = 8, CONTROL_ROW = 6, SHIFT_ROW = 7, SETTLING_COST = 51000 };
enum { BREAK_POSITION = CONTROL_ROW * ROW_KEYS + 2 };

// The matrix, a row at a time. Row 3 has only three keys.
static const char plain_keys[] = "@abcdefghijklmnopqrstuvwxyz\1\1\1\1\1"
                                 "0123456789:;,-./";
static const char shifted_keys[] = "`ABCDEFGHIJKLMNOPQRSTUVWXYZ\1\1\1\1\1"
                                   " !\"#$%&'()*+<=>?";

static const struct {
    Key key;
    uint8_t code, shifted_code;
} control_keys[ROW_KEYS] = {
    {KEY_ENTER, 13, 13}, {KEY_HOME, 31, 31}, {KEY_ESCAPE, 0, 0}, {KEY_UP, 91, 27},
    {KEY_DOWN, 10, 26},  {KEY_LEFT, 8, 24},  {KEY_RIGHT, 9, 25}, {' ', 32, 32},
};

typedef struct {
    int position; // in the matrix, or -1
    bool needs_shift;
} Switch;

static Switch find_switch(Key key)
{
    key = key == KEY_BACKSPACE ? KEY_LEFT : key == KEY_TAB ? KEY_RIGHT : key;
    if (key == KEY_SHIFT)
        return (Switch){SHIFT_ROW * ROW_KEYS, true};
    for (int i = 0; i < ROW_KEYS; i++)
        if (control_keys[i].key == key)
            return (Switch){CONTROL_ROW * ROW_KEYS + i, false};
    for (int i = 0; key > ' ' && plain_keys[i]; i++)
        if (plain_keys[i] == (int)key || shifted_keys[i] == (int)key)
            return (Switch){i, plain_keys[i] != (int)key};
    return (Switch){-1, false};
}

static void update_matrix(void)
{
    memset(trs80.matrix, 0, sizeof trs80.matrix);
    for (Key key = KEY_NONE; key < KEY_COUNT; key++) {
        Switch held = trs80.held[key] ? find_switch(key) : (Switch){-1, false};
        if (held.position >= 0)
            trs80.matrix[held.position / ROW_KEYS] |= 1 << held.position % ROW_KEYS;
        trs80.matrix[SHIFT_ROW] |= held.needs_shift;
    }
}

// Letters are capitals, and lower case with Shift.
static int code_at(int position, bool shifted)
{
    if (position >= CONTROL_ROW * ROW_KEYS)
        return shifted ? control_keys[position % ROW_KEYS].shifted_code
                       : control_keys[position % ROW_KEYS].code;
    bool is_letter = plain_keys[position] >= 'a';
    return (shifted != is_letter ? shifted_keys : plain_keys)[position];
}

int trs80_set_key(Key key, bool down)
{
    bool pressed = down && !trs80.held[key];
    trs80.held[key] = down;
    update_matrix();
    Switch found = find_switch(key);
    if (!pressed || found.position < 0 || key == KEY_SHIFT)
        return 0;
    if (found.position == BREAK_POSITION)
        trs80.break_pressed |= trs80.memory[TRS80_BREAK_HOOK] == Z80_RET;
    else
        trs80.memory[TRS80_LAST_KEY] =
            (uint8_t)code_at(found.position, found.needs_shift || trs80.held[KEY_SHIFT]);
    return SETTLING_COST;
}

int trs80_scan(int rows)
{
    int keys = 0;
    trs80.keys_read = true;
    for (int row = 0; rows >> row; row++)
        keys |= rows >> row & 1 ? trs80.matrix[row] : 0;
    return keys;
}
