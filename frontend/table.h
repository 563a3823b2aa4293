// A table from names to things, in an arena. A zeroed Table is empty.
#pragma once

#include "runtime/base/memory.h"

typedef struct {
    struct TableSlot *slots;
    unsigned capacity, count;
} Table;

// Returns NULL if the name is not there.
void *table_find(const Table *table, const char *name);
// Replaces what the name had. The name must outlast the table.
void table_put(Arena *arena, Table *table, const char *name, const void *value);
