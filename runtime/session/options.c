// Reads a command line by tables of options, and prints their help.
#include "runtime/session/options.h"

#include "runtime/base/text.h"

#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 26 };

const char *option_set_text(void *target, const char *value)
{
    *(const char **)target = value;
    return *value ? NULL : "a value";
}

const char *option_set_flag(void *target, const char *value)
{
    (void)value;
    *(bool *)target = true;
    return NULL;
}

static void print_option(const Option *option)
{
    int width = printf("  %s %s", option->name, option->value ? option->value : "");
    if (width >= HELP_COLUMN) {
        putchar('\n');
        width = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - width, "", option->help);
}

static void print_help(const OptionGroup *groups, const char *usage)
{
    fputs(usage, stdout);
    if (*usage && usage[strlen(usage) - 1] != '\n')
        putchar('\n');
    for (const OptionGroup *group = groups; group->options; group++) {
        printf("\n%s:\n", group->title);
        for (const Option *option = group->options; option->name; option++)
            print_option(option);
    }
}

static const Option *find_option(const OptionGroup *groups, const char *name, size_t length,
                                 void **target)
{
    for (const OptionGroup *group = groups; group->options; group++) {
        for (const Option *option = group->options; option->name; option++) {
            if (strlen(option->name) == length && strncmp(option->name, name, length) == 0) {
                *target = (char *)group->settings + option->offset;
                return option;
            }
        }
    }
    return NULL;
}

// Returns how many words the option took, or 0 after a complaint. `next` is NULL at the end.
static int read_option(const OptionGroup *groups, const char *word, const char *next)
{
    size_t length = strcspn(word, "=");
    const char *attached = word[length] ? word + length + 1 : NULL;
    void *target = NULL;
    const Option *option = find_option(groups, word, length, &target);
    if (!option) { // perhaps a letter and its value, as in -j4
        const Option *letter = find_option(groups, word, strlen("-j"), &target);
        option = letter && letter->value ? letter : NULL;
        attached = word + strlen("-j");
    }
    if (!option) {
        complain("unknown option %.*s (--help lists the options)", (int)length, word);
        return 0;
    }
    if (!option->value && attached) {
        complain("%s takes no value", option->name);
        return 0;
    }
    bool takes_next = option->value && !attached;
    if (takes_next && !next) {
        complain("%s needs a value: %s %s", option->name, option->name, option->value);
        return 0;
    }
    const char *value = takes_next ? next : attached;
    const char *expected = option->set(target, value);
    if (expected) {
        complain("%s expects %s, not '%s'", option->name, expected, value ? value : "");
        return 0;
    }
    return 1 + takes_next;
}

int options_parse(int count, char **arguments, const OptionGroup *groups, const char *usage)
{
    int operands = 0;
    bool options_ended = false;
    for (int at = 0, taken = 0; at < count; at += taken) {
        char *word = arguments[at];
        taken = 1;
        if (options_ended || word[0] != '-' || !word[1]) {
            arguments[operands++] = word;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (strcmp(word, "-h") == 0 || strcmp(word, "--help") == 0) {
            print_help(groups, usage);
            return OPTIONS_HELP;
        } else {
            taken = read_option(groups, word, at + 1 < count ? arguments[at + 1] : NULL);
        }
        if (!taken)
            return OPTIONS_BAD;
    }
    return operands;
}
