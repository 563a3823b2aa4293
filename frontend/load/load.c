// Reads a file of any form, puts its lines in order, and lays them out as in memory.
#include "frontend/load/load.h"

#include "runtime/base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Later BASICs mark their files in the same way, but keep numbers in binary, behind control codes.
static bool holds_binary_number(const Language *language, const ImageLine *line)
{
    Context context = {0};
    for (int i = 0; i < line->length; i++) {
        if (context_is_code(context) && line->text[i] > '\r' && line->text[i] < ' ')
            return true;
        context_pass(&context, language, line->text[i]);
    }
    return false;
}

static bool is_foreign(const Language *language, const Draft *draft)
{
    enum { LINES_FOR_EACH_ODD_ONE = 16 };
    int odd = 0;
    for (int i = 0; i < draft->lines.count; i++)
        odd += holds_binary_number(language, &draft->lines.items[i].text);
    return odd * LINES_FOR_EACH_ODD_ONE > draft->lines.count;
}

// Returns the offset after the last whole line.
static size_t take_lines(const Listing *listing, Bytes image, Draft *draft)
{
    size_t end = 0;
    for (ImageLine text = {0}; image_next_line(image.data, (int)image.size, &text);) {
        if (text.length > LINE_LENGTH_LIMIT || text.number > listing->dialect->highest_line)
            break;
        APPEND(listing->arena, draft->lines, (Line){.text = text});
        end = (size_t)(text.text - image.data) + text.length + 1;
    }
    return end;
}

static bool load_image(const Listing *listing, Bytes image, Draft *draft)
{
    const Language *language = listing->dialect->language;
    size_t end = take_lines(listing, image, draft);
    if (draft->lines.count == 0) {
        complain("%s: this is a binary file with no BASIC lines in it", listing->path);
        return false;
    }
    if (is_foreign(language, draft)) {
        complain("%s: this is not a %s program; if a later BASIC such as GW-BASIC saved it, save "
                 "it there as text",
                 listing->path, language->machine->name);
        return false;
    }
    // Some saves stop before the last zero bytes, or put an end-of-file mark in their place.
    if (end + 2 <= image.size && (image.data[end] || image.data[end + 1])) {
        complain("%s: the saved program is cut short or damaged after line %d", listing->path,
                 draft->lines.items[draft->lines.count - 1].text.number);
        return false;
    }
    if (end == image.size)
        APPEND(listing->arena, draft->warnings,
               (RowWarning){0, "the saved program has no end mark, so it may be cut short"});
    return true;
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
static void put_in_order(Draft *draft)
{
    for (int i = 0; i < draft->lines.count; i++)
        draft->lines.items[i].first_statement = i;
    qsort(draft->lines.items, draft->lines.count, sizeof(Line), compare_lines);
    int kept = 0;
    for (int i = 0; i < draft->lines.count; i++) {
        const Line *line = &draft->lines.items[i];
        bool replaced = i + 1 < draft->lines.count && line[1].text.number == line->text.number;
        if (!replaced && line->text.length >= 0)
            draft->lines.items[kept++] = *line;
    }
    draft->lines.count = kept;
}

static bool lay_out(Listing *listing, const Draft *draft)
{
    const Language *language = listing->dialect->language;
    size_t size = 2;
    for (int i = 0; i < draft->lines.count; i++)
        size += LINE_HEADER + draft->lines.items[i].text.length + 1;
    size_t room = language->memory_top - language->string_space - language->program_start;
    if (size > room) {
        complain("%s: the program takes %zu bytes, and the %s has room for %zu", listing->path,
                 size, language->machine->name, room);
        return false;
    }
    uint8_t *image = arena_take(listing->arena, size);
    for (int i = 0, at = 0; i < draft->lines.count; i++) {
        const ImageLine *text = &draft->lines.items[i].text;
        int next = at + LINE_HEADER + text->length + 1;
        int link = language->program_start + next;
        uint8_t header[LINE_HEADER] = {link, link >> 8, text->number, text->number >> 8};
        memcpy(mempcpy(image + at, header, LINE_HEADER), text->text, text->length);
        at = next;
    }
    listing->image = (Bytes){image, size};
    listing_find_lines(listing);
    for (int i = 0; i < draft->lines.count; i++)
        listing->lines.items[i].row = draft->lines.items[i].row;
    return true;
}

static bool read_draft(const Listing *listing, const char *wanted, Draft *draft)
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
    return image.data ? load_image(listing, image, draft) : load_text(listing, file, draft);
}

bool listing_load(Listing *listing, const char *wanted)
{
    Draft draft = {0};
    if (!read_draft(listing, wanted, &draft))
        return false;
    put_in_order(&draft);
    if (draft.lines.count == 0)
        complain("%s: the listing has line numbers but no statements", listing->path);
    if (draft.lines.count == 0 || !lay_out(listing, &draft))
        return false;
    for (int i = 0; i < draft.warnings.count; i++)
        listing_warn_row(listing, draft.warnings.items[i].row, draft.warnings.items[i].message);
    return true;
}
