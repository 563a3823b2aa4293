// The table of key names.
#include "runtime/session/key_names.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

// Names are read in any letter case, so a capital needs a name of its own.
#define CAPITAL "capital-"

// Letters and digits are their own names.
static const char *const names[KEY_COUNT] = {
    [' '] = "space",
    ['!'] = "exclamation",
    ['"'] = "quote",
    ['#'] = "hash",
    ['$'] = "dollar",
    ['%'] = "percent",
    ['&'] = "ampersand",
    ['\''] = "apostrophe",
    ['('] = "left-paren",
    [')'] = "right-paren",
    ['*'] = "asterisk",
    ['+'] = "plus",
    [','] = "comma",
    ['-'] = "minus",
    ['.'] = "period",
    ['/'] = "slash",
    [':'] = "colon",
    [';'] = "semicolon",
    ['<'] = "less",
    ['='] = "equals",
    ['>'] = "greater",
    ['?'] = "question",
    ['@'] = "at",
    ['['] = "left-bracket",
    ['\\'] = "backslash",
    [']'] = "right-bracket",
    ['^'] = "caret",
    ['_'] = "underscore",
    ['`'] = "backquote",
    ['{'] = "left-brace",
    ['|'] = "bar",
    ['}'] = "right-brace",
    ['~'] = "tilde",
    [KEY_ENTER] = "enter",
    [KEY_ESCAPE] = "esc",
    [KEY_BACKSPACE] = "backspace",
    [KEY_TAB] = "tab",
    [KEY_SHIFT] = "shift",
    [KEY_CONTROL] = "control",
    [KEY_ALT] = "alt",
    [KEY_UP] = "up",
    [KEY_DOWN] = "down",
    [KEY_LEFT] = "left",
    [KEY_RIGHT] = "right",
    [KEY_HOME] = "home",
    [KEY_END] = "end",
    [KEY_PAGE_UP] = "page-up",
    [KEY_PAGE_DOWN] = "page-down",
    [KEY_INSERT] = "insert",
    [KEY_DELETE] = "delete",
    [KEY_F1] = "f1",
    "f2",
    "f3",
    "f4",
    "f5",
    "f6",
    "f7",
    "f8",
    "f9",
    "f10",
    "f11",
    "f12",
    [KEY_START] = "start",
    [KEY_SELECT] = "select",
    [KEY_OPTION] = "option",
    [KEY_JOY_UP] = "joy-up",
    [KEY_JOY_DOWN] = "joy-down",
    [KEY_JOY_LEFT] = "joy-left",
    [KEY_JOY_RIGHT] = "joy-right",
    [KEY_JOY_FIRE] = "joy-fire",
};

Key key_from_name(const char *name)
{
    if (isgraph((unsigned char)name[0]) && !name[1])
        return (Key)tolower((unsigned char)name[0]);
    size_t prefix = strlen(CAPITAL);
    if (strncasecmp(name, CAPITAL, prefix) == 0 && isalpha((unsigned char)name[prefix]) &&
        !name[prefix + 1])
        return (Key)toupper((unsigned char)name[prefix]);
    for (Key key = KEY_NONE; key < KEY_COUNT; key++) {
        if (names[key] && strcasecmp(names[key], name) == 0)
            return key;
    }
    return KEY_NONE;
}

void key_print_name(Key key, FILE *out)
{
    if (names[key])
        fputs(names[key], out);
    else if (key >= 'A' && key <= 'Z')
        fprintf(out, CAPITAL "%c", tolower((int)key));
    else
        fputc((int)key, out);
}
