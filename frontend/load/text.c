// A text file to lines: its encoding, its line ends, and the rows that have no line number.
#include "frontend/load/load.h"

#include "runtime/base/text.h"

#include <stdlib.h>
#include <string.h>

enum { END_OF_FILE = 26, BYTE_ORDER_MARK = 0xFEFF, NO_BREAK_SPACE = 0xA0 };

typedef struct {
    Listing *listing;
    Lines *lines;
    const uint32_t *at, *end;
    uint32_t line_end;
    int row;

    // The line that is being gathered.
    int number; // or -1 before the first
    int first_row;
    int length;
    uint16_t text[LINE_LENGTH_LIMIT];
    int stray_row; // the first row since then that belongs to no line, or 0
} Reader;

// A file that is not Unicode holds the machine's own codes.
static uint32_t *decode(Bytes file, size_t *length)
{
    bool wide = file.size >= 2 && file.data[0] + file.data[1] == 0xFF + 0xFE;
    size_t size = wide ? file.size : strnlen((const char *)file.data, file.size);
    uint32_t *characters = text_decode(wide ? "UTF-16" : "UTF-8", file.data, size, length);
    if (characters)
        return characters;
    characters = allocate(size + 1, sizeof *characters);
    for (*length = 0; *length < size; ++*length)
        characters[*length] = file.data[*length] + (file.data[*length] > 127 ? PRIVATE_BYTES : 0);
    return characters;
}

// The machine ends lines with CR and lets them hold LFs. A CR beside an LF is some other system's.
static uint32_t find_line_end(const uint32_t *start, const uint32_t *end)
{
    for (const uint32_t *at = start; at < end; at++)
        if (*at == '\r' && at > start && at[-1] != '\n' && at[-1] != '\r') {
            while (at < end && *at == '\r')
                at++;
            if (at < end && *at != '\n')
                return '\r';
        }
    for (const uint32_t *at = start; at < end; at++)
        if (*at == '\n')
            return '\n';
    return '\r';
}

static bool is_space(uint32_t character)
{
    return character == ' ' || character == '\t' || character == NO_BREAK_SPACE;
}

static bool is_blank(uint32_t character)
{
    return is_space(character) || character == '\r' || character == '\n' || character == '\f' ||
           character == BYTE_ORDER_MARK;
}

static bool is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

static uint16_t machine_code(Reader *reader, uint32_t character)
{
    if (character > PRIVATE_BYTES && character <= PRIVATE_BYTES + UINT8_MAX)
        return VERBATIM | (character - PRIVATE_BYTES);
    if (character > CONTROL_PICTURES && character < CONTROL_PICTURES + ' ')
        return character - CONTROL_PICTURES;
    const Language *language = reader->listing->dialect->language;
    int code = language->from_unicode(character == NO_BREAK_SPACE ? ' ' : character);
    if (code >= 0)
        return code;
    char shown[UTF8_MAX + 1] = "";
    utf8_encode(character < NO_BREAK_SPACE ? '?' : character, shown);
    listing_warn_row(reader->listing, reader->row,
                     arena_format(reader->listing->arena,
                                  "line %d: the %s has no `%s` (U+%04X), so it is read as `?`",
                                  reader->number, language->machine->name, shown, character));
    return VERBATIM | '?';
}

static bool gather(Reader *reader, const uint32_t *start, const uint32_t *end)
{
    if (reader->length + (end - start) > LINE_LENGTH_LIMIT) {
        complain("%s:%d: line %d is longer than %d characters", reader->listing->path,
                 reader->first_row, reader->number, LINE_LENGTH_LIMIT);
        return false;
    }
    for (; start < end; start++)
        reader->text[reader->length++] = machine_code(reader, *start);
    return true;
}

static void finish_line(Reader *reader)
{
    if (reader->number < 0)
        return;
    Listing *listing = reader->listing;
    ImageLine text =
        crunch(listing->arena, listing->dialect->language, reader->text, reader->length);
    text.number = reader->number;
    if ((int)strspn((const char *)text.text, " \t") == text.length)
        text.length = -1;
    APPEND(listing->arena, *reader->lines, (Line){.text = text, .row = reader->first_row});
}

static bool start_line(Reader *reader, const uint32_t *at, const uint32_t *end)
{
    const Listing *listing = reader->listing;
    if (reader->stray_row) {
        complain("%s:%d: this row has no line number; if it is the rest of line %d, join the two",
                 listing->path, reader->stray_row, reader->number);
        return false;
    }
    finish_line(reader);
    reader->number = reader->length = 0;
    reader->first_row = reader->row;
    for (; at < end && is_digit(*at); at++) {
        reader->number = reader->number * 10 + (int)(*at - '0');
        if (reader->number > listing->dialect->highest_line) {
            complain("%s:%d: the line number is above %d", listing->path, reader->row,
                     listing->dialect->highest_line);
            return false;
        }
    }
    return gather(reader, at + (at < end && is_space(*at)), end);
}

// The machine let a line run on after an LF, and listings indent what follows it.
static bool continue_line(Reader *reader, const uint32_t *start, const uint32_t *end)
{
    listing_warn_row(
        reader->listing, reader->row,
        arena_format(reader->listing->arena,
                     "this indented row has no number, so it is read as more of line %d",
                     reader->number));
    const uint32_t line_feed = '\n';
    return gather(reader, &line_feed, &line_feed + 1) && gather(reader, start, end);
}

static bool read_row(Reader *reader, const uint32_t *start, const uint32_t *end, bool *follows_line)
{
    while (start < end && (*start == '\r' || *start == '\n'))
        start++;
    while (end > start && end[-1] == '\r')
        end--;
    const uint32_t *first = start;
    while (first < end && is_blank(*first))
        first++;
    bool continues = *follows_line && first < end && is_space(*start);
    *follows_line = continues || (first < end && is_digit(*first));
    if (first < end && is_digit(*first))
        return start_line(reader, first, end);
    if (continues)
        return continue_line(reader, start, end);
    // Anything above the first line is a title.
    if (first < end && reader->number >= 0 && !reader->stray_row)
        reader->stray_row = reader->row;
    return true;
}

static bool read_rows(Reader *reader)
{
    bool follows_line = false;
    while (reader->at < reader->end) {
        const uint32_t *start = reader->at;
        while (reader->at < reader->end && *reader->at != reader->line_end)
            reader->at++;
        reader->row++;
        if (!read_row(reader, start, reader->at++, &follows_line))
            return false;
    }
    finish_line(reader);
    if (reader->stray_row)
        listing_warn_row(reader->listing, reader->stray_row,
                         "the text from here on has no line numbers, and is left out");
    return true;
}

// Text has few control characters, and a listing starts with none.
static bool is_binary(const uint32_t *start, const uint32_t *end, size_t file_size)
{
    enum { SAMPLE = 256 };
    int controls = 0;
    int count = 0;
    for (; start + count < end && count < SAMPLE; count++)
        controls += start[count] < ' ' && !is_blank(start[count]);
    bool cut_short = count < SAMPLE / 8 && file_size > SAMPLE;
    return (controls > 0 && (cut_short || controls > count / 16)) || (count == 0 && file_size > 4);
}

static const uint32_t *find_end(const uint32_t *start, const uint32_t *end)
{
    // Ctrl-Z moves the cursor in a string, and ends the file at the start of a row or at its end.
    const uint32_t *at = start;
    while (at < end && *at != 0 &&
           (*at != END_OF_FILE ||
            (at > start && at[-1] >= ' ' && at + 1 < end && at[1] != END_OF_FILE)))
        at++;
    return at;
}

bool load_text(Listing *listing, Bytes file, Lines *lines)
{
    size_t length = 0;
    uint32_t *characters = decode(file, &length);
    Reader reader = {listing, lines, characters, find_end(characters, characters + length),
                     .number = -1};
    reader.line_end = find_line_end(reader.at, reader.end);
    bool binary = is_binary(reader.at, reader.end, file.size);
    bool read = binary || read_rows(&reader);
    free(characters);
    if (read && lines->count == 0)
        complain("%s: %s", listing->path,
                 binary           ? "this is a binary file, not a BASIC listing"
                 : file.size == 0 ? "the file is empty"
                                  : "no row starts with a line number, so this is not a listing");
    return read && lines->count > 0;
}
