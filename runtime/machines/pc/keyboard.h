// The PC's keyboard and joystick.
#pragma once

#include "runtime/machines/machine.h"

// What F1 to F12 type, for an `n` of 1 to 12. It is "" for a key that gives its scan code.
const char *pc_function_key_text(int n);

// keyboard.c: from a key to the BIOS's buffer

void pc_keyboard_start(void);
void pc_set_key(Key key, bool down);
bool pc_key_is_held(Key key);
// Repeats a held key if that is due, and returns when it next will be.
int64_t pc_keyboard_keep_time(int64_t now);
// The oldest keystroke, with its scan code in the high byte, or -1.
int pc_take_keystroke(void);
// Forgets what was typed ahead, and stops a key from repeating.
void pc_keyboard_flush(void);
// A count that grows with each keystroke, even one that finds the buffer full.
uint32_t pc_keystrokes(void);
// Whether it is worth waiting for a key.
bool pc_keys_may_come(void);
// What port 60h gives. A listing that keeps reading it misses no press or release.
int pc_last_scan_code(void);
void pc_note_keys_read(void);
bool pc_looked_at_keys(void);

// key_codes.c

// The bits of the BIOS's shift state.
enum {
    PC_RIGHT_SHIFT = 1,
    PC_LEFT_SHIFT = 2,
    PC_SHIFTS = PC_RIGHT_SHIFT | PC_LEFT_SHIFT,
    PC_CONTROL = 4,
    PC_ALT = 8,
    PC_NUM_LOCK = 32,
    PC_CAPS_LOCK = 64,
};

// 0 for a key that the PC lacks.
int pc_scan_code(Key key);
// What the BIOS makes of a key in a shift state, or 0 for nothing.
int pc_keystroke(Key key, int shifts);

// key_input.c: from the buffer to BASIC

void pc_key_input_start(void);
// Offers a key to the ON KEY traps, and returns whether one took it.
bool pc_trap_key(Key key, int shifts);

// joystick.c

void pc_joystick_start(void);
void pc_joystick_press(Key key);
