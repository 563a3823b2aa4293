// Finds and shows the differences between two texts.
#include "cli/test/diff.h"

#include "cli/test/rows.h"
#include "cli/test/visible.h"

#include <sys/param.h>

enum {
    CONTEXT = 2,      // unchanged rows on each side of a change
    WINDOW = 200,     // how many rows ahead the texts are searched for rows in common
    SIDE_ROWS = 30,   // the most rows shown of one side of a change
    CHANGED_ROWS = 60 // no further change is sought once this many rows have changed
};

// The rows from `start` up to `end`.
typedef struct {
    int start, end;
} Span;

typedef struct {
    Span removed, added;
} Change;

typedef struct {
    TextRows expected, actual;
    Change changes[CHANGED_ROWS];
    int count;
} Diff;

static int span_length(Span span)
{
    return span.end - span.start;
}

static bool is_same(const Diff *diff, int expected, int actual)
{
    return expected < diff->expected.count && actual < diff->actual.count &&
           rows_equal(&diff->expected.items[expected], &diff->actual.items[actual]);
}

// The change that starts at two differing rows. It runs up to the first row of the longest common
// subsequence of the windows that start there.
static Change change_at(const Diff *diff, int expected, int actual)
{
    int height = MIN(WINDOW, diff->expected.count - expected);
    int width = MIN(WINDOW, diff->actual.count - actual);
    uint8_t common[WINDOW + 1][WINDOW + 1] = {0};
    for (int i = height - 1; i >= 0; i--)
        for (int j = width - 1; j >= 0; j--)
            common[i][j] = is_same(diff, expected + i, actual + j)
                               ? common[i + 1][j + 1] + 1
                               : MAX(common[i + 1][j], common[i][j + 1]);
    int i = 0;
    int j = 0;
    while ((i < height || j < width) && !is_same(diff, expected + i, actual + j)) {
        if (j == width || (i < height && common[i + 1][j] >= common[i][j + 1]))
            i++;
        else
            j++;
    }
    return (Change){{expected, expected + i}, {actual, actual + j}};
}

// Returns whether all changes were found.
static bool find_changes(Diff *diff)
{
    for (int expected = 0, actual = 0, changed = 0;;) {
        for (; is_same(diff, expected, actual); expected++)
            actual++;
        if (expected == diff->expected.count && actual == diff->actual.count)
            return true;
        if (changed >= CHANGED_ROWS)
            return false;
        Change change = change_at(diff, expected, actual);
        diff->changes[diff->count++] = change;
        changed += span_length(change.removed) + span_length(change.added);
        expected = change.removed.end;
        actual = change.added.end;
    }
}

static void put_rows(char sign, TextRows rows, Span span, FILE *out)
{
    int shown_end = MIN(span.end, span.start + SIDE_ROWS);
    for (int i = span.start; i < shown_end; i++) {
        fprintf(out, "%c%5d |", sign, i + 1);
        visible_put((Bytes){rows.items[i].text, rows.items[i].size}, out);
        fputc('\n', out);
    }
    if (shown_end < span.end)
        fprintf(out, "%c  ... and on to row %d\n", sign, span.end);
}

static void put_range(char sign, Span span, int before, int after, FILE *out)
{
    int length = before + span_length(span) + after;
    // By convention an empty range is named by the row before it.
    fprintf(out, " %c%d,%d", sign, span.start - before + (length > 0), length);
}

static void put_hunk(const Diff *diff, const Change *first, const Change *last, FILE *out)
{
    int before = MIN(CONTEXT, first->removed.start);
    int after = 0;
    while (after < CONTEXT && is_same(diff, last->removed.end + after, last->added.end + after))
        after++;
    fputs("@@", out);
    put_range('-', (Span){first->removed.start, last->removed.end}, before, after, out);
    put_range('+', (Span){first->added.start, last->added.end}, before, after, out);
    fputs(" @@\n", out);
    int row = first->removed.start - before;
    for (const Change *change = first; change <= last; change++) {
        put_rows(' ', diff->expected, (Span){row, change->removed.start}, out);
        put_rows('-', diff->expected, change->removed, out);
        put_rows('+', diff->actual, change->added, out);
        row = change->removed.end;
    }
    put_rows(' ', diff->expected, (Span){row, row + after}, out);
}

static void put_hunks(const Diff *diff, FILE *out)
{
    const Change *end = diff->changes + diff->count;
    for (const Change *first = diff->changes; first < end;) {
        const Change *last = first;
        while (last + 1 < end && last[1].removed.start - last->removed.end <= 2 * CONTEXT)
            last++;
        put_hunk(diff, first, last, out);
        first = last + 1;
    }
}

bool texts_match(Bytes expected, Bytes actual, FILE *out)
{
    Arena arena = {0};
    Diff diff = {.expected = rows_split(&arena, expected), .actual = rows_split(&arena, actual)};
    bool whole = find_changes(&diff);
    put_hunks(&diff, out);
    if (!whole)
        fprintf(out, "more differences follow: expected %d rows, got %d\n", diff.expected.count,
                diff.actual.count);
    arena_free(&arena);
    return diff.count == 0;
}
