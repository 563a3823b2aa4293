// Splits text into rows.
#include "cli/test/rows.h"

#include <string.h>

Bytes text_without_byte_order_mark(Bytes text)
{
    static const uint8_t mark[] = {0xEF, 0xBB, 0xBF};
    if (text.size < sizeof mark || memcmp(text.data, mark, sizeof mark) != 0)
        return text;
    return (Bytes){text.data + sizeof mark, text.size - sizeof mark};
}

static size_t trimmed_size(const uint8_t *text, size_t size)
{
    while (size && (text[size - 1] == ' ' || text[size - 1] == '\r' || text[size - 1] == '\n'))
        size--;
    return size;
}

static TextRow make_row(const uint8_t *text, size_t size)
{
    TextRow row = {.text = text, .size = (uint32_t)trimmed_size(text, size)};
    for (uint32_t i = 0; i < row.size; i++)
        row.hash = row.hash * 31 + text[i];
    return row;
}

TextRows rows_split(Arena *arena, Bytes text)
{
    text = text_without_byte_order_mark(text);
    text.size = trimmed_size(text.data, text.size);
    TextRows rows = {.count = text.size > 0};
    for (size_t i = 0; i < text.size; i++)
        rows.count += text.data[i] == '\n';
    rows.items = NEW_ARRAY(arena, TextRow, rows.count);
    size_t at = 0;
    for (int i = 0; i < rows.count; i++) {
        const uint8_t *start = text.data + at;
        const uint8_t *end = memchr(start, '\n', text.size - at);
        size_t size = end ? (size_t)(end - start) : text.size - at;
        rows.items[i] = make_row(start, size);
        at += size + 1;
    }
    return rows;
}

bool rows_equal(const TextRow *one, const TextRow *other)
{
    return one->hash == other->hash && one->size == other->size &&
           memcmp(one->text, other->text, one->size) == 0;
}
