// The files that a TRS-80 saved: tokenized programs from disk, and 500-baud cassettes.
#include "frontend/load/load.h"
#include "runtime/base/text.h"
#include "runtime/machines/trs80/level2.h"

#include <ctype.h>
#include <string.h>

enum { DISK_MARK = 0xFF };

static bool is_cassette(Bytes file)
{
    size_t at = 0;
    while (at < file.size && file.data[at] == 0)
        at++;
    return at < file.size && file.data[at] == TRS80_TAPE_SYNC;
}

// A link that starts with FE makes a tokenized file look like UTF-16 text, but no program starts
// with a line that is a single character and a zero, as such text does.
static bool is_disk_save(Bytes file)
{
    bool wide_text =
        file.size > 5 && file.data[1] == 0xFE && file.data[3] == 0 && file.data[5] == 0;
    return file.size > 0 && file.data[0] == DISK_MARK && !wide_text;
}

// Moves `rest` past the next program's header, and returns its name, or -1.
static int next_program(Bytes *rest)
{
    static const uint8_t header[] = {TRS80_TAPE_SYNC, TRS80_TAPE_BASIC, TRS80_TAPE_BASIC,
                                     TRS80_TAPE_BASIC};
    const uint8_t *end = rest->data + rest->size;
    const uint8_t *found = memmem(rest->data, rest->size, header, sizeof header);
    if (!found || found + sizeof header == end)
        return -1;
    const uint8_t *name = found + sizeof header;
    *rest = (Bytes){name + 1, end - name - 1};
    return isgraph(*name) ? toupper(*name) : '?';
}

static bool find_on_cassette(const char *path, const char *wanted, Bytes file, Bytes *image)
{
    char names[128] = "";
    size_t length = 0;
    for (int name = next_program(&file); name >= 0; name = next_program(&file)) {
        // The machine looks at the first letter of a name alone.
        if (!wanted || toupper((unsigned char)wanted[0]) == name) {
            *image = file;
            return true;
        }
        if (length + 3 < sizeof names)
            length += (size_t)snprintf(names + length, 3, " %c", name);
    }
    if (length > 0)
        complain("%s: the tape has no program '%s'; it has:%s", path, wanted, names);
    else
        complain("%s: the tape holds machine code or data, and no BASIC program", path);
    return false;
}

bool trs80_unwrap(const char *path, const char *wanted, Bytes file, Bytes *image)
{
    if (is_cassette(file))
        return find_on_cassette(path, wanted, file, image);
    if (wanted) {
        complain("%s: --file chooses a program on a tape, and this is not a tape", path);
        return false;
    }
    if (is_disk_save(file))
        *image = (Bytes){file.data + 1, file.size - 1};
    return true;
}
