// Reads a file of any form, puts its lines in order, and lays them out as in memory.
#include "frontend/load/load.h"

#include "runtime/base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool load_image(Listing *listing, Bytes image, Lines *lines)
{
    ImageLine text = {0};
    size_t end = 0;
    while (image_next_line(image.data, (int)image.size, &text)) {
        if (text.length > LINE_LENGTH_LIMIT || text.number > listing->dialect->highest_line)
            break;
        APPEND(listing->arena, *lines, (Line){.text = text});
        end = (size_t)(text.text - image.data) + text.length + 1;
    }
    // Some saves stop before the last zero bytes, or put an end-of-file mark in their place.
    if (lines->count > 0 && (end + 2 > image.size || !(image.data[end] | image.data[end + 1])))
        return true;
    if (lines->count == 0)
        complain("%s: this is a binary file with no BASIC lines in it", listing->path);
    else
        complain("%s: the saved program is cut short or damaged after line %d", listing->path,
                 lines->items[lines->count - 1].text.number);
    return false;
}

static int compare_lines(const void *a, const void *b)
{
    const Line *first = a;
    const Line *second = b;
    if (first->text.number != second->text.number)
        return first->text.number - second->text.number;
    return first->first_statement - second->first_statement;
}

// As if they had been typed in turn: of two lines with one number, the later counts.
static void put_in_order(Lines *lines)
{
    for (int i = 0; i < lines->count; i++)
        lines->items[i].first_statement = i;
    qsort(lines->items, lines->count, sizeof(Line), compare_lines);
    int kept = 0;
    for (int i = 0; i < lines->count; i++) {
        const Line *line = &lines->items[i];
        bool replaced = i + 1 < lines->count && line[1].text.number == line->text.number;
        if (!replaced && line->text.length >= 0)
            lines->items[kept++] = *line;
    }
    lines->count = kept;
}

static bool lay_out(Listing *listing, const Lines *lines)
{
    const Language *language = listing->dialect->language;
    size_t size = 2;
    for (int i = 0; i < lines->count; i++)
        size += LINE_HEADER + lines->items[i].text.length + 1;
    size_t room = language->memory_top - language->string_space - language->program_start;
    if (size > room) {
        complain("%s: the program takes %zu bytes, and the %s has room for %zu", listing->path,
                 size, language->machine->name, room);
        return false;
    }
    uint8_t *image = arena_take(listing->arena, size);
    for (int i = 0, at = 0; i < lines->count; i++) {
        const ImageLine *text = &lines->items[i].text;
        int next = at + LINE_HEADER + text->length + 1;
        int link = language->program_start + next;
        uint8_t header[LINE_HEADER] = {link, link >> 8, text->number, text->number >> 8};
        memcpy(mempcpy(image + at, header, LINE_HEADER), text->text, text->length);
        at = next;
    }
    listing->image = (Bytes){image, size};
    listing_find_lines(listing);
    for (int i = 0; i < lines->count; i++)
        listing->lines.items[i].row = lines->items[i].row;
    return true;
}

static bool load_lines(Listing *listing, const char *wanted, Lines *lines)
{
    Bytes file = {0};
    Bytes image = {0};
    if (!file_read(listing->arena, listing->path, FILE_SIZE_LIMIT, &file)) {
        complain("%s: %s", listing->path,
                 errno == EFBIG ? "the file is larger than 16 MB" : strerror(errno));
        return false;
    }
    if (!listing->dialect->unwrap(listing->path, wanted, file, &image))
        return false;
    return image.data ? load_image(listing, image, lines) : load_text(listing, file, lines);
}

bool listing_load(Listing *listing, const char *wanted)
{
    Lines lines = {0};
    if (!load_lines(listing, wanted, &lines))
        return false;
    put_in_order(&lines);
    if (lines.count == 0)
        complain("%s: the listing has line numbers but no statements", listing->path);
    return lines.count > 0 && lay_out(listing, &lines);
}
