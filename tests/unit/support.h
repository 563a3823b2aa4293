// What tests share: cmocka, a scratch folder, files, and running command lines.
// All that these functions return lasts until scratch_teardown. A fault fails the test.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Setup makes an empty folder the working folder, and teardown removes it. Meanwhile $TYPEIN is an
// absolute path, $ROOT is the folder that the test began in, and $TMPDIR is a second empty folder.
int scratch_setup(void **state);
int scratch_teardown(void **state);
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_setup, scratch_teardown)

// These make the folders on the way to `path`.
void write_bytes(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *text);

// NULL if there is no such file.
char *read_text(const char *path);

typedef struct {
    int status; // or 128 and the number of the signal that ended it
    char *out, *err;
} ShellResult;

// The program under test as a word of a command line, quoted since its path may hold spaces.
#define TYPEIN "\"$TYPEIN\""

// Runs a line with sh and an empty stdin: shell(TYPEIN " run %s", name).
ShellResult shell(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Unlike cmocka's own assertions, these show the text that explains a failure.
#define assert_status(result, expected) check_status(result, expected, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_status(ShellResult result, int expected, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);
