// Compares pictures whatever their palettes are.
#include "cli/test/picture.h"

#include <stdlib.h>
#include <sys/param.h>

// The analyzer would report on the library's insides.
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_MAX_DIMENSIONS 4096
#include <stb/stb_image.h>

typedef struct {
    uint32_t *pixels;
    int width, height;
} Picture;

// An expected colour, the colour found in its place, and how often.
typedef struct {
    uint32_t expected, actual;
    int pixels;
} Pairing;

typedef LIST(Pairing) Pairings;

static Picture decode(Bytes png)
{
    Picture picture = {0};
    picture.pixels = (uint32_t *)stbi_load_from_memory(png.data, (int)png.size, &picture.width,
                                                       &picture.height, NULL, STBI_rgb_alpha);
    return picture;
}

static int order(uint32_t one, uint32_t other)
{
    return (one > other) - (one < other);
}

static int by_colours(const void *left, const void *right)
{
    const Pairing *one = left;
    const Pairing *other = right;
    int result = order(one->expected, other->expected);
    return result ? result : order(one->actual, other->actual);
}

static int commonest_first(const void *left, const void *right)
{
    int result = ((const Pairing *)right)->pixels - ((const Pairing *)left)->pixels;
    return result ? result : by_colours(left, right);
}

// Adds to the last pairing if it has the same colours.
static void tally(Arena *arena, Pairings *pairings, Pairing pairing)
{
    if (pairings->count && by_colours(&pairings->items[pairings->count - 1], &pairing) == 0)
        pairings->items[pairings->count - 1].pixels += pairing.pixels;
    else
        APPEND(arena, *pairings, pairing);
}

static void sort(Pairings pairings, int (*compare)(const void *, const void *))
{
    if (pairings.count)
        qsort(pairings.items, (size_t)pairings.count, sizeof(Pairing), compare);
}

static const Pairing *sharing_a_colour(Pairings map, Pairing pairing)
{
    for (int i = 0; i < map.count; i++)
        if (map.items[i].expected == pairing.expected || map.items[i].actual == pairing.actual)
            return &map.items[i];
    return NULL;
}

// The commonest pairings win, so that it is the few stray pixels that count as wrong.
static Pairings map_colours(Arena *arena, Picture expected, Picture actual)
{
    Pairings runs = {0};
    for (int i = 0; i < expected.width * expected.height; i++)
        tally(arena, &runs, (Pairing){expected.pixels[i], actual.pixels[i], 1});
    sort(runs, by_colours);
    Pairings totals = {0};
    for (int i = 0; i < runs.count; i++)
        tally(arena, &totals, runs.items[i]);
    sort(totals, commonest_first);
    Pairings map = {0};
    for (int i = 0; i < totals.count; i++)
        if (!sharing_a_colour(map, totals.items[i]))
            APPEND(arena, map, totals.items[i]);
    return map;
}

static bool pixels_match(Picture expected, Picture actual, Pairings map, FILE *out)
{
    struct {
        int count, left, right, top, bottom;
    } wrong = {.left = expected.width, .top = expected.height};
    for (int i = 0; i < expected.width * expected.height; i++) {
        Pairing pixel = {expected.pixels[i], actual.pixels[i], 1};
        const Pairing *mapped = sharing_a_colour(map, pixel);
        if (mapped && by_colours(mapped, &pixel) == 0)
            continue;
        wrong.count++;
        wrong.left = MIN(wrong.left, i % expected.width);
        wrong.right = MAX(wrong.right, i % expected.width);
        wrong.top = MIN(wrong.top, i / expected.width);
        wrong.bottom = i / expected.width;
    }
    if (wrong.count == 1)
        fprintf(out, "1 pixel differs, at x %d, y %d\n", wrong.left, wrong.top);
    else if (wrong.count)
        fprintf(out, "%d pixels differ, within x %d-%d, y %d-%d\n", wrong.count, wrong.left,
                wrong.right, wrong.top, wrong.bottom);
    return wrong.count == 0;
}

bool pictures_match(Bytes expected_png, Bytes actual_png, FILE *out)
{
    Arena arena = {0};
    Picture expected = decode(expected_png);
    Picture actual = decode(actual_png);
    bool match = false;
    if (!expected.pixels || !actual.pixels)
        fprintf(out, "the %s is not a readable PNG\n", actual.pixels ? "file" : "screenshot");
    else if (expected.width != actual.width || expected.height != actual.height)
        fprintf(out, "the picture is %dx%d, expected %dx%d\n", actual.width, actual.height,
                expected.width, expected.height);
    else
        match = pixels_match(expected, actual, map_colours(&arena, expected, actual), out);
    stbi_image_free(expected.pixels);
    stbi_image_free(actual.pixels);
    arena_free(&arena);
    return match;
}
