// Sets the terminal's modes and restores them. Leaving is safe in a signal handler.
#include "runtime/hosts/terminal_mode.h"

#include "runtime/hosts/signals.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

// The alternate screen, no cursor, no wrapping, reports of focus, and all of the kitty keyboard
// protocol. A terminal ignores what it does not know.
#define ENTER "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[>31u"
#define LEAVE "\x1b[<u\x1b[?1004l\x1b[?7h\x1b[m\x1b[?2026l\x1b[?25h\x1b[?1049l"

static volatile sig_atomic_t entered;
static int keyboard_descriptor;
static struct termios usual;

static void send_text(const char *text)
{
    ssize_t written = write(STDOUT_FILENO, text, strlen(text));
    (void)written; // a terminal that has gone needs nothing
}

void terminal_mode_leave(void)
{
    if (!entered)
        return;
    entered = false;
    send_text(LEAVE);
    // Keys that were meant for the game must not reach the shell. If that has taken the terminal
    // already, as when `make` dies of the same Ctrl-C, SIGTTOU must not stop us halfway.
    sigset_t background;
    sigset_t before;
    sigemptyset(&background);
    sigaddset(&background, SIGTTOU);
    sigprocmask(SIG_BLOCK, &background, &before);
    tcsetattr(keyboard_descriptor, TCSAFLUSH, &usual);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

static void leave_on_exit(int status, void *unused)
{
    (void)status;
    (void)unused;
    terminal_mode_leave();
}

// Ctrl-C stays a signal, so that it works whatever the program is doing. Ctrl-Z becomes a byte, so
// that the terminal is given back before the shell gets it.
void terminal_mode_renew(void)
{
    struct termios raw = usual;
    raw.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | IXON | ISTRIP);
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    raw.c_lflag |= NOFLSH;
    raw.c_cc[VSUSP] = _POSIX_VDISABLE;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(keyboard_descriptor, TCSANOW, &raw);
}

void terminal_mode_enter(int keyboard)
{
    keyboard_descriptor = keyboard;
    tcdrain(keyboard); // a background job stops here, and so does not save the shell's own modes
    tcgetattr(keyboard, &usual);
    signals_catch_deaths(terminal_mode_leave);
    on_exit(leave_on_exit, NULL); // for running out of memory; libtcc can link this, unlike atexit
    entered = true;
    terminal_mode_renew();
    send_text(ENTER);
}
