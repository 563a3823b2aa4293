// CIRCLE: ellipses, arcs and wedges.
#include "runtime/machines/pc/video/card.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { OCTANTS = 8, UNSCALED = 256 };

// A position counts points anticlockwise from the right.
typedef struct {
    int position;
    bool has_spoke;
    Pixel nearest; // the point so far that is nearest to the position
    int distance;
} ArcEnd;

typedef struct {
    Pixel centre;
    int radius, colour;
    int x_scale, y_scale; // in 256ths
    int octant_size;
    ArcEnd start, end;
} Arc;

static ArcEnd arc_end(const Arc *arc, double angle, int usual)
{
    static const double full_turn = 6.283187; // a little over, for 2 * 3.141593
    if (angle == OMITTED)
        return (ArcEnd){.position = usual};
    double turn = fabs(angle);
    video_require(turn <= full_turn);
    int octant = (int)(turn * 4 / M_PI);
    int axis = (octant + 1) / 2;
    double offset = arc->radius * fabs(axis % 2 ? cos(turn) : sin(turn));
    int position = (int)lround(2 * axis * arc->octant_size + (octant % 2 ? -offset : offset));
    return (ArcEnd){.position = position, .has_spoke = angle < 0, .distance = INT_MAX};
}

static void approach(ArcEnd *end, int position, Pixel p)
{
    if (end->has_spoke && abs(position - end->position) < end->distance) {
        end->distance = abs(position - end->position);
        end->nearest = p;
    }
}

static bool is_on_arc(const Arc *arc, int position)
{
    // A spoke takes the place of the points at its end.
    bool after_start = position >= arc->start.position + arc->start.has_spoke;
    bool before_end = position <= arc->end.position - arc->end.has_spoke;
    return arc->start.position <= arc->end.position ? after_start && before_end
                                                    : after_start || before_end;
}

static int scaled(int offset, int scale)
{
    return (offset * scale + UNSCALED / 2) / UNSCALED;
}

// For a whole ellipse, whose points need no position.
static void plot_quadrants(const Arc *arc, int across, int down)
{
    Pixel centre = arc->centre;
    Box view = video.view;
    int colour = arc->colour;
    int x = scaled(across, arc->x_scale);
    int y = scaled(down, arc->y_scale);
    for (int half = 0; half < 2; half++, y = -y) {
        if (centre.y + y < view.top || centre.y + y > view.bottom)
            continue;
        uint8_t *row = video_row(centre.y + y);
        if (centre.x - x >= view.left && centre.x - x <= view.right)
            row[centre.x - x] = (uint8_t)colour;
        if (centre.x + x >= view.left && centre.x + x <= view.right)
            row[centre.x + x] = (uint8_t)colour;
    }
}

// Plots the eight points that lie `aside` from an axis and `along` it.
static void plot_octants(Arc *arc, int aside, int along)
{
    if (arc->start.position == INT_MIN && arc->end.position == INT_MAX) {
        plot_quadrants(arc, aside, along);
        plot_quadrants(arc, along, aside);
        return;
    }
    for (int octant = 0; octant < OCTANTS; octant++) {
        int axis = (octant + 1) / 2;
        int x = scaled(axis % 2 ? aside : along, arc->x_scale);
        int y = scaled(axis % 2 ? along : aside, arc->y_scale);
        Pixel p = {arc->centre.x + (octant >= 2 && octant < 6 ? -x : x),
                   arc->centre.y + (octant < 4 ? -y : y)};
        int position = 2 * axis * arc->octant_size + (octant % 2 ? -aside : aside);
        if (is_on_arc(arc, position))
            video_plot(p, arc->colour);
        approach(&arc->start, position, p);
        approach(&arc->end, position, p);
    }
}

static void step_by_pixels(Arc *arc)
{
    int along = arc->radius;
    int error = 1 - along;
    for (int aside = 0;; aside++) {
        plot_octants(arc, aside, along);
        if (aside >= along)
            return;
        if (error >= 0)
            error += 2 - 2 * along--;
        error += 2 * aside + 3;
    }
}

static void step_by_halves(Arc *arc)
{
    int along = 2 * arc->radius;
    int error = 0;
    for (int aside = 0;; aside++) {
        if (aside % 2 == 0) {
            plot_octants(arc, aside / 2, (along + 1) / 2);
            if (aside >= along)
                return;
        }
        error += 2 * aside + 1;
        if (error >= 0)
            error -= 2 * along-- - 1;
    }
}

static void set_aspect(Arc *arc, double aspect)
{
    if (aspect == OMITTED)
        aspect = video_aspect();
    // Only the fraction of a negative aspect counts, as in two's complement.
    if (aspect < 0)
        aspect -= floor(aspect);
    arc->x_scale = aspect > 1 ? video_round(UNSCALED / aspect) : UNSCALED;
    arc->y_scale = aspect > 1 ? UNSCALED : video_round(UNSCALED * aspect);
}

void pc_circle(int32_t how, double x, double y, double radius, int32_t colour, double start,
               double end, double aspect)
{
    Arc arc = {.centre = video_move(how, x, y), .colour = video_ink(colour)};
    arc.radius = video_round(radius * video_x_scale());
    video_require(arc.radius >= 0);
    arc.octant_size = (int)lround(arc.radius * M_SQRT1_2);
    arc.start = arc_end(&arc, start, INT_MIN);
    arc.end = arc_end(&arc, end, INT_MAX);
    set_aspect(&arc, aspect);
    if (video.rules->half_pixel_arcs)
        step_by_halves(&arc);
    else
        step_by_pixels(&arc);
    if (arc.start.has_spoke)
        video_line(arc.start.nearest, arc.centre, arc.colour);
    if (arc.end.has_spoke)
        video_line(arc.end.nearest, arc.centre, arc.colour);
    video_spend(OCTANTS * arc.octant_size, video.rules->costs.circle_pixel);
}
