// The text from which INPUT, INPUT # and READ are taking items.
#pragma once

#include "runtime/base/files.h"
#include "runtime/core/state.h"

typedef enum { FROM_KEYBOARD, FROM_TAPE, FROM_FILE, FROM_PROGRAM } ItemSource;

typedef struct {
    ItemSource source;
    const uint8_t *at, *end;
} Items;

extern Items items;

// Passes over blanks, and gives the character after them, or 0 at the end.
static inline int items_next(void)
{
    while (items.at < items.end && (*items.at == ' ' || *items.at == '\t' || *items.at == '\n'))
        items.at++;
    return items.at < items.end ? *items.at : 0;
}

bool items_at_separator(void);
// Takes a string item, without its quotes.
Bytes items_take_text(void);
Bytes without_last_spaces(Bytes text);

// input.c

// Waits for a line, which lasts until the next is typed.
Bytes input_typed_line(void);

// files_text.c

// Takes an item from the file that INPUT # named.
Bytes file_take_item(bool is_number);
