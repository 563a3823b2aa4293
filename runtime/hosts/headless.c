// The host that shows nothing, and takes its lines from standard input.
#include "runtime/hosts/host.h"
#include "runtime/hosts/real_time.h"
#include "runtime/hosts/signals.h"
#include "runtime/hosts/stdin_lines.h"

#include <unistd.h>

static void headless_wait(int64_t until)
{
    signals_wait(NULL, 0, until);
}

static bool await_stdin(void)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    while (!signals_ask_to_stop()) {
        if (signals_wait(&input, 1, NEVER))
            return true;
    }
    return false;
}

static int headless_read_line(uint32_t *line, int limit)
{
    return stdin_read_line(line, limit, await_stdin);
}

const Host headless_host = {.wait = headless_wait, .read_line = headless_read_line};
