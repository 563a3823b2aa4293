// From a listing's coordinates to pixels: the last point, VIEW, WINDOW, PMAP, POINT and PSET.
#include "runtime/machines/pc/video/card.h"

#include <math.h>

enum { PLAIN, STEP, LEFT_OUT };

static int round_slowly(double x)
{
    if (!(x > INT16_MIN))
        return INT16_MIN;
    if (x > INT16_MAX)
        return INT16_MAX;
    return (int)(video.rules->rounds_to_even ? lrint(x) : lround(x));
}

// Most coordinates are whole already.
inline int video_round(double x)
{
    return LIKELY(fabs(x) < INT16_MAX && (int)x == x) ? (int)x : round_slowly(x);
}

double video_aspect(void)
{
    return 4.0 * video.mode->height / (3.0 * video.mode->width);
}

Box video_box(Pixel a, Pixel b)
{
    return (Box){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, a.x < b.x ? b.x : a.x,
                 a.y < b.y ? b.y : a.y};
}

double video_x_scale(void)
{
    return video.has_window ? (video.view.right - video.view.left) / video.across.span : 1;
}

static double y_scale(void)
{
    return (video.view.bottom - video.view.top) / video.down.span;
}

// The machine keeps more bits of the product than a double does, and they decide a half.
static int round_product(double distance, double scale)
{
    double product = distance * scale;
    double lost = product - floor(product) == 0.5 ? fma(distance, scale, -product) : 0;
    return video_round(lost == 0 ? product : product + copysign(0.5, lost));
}

static Pixel through_window(double x, double y)
{
    return (Pixel){video.view.left + round_product(x - video.across.first, video_x_scale()),
                   video.view.top + round_product(y - video.down.first, y_scale())};
}

static inline Pixel to_pixel(double x, double y)
{
    if (video.has_window)
        return through_window(x, y);
    return (Pixel){video.origin.x + video_round(x), video.origin.y + video_round(y)};
}

static double x_of(double pixel)
{
    return video.has_window ? video.across.first + (pixel - video.view.left) / video_x_scale()
                            : pixel - video.origin.x;
}

static double y_of(double pixel)
{
    return video.has_window ? video.down.first + (pixel - video.view.top) / y_scale()
                            : pixel - video.origin.y;
}

inline void video_move_to_pixel(Pixel p)
{
    enum { HALF = 128 };
    video.last = p;
    video.last_x = x_of(p.x);
    video.last_y = y_of(p.y);
    video.pen.fraction = (Pixel){HALF, HALF};
}

// In line in PSET, which a listing may run for every pixel.
inline __attribute__((always_inline)) Pixel video_move(int how, double x, double y)
{
    video_require(video_is_graphics());
    if (how == LEFT_OUT)
        return video.last;
    if (how == STEP) {
        x = video.last_x + (video.has_window ? x : video_round(x));
        y = video.last_y + (video.has_window ? y : video_round(y));
    }
    video_move_to_pixel(to_pixel(x, y));
    if (video.has_window) {
        video.last_x = x;
        video.last_y = y;
    }
    return video.last;
}

void video_centre(void)
{
    Box view = video.view;
    video_move_to_pixel(
        (Pixel){(view.left + view.right + 1) / 2, (view.top + view.bottom + 1) / 2});
}

static void view_whole_screen(void)
{
    video.view = (Box){0, 0, video.mode->width - 1, video.mode->height - 1};
    video.origin = (Pixel){0, 0};
    video.has_view = false;
    video_centre();
}

void video_reset_coordinates(void)
{
    video.has_window = false;
    video.pen.scale = FULL_SIZE;
    video.pen.angle = 0;
    video.pen.colour = video.attribute;
    view_whole_screen();
}

void pc_view_reset(void)
{
    video_require(video_is_graphics());
    view_whole_screen();
}

void pc_view(int32_t is_screen, int32_t how1, double x1, double y1, int32_t how2, double x2,
             double y2, int32_t fill, int32_t border)
{
    Box box = video_box((Pixel){video_round(x1), video_round(y1)},
                        (Pixel){video_round(x2), video_round(y2)});
    video_require(how1 == PLAIN && how2 == PLAIN);
    video_require(box.left >= 0 && box.left < box.right && box.right < video.mode->width);
    video_require(box.top >= 0 && box.top < box.bottom && box.bottom < video.mode->height);
    pc_view_reset();
    if (fill != OMITTED)
        video_fill(box, video_colour(fill));
    if (border != OMITTED)
        video_frame((Pixel){box.left - 1, box.top - 1}, (Pixel){box.right + 1, box.bottom + 1},
                    video_colour(border), SOLID);
    video.view = box;
    video.has_view = true;
    if (!is_screen)
        video.origin = (Pixel){box.left, box.top};
    video_centre();
}

void pc_window_reset(void)
{
    video_require(video_is_graphics());
    video.has_window = false;
    video_centre();
}

void pc_window(int32_t is_screen, int32_t how1, double x1, double y1, int32_t how2, double x2,
               double y2)
{
    video_require(video_is_graphics() && how1 == PLAIN && how2 == PLAIN && x1 != x2 && y1 != y2);
    double height = fabs(y2 - y1);
    video.across = (Axis){fmin(x1, x2), fabs(x2 - x1)};
    video.down = is_screen ? (Axis){fmin(y1, y2), height} : (Axis){fmax(y1, y2), -height};
    video.has_window = true;
    video_centre();
}

// The nearest value that a single of either format can hold.
static double to_single(double x)
{
    static const double largest = 1.7e38;
    return (float)fmax(-largest, fmin(x, largest));
}

double pc_pmap(double value, int32_t which)
{
    enum { X_TO_PIXEL, Y_TO_PIXEL, PIXEL_TO_X, PIXEL_TO_Y };
    video_require(which >= X_TO_PIXEL && which <= PIXEL_TO_Y);
    if (which == X_TO_PIXEL)
        return to_pixel(value, 0).x - video.origin.x;
    if (which == Y_TO_PIXEL)
        return to_pixel(0, value).y - video.origin.y;
    int pixel = video_round(value);
    return to_single(which == PIXEL_TO_X ? x_of(pixel + video.origin.x)
                                         : y_of(pixel + video.origin.y));
}

double pc_last_point(int32_t which)
{
    const double answers[] = {video.last.x - video.origin.x, video.last.y - video.origin.y,
                              video.last_x, video.last_y};
    return to_single(answers[video_option(which, 0, 0, 3)]);
}

int32_t pc_point(double x, double y)
{
    video_require(video_is_graphics());
    Pixel p = to_pixel(x, y);
    return video_in_view(p) ? video_row(p.y)[p.x] : -1;
}

void pc_pset(int32_t how, double x, double y, int32_t colour)
{
    video_plot(video_move(how, x, y), video_ink(colour));
}

// The pixel at plain coordinates, if there is one to be found without more ado.
static inline bool find_directly(int32_t x, int32_t y, Pixel *p)
{
    *p = (Pixel){video.origin.x + (int16_t)x, video.origin.y + (int16_t)y};
    return x == (int16_t)x && y == (int16_t)y && video_in_view(*p) && !video.has_window &&
           video_is_graphics();
}

int32_t pc_point_whole(int32_t x, int32_t y)
{
    Pixel p;
    return LIKELY(find_directly(x, y, &p)) ? video_row(p.y)[p.x] : pc_point(x, y);
}

void pc_pset_whole(int32_t x, int32_t y, int32_t colour)
{
    Pixel p;
    if (!LIKELY(find_directly(x, y, &p))) {
        pc_pset(PLAIN, x, y, colour);
        return;
    }
    video_move_to_pixel(p);
    video_row(p.y)[p.x] = (uint8_t)video_ink(colour);
}

void pc_preset(int32_t how, double x, double y, int32_t colour)
{
    pc_pset(how, x, y, colour == OMITTED ? 0 : colour);
}
