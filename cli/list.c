// typein list: show any saved program as text.
#include "cli/commands.h"
#include "cli/reading.h"

static const char usage[] =
    "Usage: typein list LISTING [-o FILE] [OPTION...]\n"
    "\n"
    "Writes a listing, tokenized file or tape as UTF-8 text that typein reads back unchanged.\n"
    "\n"
    "Examples:\n"
    "  typein list STARTREK.BAS | less\n"
    "  typein list games.cas --file B -o bandit.bas\n";

static void write_text(Source *source, FILE *out)
{
    const Listing *listing = &source->listing;
    listing_finish_warnings(listing);
    image_write_text(listing->dialect->language, listing->image.data, (int)listing->image.size,
                     out);
}

static int list(Source *source, void *output)
{
    return write_output(source, *(const char **)output, write_text);
}

int command_list(int count, char **arguments)
{
    Source source = {0};
    const char *output = NULL;
    OptionGroup groups[] = {output_option(&output), reading_options(&source), {0}};
    return with_listing(count, arguments, groups, usage, &source, list, &output);
}
