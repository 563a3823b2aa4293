// Takes over the terminal, and gives it back however the program ends.
#pragma once

// Switches to the alternate screen and to raw keys from `keyboard`, a terminal's descriptor or -1.
// Until signals_release, a fatal signal switches back before it takes effect.
void terminal_mode_enter(int keyboard);

// Switches back, if that has not been done.
void terminal_mode_leave(void);

// Sets the modes again, which a shell may have changed while the program was stopped.
void terminal_mode_renew(void);
