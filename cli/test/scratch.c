// Copies a case into the folder that it runs in.
#include "cli/test/scratch.h"

#include "cli/test/visible.h"

#include <fts.h>
#include <string.h>
#include <sys/stat.h>

static bool make_folder(const char *path, FILE *report)
{
    return mkdir(path, 0700) == 0 || case_cannot(report, "make", path);
}

static bool write_file(const char *path, Bytes contents, FILE *report)
{
    return file_write(path, contents, 0600) || case_cannot(report, "write", path);
}

static bool copy_file(const char *from, const char *to, FILE *report)
{
    Arena arena = {0};
    Bytes contents;
    bool copied = case_read(&arena, from, &contents, report) && write_file(to, contents, report);
    arena_free(&arena);
    return copied;
}

static bool copy_entry(const FTSENT *entry, const char *to, FILE *report)
{
    if (entry->fts_info == FTS_DP)
        return true;
    if (entry->fts_info == FTS_D)
        return make_folder(to, report);
    if (entry->fts_info == FTS_F && entry->fts_level != FTS_ROOTLEVEL)
        return copy_file(entry->fts_path, to, report);
    // A link would let a shared case read the user's files.
    const char *why = entry->fts_errno ? strerror(entry->fts_errno)
                                       : "expected a folder of plain files, with no links";
    visible_line(report, "cannot copy %s: %s", entry->fts_path, why);
    return false;
}

static bool copy_folder(Arena *arena, char *from, const char *to, FILE *report)
{
    FTS *walk = fts_open((char *[]){from, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    if (!walk)
        return case_cannot(report, "read", from);
    bool copied = true;
    for (FTSENT *entry; copied && (entry = fts_read(walk));) {
        const char *below = entry->fts_path + strlen(from);
        copied = copy_entry(entry, arena_format(arena, "%s%s", to, below), report);
    }
    fts_close(walk);
    return copied;
}

static bool fill_disk(Arena *arena, const char *disk, const TestCase *test, FILE *report)
{
    bool made = case_has(arena, test, ".files")
                    ? copy_folder(arena, case_path(arena, test, ".files"), disk, report)
                    : make_folder(disk, report);
    const char *listing = arena_format(arena, "%s/%s", disk, basename(test->path));
    return made && copy_file(test->path, listing, report);
}

static bool copy_if_present(Arena *arena, const TestCase *test, const char *folder,
                            const char *name, FILE *report)
{
    const char *ending = strrchr(name, '.');
    return !case_has(arena, test, ending) ||
           copy_file(case_path(arena, test, ending), arena_format(arena, "%s/%s", folder, name),
                     report);
}

bool scratch_fill(Arena *arena, const char *folder, const TestCase *test, FILE *report)
{
    return make_folder(folder, report) &&
           fill_disk(arena, arena_format(arena, "%s/" SCRATCH_DISK, folder), test, report) &&
           copy_if_present(arena, test, folder, SCRATCH_INPUT, report) &&
           copy_if_present(arena, test, folder, SCRATCH_KEYS, report);
}
