// Reads typed lines from standard input. Stdio cannot, since a wait must be open to interruption.
#include "runtime/hosts/stdin_lines.h"

#include "runtime/hosts/characters.h"
#include "runtime/hosts/host.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

enum { BUFFER_SIZE = 4096, BYTE_ORDER_MARK = 0xFEFF };

static struct {
    char bytes[BUFFER_SIZE];
    ssize_t at, end;
} input;

static int next_byte(bool (*await)(void))
{
    while (input.at >= input.end) {
        if (!await())
            return EOF;
        input.at = 0;
        input.end = read(STDIN_FILENO, input.bytes, sizeof input.bytes);
        if (input.end == 0 || (input.end < 0 && errno != EAGAIN))
            return EOF;
    }
    return (uint8_t)input.bytes[input.at++];
}

static int decode(const char *bytes, size_t size, uint32_t *line, int limit)
{
    int length = 0;
    for (size_t at = 0; at < size && length < limit;) {
        uint32_t character = 0;
        at += character_decode(bytes + at, size - at, &character);
        if (character == '\t')
            line[length++] = ' ';
        else if (!character_is_control(character) && character != BYTE_ORDER_MARK)
            line[length++] = character;
    }
    return length;
}

int stdin_read_line(uint32_t *line, int limit, bool (*await)(void))
{
    char bytes[BUFFER_SIZE];
    size_t size = 0;
    int byte = 0;
    while ((byte = next_byte(await)) != EOF && byte != '\n') {
        if (byte != '\r' && size < sizeof bytes)
            bytes[size++] = (char)byte;
    }
    if (byte == EOF && !size)
        return HOST_NO_LINE;
    if (size == 1 && bytes[0] == BREAK_LINE[0])
        return HOST_BREAK;
    return decode(bytes, size, line, limit);
}
