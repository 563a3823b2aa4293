// Emulated addresses for variables. A variable gets one when the listing first asks for it, and
// from then on those addresses lead to its bytes in C.
#pragma once

#include "runtime/core/program.h"

// Types, as VARPTR$ numbers them.
typedef enum {
    STORED_INTEGER = 2,
    STORED_STRING = 3,
    STORED_SINGLE = 4,
    STORED_DOUBLE = 8,
    STORED_LONG = 20,
} Stored;

void places_start(void);

// Each returns false if no variable lies at the address.
bool places_read(int32_t address, uint8_t *byte);
bool places_write(int32_t address, uint8_t byte);

// What a VARPTR$ points to. They raise an error if it is not there.
const String *places_string_at(int offset);
double places_number_at(int offset, int type);
