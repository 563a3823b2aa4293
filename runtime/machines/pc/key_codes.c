// The scan codes of a US keyboard, and the keystrokes that the BIOS makes of them.
#include "runtime/machines/pc/keyboard.h"

#include <ctype.h>
#include <string.h>

// By scan code, from 1.
static const char plain_signs[] =
    "\0331234567890-=\b\tqwertyuiop[]\r\1asdfghjkl;'`\1\\zxcvbnm,./\1\1\1 ";
static const char shifted_signs[] =
    "\033!@#$%^&*()_+\b\tQWERTYUIOP{}\r\1ASDFGHJKL:\"~\1|ZXCVBNM<>?\1\1\1 ";

enum { SCAN_1 = 2, SCAN_EQUALS = 13, SCAN_F1 = 59, SCAN_F11 = 87, ALT_1 = 120, DELETE_CODE = 127 };

static const struct {
    uint8_t scan, with_control; // the second is the extended code
} named_keys[KEY_COUNT] = {
    [KEY_ESCAPE] = {1},        [KEY_BACKSPACE] = {14},   [KEY_TAB] = {15},
    [KEY_ENTER] = {28},        [KEY_CONTROL] = {29},     [KEY_SHIFT] = {42},
    [KEY_ALT] = {56},          [KEY_HOME] = {71, 119},   [KEY_UP] = {72, 141},
    [KEY_PAGE_UP] = {73, 132}, [KEY_LEFT] = {75, 115},   [KEY_RIGHT] = {77, 116},
    [KEY_END] = {79, 117},     [KEY_DOWN] = {80, 145},   [KEY_PAGE_DOWN] = {81, 118},
    [KEY_INSERT] = {82, 146},  [KEY_DELETE] = {83, 147},
};

static bool is_function_key(Key key)
{
    return key >= KEY_F1 && key <= KEY_F12;
}

static int position(const char *signs, Key key)
{
    const char *found = key >= ' ' && key <= '~' ? strchr(signs, (int)key) : NULL;
    return found ? (int)(found - signs) + 1 : 0;
}

int pc_scan_code(Key key)
{
    int number = (int)key - KEY_F1;
    if (is_function_key(key))
        return number < 10 ? SCAN_F1 + number : SCAN_F11 + number - 10;
    if (named_keys[key].scan)
        return named_keys[key].scan;
    return position(plain_signs, key) ? position(plain_signs, key) : position(shifted_signs, key);
}

static int function_key_code(int number, int shifts)
{
    // Plain, and with Shift, Ctrl and Alt.
    static const int f1_codes[] = {59, 84, 94, 104}, f11_codes[] = {133, 135, 137, 139};
    int layer = shifts & PC_ALT ? 3 : shifts & PC_CONTROL ? 2 : shifts & PC_SHIFTS ? 1 : 0;
    return number < 10 ? f1_codes[layer] + number : f11_codes[layer] + number - 10;
}

// -1 if it has none.
static int control_character(int sign)
{
    if (islower(sign) || strchr("[\\]", sign))
        return sign & 31;
    if (sign == '\r')
        return '\n';
    if (sign == '\b')
        return DELETE_CODE;
    return sign == ' ' || sign == '\033' ? sign : -1;
}

static int sign_keystroke(Key key, int scan, int shifts)
{
    int sign = (uint8_t)plain_signs[scan - 1];
    if (shifts & PC_ALT && sign != ' ')
        return (scan >= SCAN_1 && scan <= SCAN_EQUALS ? ALT_1 + scan - SCAN_1 : scan) << 8;
    if (shifts & PC_CONTROL)
        return control_character(sign) < 0 ? 0 : scan << 8 | control_character(sign);
    bool shifted = shifts & PC_SHIFTS || (key < KEY_ENTER && (int)key != sign);
    if (shifted && key == KEY_TAB)
        return scan << 8;
    if (islower(sign) && shifts & PC_CAPS_LOCK)
        shifted = !shifted;
    return scan << 8 | (shifted ? shifted_signs[scan - 1] : sign);
}

int pc_keystroke(Key key, int shifts)
{
    int scan = pc_scan_code(key);
    if (is_function_key(key))
        return function_key_code((int)key - KEY_F1, shifts) << 8;
    if (named_keys[key].with_control)
        return (shifts & PC_CONTROL ? named_keys[key].with_control : scan) << 8;
    if (!scan || plain_signs[scan - 1] == '\1')
        return 0;
    return sign_keystroke(key, scan, shifts);
}
