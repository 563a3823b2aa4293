// Reads and writes timed keys.
#include "runtime/session/key_script.h"

#include "runtime/base/files.h"
#include "runtime/base/text.h"
#include "runtime/session/key_names.h"
#include "runtime/session/seconds.h"

#include <errno.h>
#include <string.h>

enum { SIZE_LIMIT = 64 * 1024 * 1024 };

#define SPACES " \t\r"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static bool is_end(const char *word)
{
    return !word || *word == '#';
}

// Reads the event that starts with `*word`. Returns NULL, or what it expected in place of `*word`.
static const char *parse_event(const char **word, char **rest, KeyEvent *event)
{
    double seconds = 0;
    if (!decimal_parse(*word, &seconds))
        return "a time in seconds";
    event->time = time_from_seconds(seconds);
    *word = strtok_r(NULL, SPACES, rest);
    const char *verb = *word ? *word : "";
    event->down = strcasecmp(verb, "press") == 0;
    if (event->down || strcasecmp(verb, "release") == 0) {
        *word = strtok_r(NULL, SPACES, rest); // here `#` is a key
        event->key = *word ? key_from_name(*word) : KEY_NONE;
        if (!event->key)
            return "the name of a key";
    } else if (strcasecmp(verb, "stop") != 0) {
        return "press, release or stop";
    }
    *word = strtok_r(NULL, SPACES, rest);
    return is_end(*word) ? NULL : "the end of the line";
}

// Events at the same time keep the order of their lines.
static void insert_in_order(Arena *arena, KeyScript *script, KeyEvent event)
{
    APPEND(arena, *script, event);
    int at = script->count - 1;
    for (; at > 0 && script->items[at - 1].time > event.time; at--)
        script->items[at] = script->items[at - 1];
    script->items[at] = event;
}

static bool parse_lines(Arena *arena, const char *path, char *text, KeyScript *script)
{
    for (int number = 1; text; number++) {
        char *rest = NULL;
        const char *word = strtok_r(strsep(&text, "\n"), SPACES, &rest);
        if (is_end(word))
            continue;
        KeyEvent event = {0};
        const char *expected = parse_event(&word, &rest, &event);
        if (expected) {
            complain("%s:%d: expected %s, not %s", path, number, expected,
                     word ? arena_format(arena, "'%.40s'", word) : "the end of the line");
            return false;
        }
        insert_in_order(arena, script, event);
    }
    return true;
}

bool key_script_read(Arena *arena, const char *path, KeyScript *script)
{
    Bytes contents;
    if (!file_read(arena, path, SIZE_LIMIT, &contents)) {
        complain("cannot read %s: %s", path, strerror(errno));
        return false;
    }
    char *text = (char *)contents.data;
    if (strlen(text) != contents.size) {
        complain("%s is not a text file", path);
        return false;
    }
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        text += strlen(BYTE_ORDER_MARK);
    return parse_lines(arena, path, text, script);
}

void key_event_print(KeyEvent event, FILE *out)
{
    time_print(event.time, out);
    if (event.key) {
        fputs(event.down ? " press " : " release ", out);
        key_print_name(event.key, out);
    } else {
        fputs(" stop", out);
    }
    fputc('\n', out);
}
