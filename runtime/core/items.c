// Splits a typed line, a record or DATA into items.
#include "runtime/core/items.h"

Items items;

static bool is_separator(int character)
{
    if (character == ':')
        return items.source == FROM_PROGRAM || !state.language->text->judges_whole_line;
    return character == ',' || character == 0;
}

bool items_at_separator(void)
{
    return is_separator(items_next());
}

Bytes without_last_spaces(Bytes text)
{
    while (text.size > 0 && text.data[text.size - 1] == ' ')
        text.size--;
    return text;
}

Bytes items_take_text(void)
{
    bool quoted = items_next() == '"';
    const uint8_t *start = items.at + quoted;
    const uint8_t *at = start;
    while (at < items.end && (quoted ? *at != '"' && *at != 0 : !is_separator(*at)))
        at++;
    items.at = at + (quoted && at < items.end && *at == '"');
    Bytes text = {start, at - start};
    return !quoted && state.language->text->trims_items ? without_last_spaces(text) : text;
}

const String *rt_item_string(void)
{
    Bytes text = items.source == FROM_FILE ? file_take_item(false) : items_take_text();
    string_check_length((int)text.size);
    return string_from_bytes(text.data, (int32_t)text.size);
}

// Makes the items start at the text of a number.
static void find_number(void)
{
    if (items.source != FROM_FILE)
        return;
    Bytes text = file_take_item(true);
    items.at = text.data;
    items.end = text.data + text.size;
}

Number rt_item_number(int32_t as_double)
{
    find_number();
    int used = 0;
    Number number = read_number(items.at, (int)(items.end - items.at), as_double, &used);
    items.at += used;
    return number;
}
