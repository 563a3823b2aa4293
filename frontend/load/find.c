// Finds a file by its DOS name without leaving a folder.
#include "frontend/load/draft.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

// Of names that differ only in case, the exact one wins, and then the first in order.
static const char *find_entry(Arena *arena, const char *folder, const char *name)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return NULL;
    const char *best = NULL;
    for (struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        const char *found = entry->d_name;
        if (strcasecmp(found, name) != 0 || (best && strcmp(best, name) == 0))
            continue;
        if (!best || strcmp(found, name) == 0 || strcmp(found, best) < 0)
            best = arena_format(arena, "%s", found);
    }
    closedir(entries);
    return best && strcmp(folder, ".") != 0 ? arena_format(arena, "%s/%s", folder, best) : best;
}

static bool is_file_within(const char *folder, const char *path)
{
    char *root = realpath(folder, NULL);
    char *real = realpath(path, NULL);
    size_t length = root && root[1] ? strlen(root) : 0;
    struct stat status;
    bool within = root && real && strncmp(root, real, length) == 0 && real[length] == '/' &&
                  stat(real, &status) == 0 && S_ISREG(status.st_mode);
    free(root);
    free(real);
    return within;
}

static const char *find_relative(Arena *arena, const char *folder, const char *name)
{
    const char *path = folder;
    for (char *rest = arena_format(arena, "%s", name); path && rest;) {
        const char *part = strsep(&rest, "/\\");
        path = strcmp(part, "..") == 0 ? NULL : find_entry(arena, path, part);
    }
    return path && is_file_within(folder, path) ? path : NULL;
}

// An absolute name loses the folders of its author's disk, from the first on, until it is found.
const char *find_below(Arena *arena, const char *folder, const char *name)
{
    name += name[0] && name[1] == ':' ? 2 : 0;
    if (*name != '/' && *name != '\\')
        return find_relative(arena, folder, name);
    const char *path = NULL;
    for (; name && !path; name = strpbrk(name + 1, "/\\"))
        path = find_relative(arena, folder, name + 1);
    return path;
}
