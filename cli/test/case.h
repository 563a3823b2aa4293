// A case is a listing and the files of the same name beside it.
#pragma once

#include "runtime/base/files.h"

#include <stdio.h>

// The most that any file of a case, or of its run, may hold.
enum { CASE_FILE_MEGABYTES = 16, CASE_FILE_LIMIT = CASE_FILE_MEGABYTES << 20 };

typedef enum { CASE_PENDING, CASE_PASSED, CASE_FAILED, CASE_SKIPPED, CASE_VERDICTS } CaseVerdict;

typedef struct {
    const char *path; // of the listing
    CaseVerdict verdict;
    const char *report; // why it failed or what was rewritten, in lines that are safe to show
    double seconds;     // on the wall clock
} TestCase;

typedef LIST(TestCase) TestCases;

// What the command line asks for.
typedef struct {
    const char *dialect;
    const char *junit;
    int jobs;
    double timeout; // seconds
    bool update, build, evaluate, no_optimise, verbose;
} TestSettings;

// The path of the case's file with another ending, such as ".keys".
char *case_path(Arena *arena, const TestCase *test, const char *ending);
bool case_has(Arena *arena, const TestCase *test, const char *ending);

// Reads a file, but never a pipe or a device. Returns false after a line in `report`.
bool case_read(Arena *arena, const char *path, Bytes *contents, FILE *report);

// Writes a line on what errno says of `path`, as "cannot VERB PATH: why", and returns false.
bool case_cannot(FILE *report, const char *verb, const char *path);
