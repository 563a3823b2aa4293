// The kinds of expected file, and how each is obtained from a run and compared.
#pragma once

#include "cli/test/case.h"

typedef enum {
    CHECK_SCREEN,
    CHECK_TRANSCRIPT,
    CHECK_PICTURE,
    CHECK_SECONDS,
    CHECK_KINDS
} CheckKind;

typedef struct {
    const char *ending;
    const char *option; // the run option that writes it, or NULL for standard output
    // Writes how they differ, if they do. Both end in a zero byte.
    bool (*match)(Bytes expected, Bytes actual, FILE *out);
} CaseCheck;

extern const CaseCheck case_checks[CHECK_KINDS];

// The expected files that lie beside a listing, as one bit for each kind.
unsigned checks_present(Arena *arena, const TestCase *test);
