// From a file, as people save it, to a Listing.
#pragma once

#include "frontend/listing.h"

enum { FILE_SIZE_LIMIT = 16 << 20, LINE_LENGTH_LIMIT = 4000 };

// Fills in a listing whose arena, dialect and path are set. `wanted` names a program on a tape, or
// is NULL. Returns false after one line on stderr.
bool listing_load(Listing *listing, const char *wanted);

// What follows is for the loaders themselves.

typedef struct {
    int row;
    const char *message;
} RowWarning;

typedef struct {
    // In the order of the file. One of length -1 deletes an earlier line of its number.
    LIST(Line) lines;
    // They wait until the file is accepted, so that a refusal stands alone.
    LIST(RowWarning) warnings;
} Draft;

// Returns false after one line on stderr.
bool load_text(const Listing *listing, Bytes file, Draft *draft);

// Marks a byte of a line's text that is to be stored just as it is.
enum { VERBATIM = 0x100 };

// Replaces keywords by their tokens, as the machine does when a line is entered.
ImageLine crunch(Arena *arena, const Language *language, const uint16_t *text, int length);

// A dialect's `unwrap`. It leaves `image` empty if the file is not one that the machine saved, and
// returns false after one line on stderr if it is one but cannot be used.
bool trs80_unwrap(const char *path, const char *wanted, Bytes file, Bytes *image);
