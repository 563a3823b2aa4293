// BASIC's side of the keyboard: INKEY$, INPUT$, the function keys' texts and the keys of ON KEY.
#include "runtime/machines/pc/keyboard.h"
#include "runtime/machines/pc/system.h"
#include "runtime/machines/pc/video.h"

#include <string.h>

enum { FUNCTION_KEYS = 12, TEXT_LIMIT = 15, LONGEST_INPUT = 32767 };
// As KEY numbers them.
enum { FIRST_ARROW = 11, FIRST_OWN_KEY = 15, LAST_OWN_KEY = 25, F11_NUMBER = 30, F12_NUMBER = 31 };

static struct {
    char texts[FUNCTION_KEYS][TEXT_LIMIT + 1];
    char typing[TEXT_LIMIT + 1]; // the text of the last function key
    int typed;
    struct {
        uint8_t shifts, scan_code;
    } own_keys[LAST_OWN_KEY + 1];
} input;

void pc_key_input_start(void)
{
    static const char usual_texts[FUNCTION_KEYS][TEXT_LIMIT + 1] = {
        "LIST ",        "RUN\r",  "LOAD\"",  "SAVE\"", "CONT\r",
        ",\"LPT1:\"\r", "TRON\r", "TROFF\r", "KEY ",   "SCREEN 0,0,0\r",
    };
    memset(&input, 0, sizeof input);
    if (state.language->system->has_key_texts)
        memcpy(input.texts, usual_texts, sizeof usual_texts);
}

const char *pc_function_key_text(int n)
{
    return input.texts[n - 1];
}

static void set_text(int n, const String *text)
{
    memset(input.texts[n - 1], 0, TEXT_LIMIT);
    for (int i = 0; i < text->length && i < TEXT_LIMIT; i++)
        input.texts[n - 1][i] = (char)text->text[i];
    pc_refresh_key_line();
}

void pc_define_key(int32_t number, const String *text)
{
    string_release(text);
    if (number == F11_NUMBER || number == F12_NUMBER) {
        set_text(number - F11_NUMBER + 11, text);
    } else if (number < FIRST_ARROW) {
        set_text(pc_in_range(number, 1, FUNCTION_KEYS), text);
    } else {
        pc_in_range(number, FIRST_OWN_KEY, LAST_OWN_KEY);
        pc_in_range(text->length, 2, 2);
        input.own_keys[number].shifts = text->text[0];
        input.own_keys[number].scan_code = text->text[1];
    }
}

// The number of a key that has a trap without being defined, or 0.
static int trap_number(Key key)
{
    static const Key arrows[] = {KEY_UP, KEY_LEFT, KEY_RIGHT, KEY_DOWN};
    for (int i = 0; i < COUNT(arrows); i++)
        if (key == arrows[i])
            return FIRST_ARROW + i;
    if (key < KEY_F1 || key > KEY_F12)
        return 0;
    return key < KEY_F12 - 1 ? (int)key - KEY_F1 + 1 : F12_NUMBER - (KEY_F12 - (int)key);
}

// Either Shift stands for both, and the two sets of arrows are one.
static int comparable(int shifts)
{
    return (shifts & (PC_CONTROL | PC_ALT | PC_NUM_LOCK | PC_CAPS_LOCK)) |
           (shifts & PC_SHIFTS ? PC_SHIFTS : 0);
}

bool pc_trap_key(Key key, int shifts)
{
    if (trap_number(key) && events_signal(EVENT_KEY, trap_number(key)))
        return true;
    for (int n = FIRST_OWN_KEY; n <= LAST_OWN_KEY; n++)
        if (input.own_keys[n].scan_code == pc_scan_code(key) &&
            comparable(input.own_keys[n].shifts) == comparable(shifts) &&
            events_signal(EVENT_KEY, n))
            return true;
    return false;
}

// A character, or an extended key's code in the high byte, or -1.
static int next_key(void)
{
    if (input.typing[input.typed])
        return (uint8_t)input.typing[input.typed++];
    int keystroke = pc_take_keystroke();
    if (keystroke < 0)
        return -1;
    if (keystroke & 255)
        return keystroke & 255;
    for (int i = 0; i < FUNCTION_KEYS; i++) {
        if (input.texts[i][0] && keystroke == pc_keystroke(KEY_F1 + i, 0)) {
            memcpy(input.typing, input.texts[i], sizeof input.typing);
            input.typed = 0;
            return next_key();
        }
    }
    return keystroke;
}

const String *pc_inkey(void)
{
    int key = next_key();
    if (key <= 255)
        return string_from_character(key);
    uint8_t bytes[] = {0, (uint8_t)(key >> 8)};
    return string_from_bytes(bytes, sizeof bytes);
}

static int await_key(void)
{
    int key = next_key();
    for (; key < 0; key = next_key()) {
        if (!pc_keys_may_come())
            run_finish(STATUS_OK);
        clock_idle(NEVER);
    }
    return key;
}

const String *pc_input_keys(int32_t count)
{
    static uint8_t keys[LONGEST_INPUT];
    pc_in_range(count, 1, LONGEST_INPUT);
    for (int i = 0; i < count; i++)
        keys[i] = (uint8_t)await_key();
    return string_from_bytes(keys, count);
}
