// PAINT, in a colour or with a tile.
#include "runtime/core/strings.h"
#include "runtime/machines/pc/video/card.h"

#include <string.h>

enum { SCREEN_PIXELS = PICTURE_MAX_WIDTH * PICTURE_MAX_HEIGHT, SLOWER_THAN_A_BOX = 8 };

// Pixels of one row, from border to border.
typedef struct {
    int16_t y, left, right;
} Run;

typedef struct {
    int colour, border;
    const String *tile; // or NULL
    int waiting_count;
} Brush;

// Painted runs whose neighbours are yet to be looked at. Borders lie between runs, and none but the
// first is here twice.
static Run waiting[SCREEN_PIXELS / 2 + 1];
// A tile may look like what it covers, so the pixels cannot tell where it has been.
// Each PAINT leaves its own mark, so that few have to clear them.
static uint8_t tiled[PICTURE_MAX_HEIGHT][PICTURE_MAX_WIDTH];
static uint8_t tiling;

static Run run_around(int x, int y, int border)
{
    const uint8_t *row = video_row(y);
    const uint8_t *start = memrchr(row + video.view.left, border, x - video.view.left);
    const uint8_t *end = memchr(row + x, border, video.view.right + 1 - x);
    return (Run){y, start ? start - row + 1 : video.view.left,
                 end ? end - row - 1 : video.view.right};
}

static bool is_painted(const Brush *brush, Run run)
{
    if (brush->tile)
        return tiled[run.y][run.left] == tiling;
    const uint8_t *first = video_row(run.y) + run.left;
    return *first == brush->colour && memcmp(first, first + 1, run.right - run.left) == 0;
}

static void lay_tile(const String *tile, Run run)
{
    int planes = video.mode->planes;
    int first = run.y % ((tile->length + planes - 1) / planes) * planes;
    uint8_t pattern[8] = {0};
    for (int plane = 0; plane < planes && first + plane < tile->length; plane++)
        video_unpack(pattern, plane, tile->text + first + plane, 1);
    int last_of_pattern = 8 / video.mode->bits - 1;
    uint8_t *row = video_row(run.y);
    for (int x = run.left; x <= run.right; x++)
        row[x] = pattern[x & last_of_pattern];
    memset(&tiled[run.y][run.left], tiling, run.right - run.left + 1);
}

static void paint_run(Brush *brush, Run run)
{
    int length = run.right - run.left + 1;
    if (brush->tile)
        lay_tile(brush->tile, run);
    else
        memset(video_row(run.y) + run.left, brush->colour, length);
    waiting[brush->waiting_count++] = run;
    video_spend(length * SLOWER_THAN_A_BOX, video.rules->costs.filled_pixel);
}

static void spread(Brush *brush, Run from, int y)
{
    if (y < video.view.top || y > video.view.bottom)
        return;
    const uint8_t *row = video_row(y);
    for (int x = from.left; x <= from.right; x++) {
        if (row[x] == brush->border)
            continue;
        Run run = run_around(x, y, brush->border);
        if (!is_painted(brush, run))
            paint_run(brush, run);
        x = run.right;
    }
}

static void flood(Brush brush, Pixel seed)
{
    if (!video_in_view(seed) || video_row(seed.y)[seed.x] == brush.border)
        return;
    paint_run(&brush, run_around(seed.x, seed.y, brush.border));
    while (brush.waiting_count > 0) {
        Run run = waiting[--brush.waiting_count];
        spread(&brush, run, run.y - 1);
        spread(&brush, run, run.y + 1);
    }
}

void video_paint(Pixel seed, int colour, int border)
{
    flood((Brush){.colour = colour, .border = border}, seed);
}

void pc_paint(int32_t how, double x, double y, int32_t colour, int32_t border)
{
    video_paint(video_move(how, x, y), video_ink(colour),
                video_colour(border == OMITTED ? colour : border));
}

void pc_paint_tile(int32_t how, double x, double y, const String *tile, int32_t border)
{
    string_release(tile);
    video_require(tile->length > 0);
    if (++tiling == 0) {
        memset(tiled, 0, sizeof tiled);
        tiling = 1;
    }
    flood((Brush){.border = video_colour(border), .tile = tile}, video_move(how, x, y));
}

// The background only helped the machine to tell what it had already painted.
void pc_paint_tile_over(int32_t how, double x, double y, const String *tile, int32_t border,
                        const String *background)
{
    string_release(background);
    pc_paint_tile(how, x, y, tile, border);
}
