// The kinds of expected file.
#include "cli/test/checks.h"

#include "cli/test/diff.h"
#include "cli/test/picture.h"
#include "cli/test/rows.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double TIME_TOLERANCE = 0.10;
static const double TIME_SLACK = 0.04; // two video frames, for very short runs

static bool parse_seconds(Bytes contents, double *seconds)
{
    const char *text = (const char *)text_without_byte_order_mark(contents).data;
    char *end = NULL;
    *seconds = strtod(text, &end);
    return end != text && !end[strspn(end, " \t\r\n")] && isfinite(*seconds);
}

static bool seconds_match(Bytes expected_text, Bytes actual_text, FILE *out)
{
    double expected = 0;
    double actual = 0;
    if (!parse_seconds(expected_text, &expected) || !parse_seconds(actual_text, &actual)) {
        fputs("expected one number of seconds\n", out);
        return false;
    }
    if (fabs(actual - expected) <= fmax(TIME_TOLERANCE * expected, TIME_SLACK))
        return true;
    fprintf(out, "took %g s of machine time, expected %g s\n", actual, expected);
    return false;
}

const CaseCheck case_checks[CHECK_KINDS] = {
    [CHECK_SCREEN] = {".screen", "--save-screen", texts_match},
    [CHECK_TRANSCRIPT] = {".out", NULL, texts_match},
    [CHECK_PICTURE] = {".png", "--screenshot", pictures_match},
    [CHECK_SECONDS] = {".seconds", "--save-seconds", seconds_match},
};

unsigned checks_present(Arena *arena, const TestCase *test)
{
    unsigned kinds = 0;
    for (int kind = 0; kind < CHECK_KINDS; kind++)
        if (case_has(arena, test, case_checks[kind].ending))
            kinds |= 1U << kind;
    return kinds;
}
