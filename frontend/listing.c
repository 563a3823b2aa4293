// Finding a listing's lines, and warning about them.
#include "frontend/listing.h"

#include "runtime/base/text.h"

#include <stdlib.h>

enum { WARNING_LIMIT = 10 };

void listing_find_lines(Listing *listing)
{
    ImageLine text = {0};
    while (image_next_line(listing->image.data, (int)listing->image.size, &text))
        APPEND(listing->arena, listing->lines, (Line){.text = text, .path = listing->path});
}

static int compare_number(const void *number, const void *line)
{
    return *(const int *)number - ((const Line *)line)->text.number;
}

const Line *listing_line(const Listing *listing, int number)
{
    return bsearch(&number, listing->lines.items, listing->lines.count, sizeof(Line),
                   compare_number);
}

static bool start_warning(Listing *listing, const char *path, int row)
{
    if (++listing->warning_count > WARNING_LIMIT || listing->quiet)
        return false;
    text_put_safely(path, stderr);
    if (row > 0)
        fprintf(stderr, ":%d", row);
    fputs(": warning: ", stderr);
    return true;
}

void listing_warn_row(Listing *listing, const char *path, int row, const char *message)
{
    if (start_warning(listing, path, row))
        fprintf(stderr, "%s\n", message);
}

void listing_warn(Listing *listing, const Line *line, int offset, const char *message)
{
    if (!start_warning(listing, line->path, line->row))
        return;
    const Language *language = listing->dialect->language;
    if (!language->image.unnumbered)
        fprintf(stderr, "line %d: ", line->text.number);
    fprintf(stderr, "%s\n    ", message);
    image_write_line(language, &line->text, stderr);
    fprintf(stderr, "\n    %*s^\n", image_column(language, &line->text, offset), "");
}

void listing_finish_warnings(const Listing *listing)
{
    if (listing->warning_count > WARNING_LIMIT && !listing->quiet)
        complain("%s: %d more warnings", listing->path, listing->warning_count - WARNING_LIMIT);
}
