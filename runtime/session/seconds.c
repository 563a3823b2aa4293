// Machine time to and from seconds.
#include "runtime/session/seconds.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

bool decimal_parse(const char *text, double *number)
{
    char *end = NULL;
    *number = strtod(text, &end);
    return (isdigit((unsigned char)*text) || *text == '.') && !*end && isfinite(*number);
}

int64_t time_from_seconds(double seconds)
{
    return llround(fmin(seconds * SECOND, (double)NEVER));
}

void time_print(int64_t time, FILE *out)
{
    fprintf(out, "%" PRId64 ".%06" PRId64, time / SECOND, time % SECOND);
}
