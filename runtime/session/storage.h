// The files that a listing may read and write. It is untrusted, so they go by plain names, which
// are neither paths nor hidden, and only regular files count: no link is followed.
#pragma once

#include "runtime/base/files.h"

typedef struct {
    Arena *arena;
    const char *own_folder;  // only read; NULL with --disk
    const char *save_folder; // read first, and written; NULL until a temporary one is needed
    enum { SAVES_ON_DISK, SAVES_LASTING, SAVES_TEMPORARY } kind;
    bool has_saved;
} Storage;

// `disk` is the --disk folder or NULL. Returns false after one line on stderr.
bool storage_open(Storage *storage, Arena *arena, const char *disk, const char *own_folder,
                  bool is_temporary);

// These return false and set errno on failure.
bool storage_load(const Storage *storage, Arena *arena, const char *name, Bytes *contents);
bool storage_save(Storage *storage, const char *name, Bytes contents);

// Removes a temporary save folder, or names on stderr a lasting one that was written to.
void storage_close(const Storage *storage);
