// Lines and boxes: LINE.
#include "runtime/machines/pc/video/card.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LEFT_OF = 1, RIGHT_OF = 2, ABOVE = 4, BELOW = 8 };

static int outside(Pixel p)
{
    Box view = video.view;
    return (p.x < view.left ? LEFT_OF : 0) | (p.x > view.right ? RIGHT_OF : 0) |
           (p.y < view.top ? ABOVE : 0) | (p.y > view.bottom ? BELOW : 0);
}

// Moves an end along its line to one of the edges that it lies beyond.
static void move_to_edge(Pixel *end, Pixel other)
{
    int sides = outside(*end);
    double across = other.x - end->x;
    double down = other.y - end->y;
    if (sides & (LEFT_OF | RIGHT_OF)) {
        int x = sides & LEFT_OF ? video.view.left : video.view.right;
        *end = (Pixel){x, end->y + (int)lround((x - end->x) * down / across)};
    } else {
        int y = sides & ABOVE ? video.view.top : video.view.bottom;
        *end = (Pixel){end->x + (int)lround((y - end->y) * across / down), y};
    }
}

// The line is drawn between its new ends, so clipping changes which pixels it has.
static bool clip(Pixel *a, Pixel *b)
{
    while (outside(*a) | outside(*b)) {
        if (outside(*a) & outside(*b))
            return false;
        if (outside(*a))
            move_to_edge(a, *b);
        else
            move_to_edge(b, *a);
    }
    return true;
}

// Returns the style as it has been turned, for the next side of a box.
static uint16_t trace(Pixel from, Pixel to, int colour, uint16_t style)
{
    int width = abs(to.x - from.x);
    int height = abs(to.y - from.y);
    int x_step = to.x < from.x ? -1 : 1;
    int y_step = to.y < from.y ? -video.mode->width : video.mode->width;
    int longer = width > height ? width : height;
    int shorter = width + height - longer;
    int straight = width > height ? x_step : y_step;
    // In quarters. QBasic steps aside a quarter of the way to the next pixel, GW-BASIC half way.
    int error = video.rules->lines_go_down ? 4 * (longer / 2 - longer) : -longer;
    uint8_t *pixels = video_row(0);
    int at = from.y * video.mode->width + from.x;
    for (int i = 0; i <= longer; i++) {
        style = (uint16_t)(style << 1 | style >> 15);
        if (style & 1)
            pixels[at] = (uint8_t)colour;
        error += 4 * shorter;
        at += error >= 0 ? x_step + y_step : straight;
        error -= error >= 0 ? 4 * longer : 0;
    }
    video_spend(longer + 1, video.rules->costs.line_pixel);
    return style;
}

static uint16_t styled_line(Pixel a, Pixel b, int colour, uint16_t style)
{
    if (!clip(&a, &b))
        return style;
    bool starts_at_a = video.rules->lines_go_down ? a.y < b.y : a.x <= b.x;
    return starts_at_a ? trace(a, b, colour, style) : trace(b, a, colour, style);
}

void video_line(Pixel from, Pixel to, int colour)
{
    styled_line(from, to, colour, SOLID);
}

void video_frame(Pixel a, Pixel b, int colour, uint16_t style)
{
    style = styled_line((Pixel){a.x, b.y}, b, colour, style);
    style = styled_line(a, (Pixel){b.x, a.y}, colour, style);
    style = styled_line((Pixel){b.x, a.y}, b, colour, style);
    styled_line(a, (Pixel){a.x, b.y}, colour, style);
}

void video_fill(Box box, int colour)
{
    Box view = video.view;
    int left = box.left > view.left ? box.left : view.left;
    int top = box.top > view.top ? box.top : view.top;
    int width = (box.right < view.right ? box.right : view.right) - left + 1;
    int height = (box.bottom < view.bottom ? box.bottom : view.bottom) - top + 1;
    if (width <= 0 || height <= 0)
        return;
    for (int y = top; y < top + height; y++)
        memset(video_row(y) + left, colour, width);
    video_spend(width * height, video.rules->costs.filled_pixel);
}

void pc_line(int32_t how1, double x1, double y1, int32_t how2, double x2, double y2, int32_t colour,
             int32_t box, int32_t style)
{
    enum { FRAME = 1, FILLED = 2 };
    Pixel from = video_move(how1, x1, y1);
    Pixel to = video_move(how2, x2, y2);
    uint16_t bits = style == OMITTED ? SOLID : (uint16_t)style;
    if (box == FILLED)
        video_fill(video_box(from, to), video_ink(colour));
    else if (box == FRAME)
        video_frame(from, to, video_ink(colour), bits);
    else
        styled_line(from, to, video_ink(colour), bits);
}
