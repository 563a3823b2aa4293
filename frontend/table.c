// Open addressing, kept at most half full.
#include "frontend/table.h"

#include <string.h>

struct TableSlot {
    const char *name;
    const void *value;
};

static struct TableSlot *slot_for(const Table *table, const char *name)
{
    unsigned hash = 0;
    for (const char *at = name; *at; at++)
        hash = (hash ^ (unsigned char)*at) * 16777619U;
    for (hash ^= hash >> 15;; hash++) {
        struct TableSlot *slot = &table->slots[hash & (table->capacity - 1)];
        if (!slot->name || strcmp(slot->name, name) == 0)
            return slot;
    }
}

void *table_find(const Table *table, const char *name)
{
    return table->capacity ? (void *)slot_for(table, name)->value : NULL;
}

void table_put(Arena *arena, Table *table, const char *name, const void *value)
{
    if (2 * table->count >= table->capacity) {
        Table old = *table;
        table->capacity = old.capacity ? 4 * old.capacity : 16;
        table->slots = NEW_ARRAY(arena, struct TableSlot, table->capacity);
        for (unsigned i = 0; i < old.capacity; i++)
            if (old.slots[i].name)
                *slot_for(table, old.slots[i].name) = old.slots[i];
    }
    struct TableSlot *slot = slot_for(table, name);
    table->count += !slot->name;
    *slot = (struct TableSlot){name, value};
}
