// Gathers what is written to a FILE as one string.
#include "cli/test/draft.h"

#include <stdlib.h>

FILE *draft_begin(Draft *draft)
{
    draft->file = allocated(open_memstream(&draft->text, &draft->size));
    return draft->file;
}

char *draft_end(Draft *draft, Arena *arena)
{
    fclose(draft->file);
    char *text = arena_copy(arena, allocated(draft->text), draft->size);
    free(draft->text);
    return text;
}
