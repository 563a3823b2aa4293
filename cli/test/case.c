// Names and reads the files of a case.
#include "cli/test/case.h"

#include "cli/test/visible.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

char *case_path(Arena *arena, const TestCase *test, const char *ending)
{
    int stem_length = (int)(strrchr(test->path, '.') - test->path);
    return arena_format(arena, "%.*s%s", stem_length, test->path, ending);
}

bool case_has(Arena *arena, const TestCase *test, const char *ending)
{
    // A broken link counts, so that it fails its case and does not silently drop a check.
    struct stat status;
    return lstat(case_path(arena, test, ending), &status) == 0;
}

bool case_cannot(FILE *report, const char *verb, const char *path)
{
    visible_line(report, "cannot %s %s: %s", verb, path, strerror(errno));
    return false;
}

bool case_read(Arena *arena, const char *path, Bytes *contents, FILE *report)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return case_cannot(report, "read", path);
    if (!S_ISREG(status.st_mode)) {
        visible_line(report, "%s is not a plain file", path);
        return false;
    }
    size_t limit = status.st_size < CASE_FILE_LIMIT ? (size_t)status.st_size : CASE_FILE_LIMIT;
    return file_read(arena, path, limit, contents) || case_cannot(report, "read", path);
}
