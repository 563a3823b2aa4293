// READ and RESTORE. An item is parsed the first time that it is read, and then remembered.
//
// For each variable: take the next item, store it, and then pass over it, which fails if something
// other than a separator follows.
#pragma once

#include "runtime/core/clock.h"
#include "runtime/numbers/number.h"

typedef enum {
    READ_AS_WHOLE = 1,
    READ_AS_SINGLE,
    READ_AS_NUMBER,
    READ_AS_DOUBLE,
    READ_AS_STRING
} ReadAs;

typedef struct {
    int32_t remembered; // the ReadAs for which the rest holds, or 0
    int32_t cost;
    int32_t end; // the data pointer after it, or BAD_ITEM
    union {
        int32_t whole;
        double single;
        Number number;
        struct {
            int32_t offset, length;
        } text;
    } value;
} DataItem;

enum { BAD_ITEM = -1 };

typedef struct {
    int32_t pointer; // the address of the separator after the last item that was read
    DataItem *items; // by the pointer before each
    DataItem *taken;
} Data;

extern Data rt_data;

#define DATA_ITEM(as)                                                         \
    (rt_data.taken = rt_data.items + rt_data.pointer,                         \
     LIKELY(rt_data.taken->remembered == (as)) ? (void)0 : rt_parse_data(as), \
     SPEND(rt_data.taken->cost), rt_data.taken)
#define DATA_WHOLE() (DATA_ITEM(READ_AS_WHOLE)->value.whole)
#define DATA_SINGLE() (DATA_ITEM(READ_AS_SINGLE)->value.single)
Number rt_data_number(int32_t as_double);
const String *rt_data_string(void);
#define PASS_DATA()                                                                        \
    (LIKELY(rt_data.taken->end != BAD_ITEM) ? (void)(rt_data.pointer = rt_data.taken->end) \
                                            : rt_bad_data())

// Fills in the item that is being taken.
void rt_parse_data(int32_t as);
NORETURN void rt_bad_data(void);

void rt_restore(void);
// The offset is that of a line in the image.
void rt_restore_at(int32_t offset);
