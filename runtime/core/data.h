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
    ReadAs remembered; // for which the rest holds, or 0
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

int32_t rt_data_whole(void);
double rt_data_single(void);
Number rt_data_number(int32_t as_double);
const String *rt_data_string(void);
void rt_pass_data(void);

void rt_restore(void);
// The offset is that of a line in the image.
void rt_restore_at(int32_t offset);

// The runtime's own tools.

const DataItem *data_take(ReadAs as);
// Fills in the item that is being taken.
void data_parse(ReadAs as);
NORETURN void data_refuse(void);

#ifndef __TINYC__

INLINE const DataItem *data_take(ReadAs as)
{
    DataItem *item = rt_data.taken = rt_data.items + rt_data.pointer;
    if (!LIKELY(item->remembered == as))
        data_parse(as);
    SPEND(item->cost);
    return item;
}

INLINE int32_t rt_data_whole(void)
{
    return data_take(READ_AS_WHOLE)->value.whole;
}

INLINE double rt_data_single(void)
{
    return data_take(READ_AS_SINGLE)->value.single;
}

INLINE void rt_pass_data(void)
{
    if (!LIKELY(rt_data.taken->end != BAD_ITEM))
        data_refuse();
    rt_data.pointer = rt_data.taken->end;
}

#endif
