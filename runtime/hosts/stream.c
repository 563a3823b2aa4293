// The host that writes a transcript to standard output. For the rest it is headless.
#include "runtime/base/text.h"
#include "runtime/hosts/buffered_stdout.h"
#include "runtime/hosts/characters.h"
#include "runtime/hosts/host.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Controls *controls;
    FILE *out;
    int error; // of the first write that failed
    bool line_open;
    bool terminal_echoes;
    bool skipping_echo; // the terminal has already shown the line that the machine now echoes
    int echo_left;      // in characters other than spaces
} Stream;

static Stream stream;

static bool stream_open(Controls *controls)
{
    stream = (Stream){
        .controls = controls,
        .out = buffered_stdout_open(),
        .terminal_echoes = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO),
    };
    return stream.out != NULL;
}

static void check_write(bool succeeded)
{
    if (!succeeded && !stream.error) {
        stream.error = errno;
        stream.controls->quit = true;
    }
}

// Returns how many bytes are echo. A line end before the last character is only the line wrapping.
static size_t skip_echo(const char *text, size_t size)
{
    size_t at = 0;
    while (stream.skipping_echo && at < size) {
        if (text[at] == '\n')
            stream.skipping_echo = stream.echo_left > 0;
        else if (text[at] != ' ')
            stream.echo_left--;
        at += character_size(text[at]);
    }
    return at;
}

static void stream_transcribe(const char *text, size_t size)
{
    size_t echo = skip_echo(text, size);
    if (echo >= size)
        return;
    check_write(fwrite_unlocked(text + echo, size - echo, 1, stream.out) == 1);
    stream.line_open = text[size - 1] != '\n';
}

static void stream_show(void)
{
    check_write(fflush(stream.out) == 0);
}

static void stream_wait(int64_t until)
{
    headless_host.wait(until);
}

static int stream_read_line(uint32_t *line, int limit)
{
    stream_show();
    int length = stream.error ? HOST_NO_LINE : headless_host.read_line(line, limit);
    if (stream.terminal_echoes && length >= 0) {
        stream.line_open = false;
        stream.skipping_echo = true;
        stream.echo_left = 0;
        for (int i = 0; i < length; i++)
            stream.echo_left += line[i] != ' ';
    }
    return length;
}

static bool stream_close(void)
{
    if (stream.line_open)
        check_write(fputc('\n', stream.out) != EOF);
    check_write(fclose(stream.out) == 0);
    // A reader such as `head` that has seen enough is no fault.
    if (!stream.error || stream.error == EPIPE)
        return true;
    complain("cannot write the transcript: %s", strerror(stream.error));
    return false;
}

const Host stream_host = {
    .open = stream_open,
    .show = stream_show,
    .wait = stream_wait,
    .read_line = stream_read_line,
    .transcribe = stream_transcribe,
    .close = stream_close,
};
