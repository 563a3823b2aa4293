// Finds the cases that the command line names.
#include "cli/test/find.h"

#include "cli/test/checks.h"
#include "runtime/base/text.h"

#include <errno.h>
#include <fts.h>
#include <string.h>
#include <strings.h>

static bool has_ending(const char *name, const char *ending)
{
    const char *dot = strrchr(name, '.');
    return dot && strcasecmp(dot, ending) == 0;
}

static bool is_listing(const char *name)
{
    static const char *const endings[] = {".bas", ".cas", ".lst", ".tap",
                                          ".tzx", ".prg", ".atr", ".d64"};
    for (int i = 0; i < COUNT(endings); i++)
        if (has_ending(name, endings[i]))
            return true;
    return false;
}

static bool has_expected_file(const TestCase *test)
{
    Arena arena = {0};
    bool found = checks_present(&arena, test) != 0;
    arena_free(&arena);
    return found;
}

// Returns NULL, or why the file is no case.
static const char *add_case(Arena *arena, const char *path, bool update, TestCases *cases)
{
    // NAME.src stands for a listing in someone else's repository.
    bool elsewhere = has_ending(path, ".src");
    if (!elsewhere && !is_listing(path))
        return "is not a listing: name a file such as game.bas, or a folder";
    TestCase test = {.path = path, .verdict = elsewhere ? CASE_SKIPPED : CASE_PENDING};
    if ((elsewhere || !update) && !has_expected_file(&test))
        return "has no .screen, .out, .png or .seconds file: --update records its screen";
    test.path = arena_format(arena, "%s", path);
    APPEND(arena, *cases, test);
    return NULL;
}

static bool visit(Arena *arena, FTS *walk, FTSENT *entry, bool update, TestCases *cases)
{
    bool named = entry->fts_level == FTS_ROOTLEVEL;
    // The listings in NAME.files are a case's data.
    if (!named && (entry->fts_name[0] == '.' || has_ending(entry->fts_name, ".files"))) {
        fts_set(walk, entry, FTS_SKIP);
        return true;
    }
    if (entry->fts_info == FTS_NS || entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR) {
        complain("cannot read %s: %s", entry->fts_path, strerror(entry->fts_errno));
        return false;
    }
    if (entry->fts_info == FTS_D || entry->fts_info == FTS_DP)
        return true;
    const char *refusal = add_case(arena, entry->fts_path, update, cases);
    if (refusal && named)
        complain("%s %s", entry->fts_path, refusal);
    return !(refusal && named);
}

static int by_name(const FTSENT **one, const FTSENT **other)
{
    return strcmp((*one)->fts_name, (*other)->fts_name);
}

bool cases_find(Arena *arena, char *path, bool update, TestCases *cases)
{
    int flags = FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR;
    FTS *walk = fts_open((char *[]){path, NULL}, flags, by_name);
    if (!walk) {
        complain("cannot read '%s': %s", path, strerror(errno));
        return false;
    }
    bool good = true;
    for (FTSENT *entry; good && (entry = fts_read(walk));)
        good = visit(arena, walk, entry, update, cases);
    fts_close(walk);
    return good;
}
