// Text as rows, without what editors add and drop unseen: a byte order mark, carriage returns and
// spaces at the ends of rows, and empty rows at the end.
#pragma once

#include "runtime/base/files.h"

typedef struct {
    const uint8_t *text;
    uint32_t size;
    uint32_t hash; // so that long rows that differ late are told apart at once
} TextRow;

typedef struct {
    TextRow *items;
    int count;
} TextRows;

Bytes text_without_byte_order_mark(Bytes text);

// The rows point into `text`.
TextRows rows_split(Arena *arena, Bytes text);

bool rows_equal(const TextRow *one, const TextRow *other);
