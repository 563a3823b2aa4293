// Keeps a listing's reading and writing inside its own folder and its save folder.
#include "runtime/session/storage.h"

#include "runtime/base/text.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FILE_SIZE_LIMIT = 16 * 1024 * 1024 };

// FNV-1a. Saved games are found by it, so it must never change.
static uint32_t hash_text(const char *text)
{
    uint32_t hash = 2166136261U;
    for (; *text; text++)
        hash = (hash ^ (uint8_t)*text) * 16777619U;
    return hash;
}

// The folder's name is for people. The hash of its path keeps folders of the same name apart.
static const char *lasting_folder(Arena *arena, const char *own_folder)
{
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (!data || *data != '/')
        data = home && *home ? arena_format(arena, "%s/.local/share", home) : NULL;
    char path[PATH_MAX];
    if (!data || !realpath(own_folder, path))
        return NULL;
    return arena_format(arena, "%s/typein/%.64s-%08x", data, basename(path), hash_text(path));
}

bool storage_open(Storage *storage, Arena *arena, const char *disk, const char *own_folder,
                  bool is_temporary)
{
    if (disk) {
        *storage = (Storage){.arena = arena, .save_folder = disk, .kind = SAVES_ON_DISK};
        if (access(arena_format(arena, "%s/", disk), X_OK) == 0)
            return true;
        complain("cannot use %s as the disk: %s", disk, strerror(errno));
        return false;
    }
    *storage = (Storage){.arena = arena, .own_folder = own_folder};
    storage->save_folder = is_temporary ? NULL : lasting_folder(arena, own_folder);
    storage->kind = storage->save_folder ? SAVES_LASTING : SAVES_TEMPORARY;
    return true;
}

static bool fail(int error)
{
    errno = error;
    return false;
}

static bool check_name(const char *name)
{
    for (const char *at = name; *at; at++) {
        if (*at == '/' || *at == '\\' || (uint8_t)*at < ' ')
            return fail(EINVAL);
    }
    return (*name && *name != '.') || fail(EINVAL);
}

// Makes the path of a file that is regular or not there yet.
static bool locate(const char *folder, const char *name, char path[PATH_MAX])
{
    if (snprintf(path, PATH_MAX, "%s/%s", folder, name) >= PATH_MAX)
        return fail(ENAMETOOLONG);
    struct stat status;
    return lstat(path, &status) != 0 || S_ISREG(status.st_mode) || fail(EACCES);
}

static bool load_from(const char *folder, Arena *arena, const char *name, Bytes *contents)
{
    char path[PATH_MAX];
    if (!folder)
        return fail(ENOENT);
    return locate(folder, name, path) && file_read(arena, path, FILE_SIZE_LIMIT, contents);
}

bool storage_load(const Storage *storage, Arena *arena, const char *name, Bytes *contents)
{
    if (!check_name(name))
        return false;
    if (load_from(storage->save_folder, arena, name, contents))
        return true;
    bool is_missing = errno == ENOENT || errno == ENOTDIR;
    return is_missing && load_from(storage->own_folder, arena, name, contents);
}

// A failure shows when a file is written there.
static void make_folders(const char *path)
{
    char parents[PATH_MAX];
    snprintf(parents, sizeof parents, "%s/", path);
    for (char *slash = strchr(parents + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(parents, 0700);
        *slash = '/';
    }
}

bool storage_save(Storage *storage, const char *name, Bytes contents)
{
    if (!check_name(name))
        return false;
    if (storage->kind == SAVES_LASTING)
        make_folders(storage->save_folder);
    if (!storage->save_folder)
        storage->save_folder = folder_make_temporary(storage->arena);
    char path[PATH_MAX];
    bool saved = storage->save_folder && locate(storage->save_folder, name, path) &&
                 file_write(path, contents, 0666);
    storage->has_saved |= saved;
    return saved;
}

void storage_close(const Storage *storage)
{
    if (storage->kind == SAVES_TEMPORARY && storage->save_folder)
        folder_remove(storage->save_folder);
    if (storage->kind == SAVES_LASTING && storage->has_saved)
        complain("saved files are in %s", storage->save_folder);
}
