// Opens standard output anew, fully buffered.
#include "runtime/hosts/buffered_stdout.h"

#include "runtime/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

FILE *buffered_stdout_open(void)
{
    static char buffer[128 * 1024];
    FILE *out = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "w");
    if (out)
        setvbuf(out, buffer, _IOFBF, sizeof buffer);
    else
        complain("cannot write to standard output: %s", strerror(errno));
    return out;
}
