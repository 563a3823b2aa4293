// Which BASIC saved a binary file, and what their files have in common.
#include "frontend/load/draft.h"

#include <ctype.h>

// Tokens, which mean other things to the other BASIC.
enum { GW_DATA = 0x84, GW_REM = 0x8F, GW_PRINT = 0x91, GW_CLS = 0xC0, GW_KEY = 0xC9 };
enum { GW_APOSTROPHE = 0xD9, GW_FIRST_PREFIX = 0xFD };
enum { TRS80_DATA = 0x88, TRS80_REM = 0x93, TRS80_PRINT = 0xB2 };

// 1 for GW-BASIC, which keeps numbers in binary, or -1 for the TRS-80, which keeps their digits.
// The first sign decides, since the two do not agree on where code ends.
static int line_vote(const uint8_t *at, const uint8_t *end)
{
    for (int last = 0; at < end && *at; last = *at == ' ' ? last : *at, at++) {
        if (last == GW_REM || last == GW_DATA || last == TRS80_DATA)
            return last == GW_REM && *at == GW_APOSTROPHE;
        if (gwbasic_number_size(*at) >= 0)
            return 1;
        if (*at >= GW_FIRST_PREFIX || (!last && (*at == GW_CLS || *at == GW_KEY)))
            return 1;
        if (*at == '"')
            return (last == GW_PRINT) - (last == TRS80_PRINT);
        if (*at == TRS80_REM || (isdigit(*at) && !isalnum(last)))
            return -1;
    }
    return 0;
}

// Above zero for GW-BASIC and below for the TRS-80.
static int count_votes(Bytes file)
{
    enum { SAMPLE_LINES = 200 };
    const uint8_t *at = file.data + 1;
    const uint8_t *end = file.data + file.size;
    int votes = 0;
    for (int i = 0; i < SAMPLE_LINES && end - at > LINE_HEADER && (at[0] || at[1]); i++) {
        at += LINE_HEADER;
        int vote = line_vote(at, end);
        votes += vote;
        for (; at < end && *at; at++) {
            int size = vote > 0 ? gwbasic_number_size(*at) : 0;
            at += size > 0 && size < end - at ? size : 0;
        }
        at += at < end;
    }
    return votes;
}

const SavedForm *saved_form(Bytes file, const Dialect *likely)
{
    static const SavedForm trs80 = {"trs80", "a TRS-80", trs80_unwrap};
    static const SavedForm gwbasic = {"gwbasic", "GW-BASIC", gwbasic_unwrap};
    static const SavedForm quickbasic = {"qbasic", "QuickBASIC", NULL};
    if (file.size == 0 || text_is_wide(file))
        return NULL;
    if (file.data[0] == TOKENIZED_MARK) {
        int bias = likely && likely->unwrap == gwbasic_unwrap;
        return count_votes(file) + bias > 0 ? &gwbasic : &trs80;
    }
    if (file.data[0] == PROTECTED_MARK)
        return &gwbasic;
    if (file.data[0] == QUICKBASIC_MARK)
        return &quickbasic;
    return trs80_is_cassette(file) ? &trs80 : NULL;
}

bool check_end_mark(Draft *draft, Bytes image, size_t end)
{
    if (end == 0)
        return draft_refuse(draft, 0, "this is a binary file with no BASIC lines in it");
    // Some saves stop before the last zero bytes, or put an end-of-file mark in their place.
    if (end + 2 <= image.size && (image.data[end] || image.data[end + 1]))
        return draft_refuse(draft, 0, "the saved program is cut short or damaged after line %d",
                            draft->lines.items[draft->lines.count - 1].text.number);
    if (end == image.size)
        draft_warn(draft, 0, "the saved program has no end mark, so it may be cut short");
    return true;
}
