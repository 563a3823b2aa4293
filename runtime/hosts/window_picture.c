// Scales the changed parts of a picture onto a window's surface.
#include "runtime/hosts/window_picture.h"

#include "runtime/hosts/colours.h"

#include <string.h>

// Changes are found for each band of this many rows of the picture.
enum { BAND = 8 };

static void place_taps(Tap *taps, int count, int sources)
{
    for (int i = 0; i < count; i++) {
        int source = i * sources / count;
        int beyond = (i + 1) * sources - (source + 1) * count;
        taps[i] = (Tap){source, beyond > 0 ? beyond * WHOLE_SHARE / sources : 0};
    }
}

static void lay_out(WindowView *view, SDL_Surface *surface, const Picture *picture)
{
    int width = SDL_min(SDL_min(surface->w, surface->h * 4 / 3), VIEW_MAX_WIDTH);
    int height = width * 3 / 4;
    view->area = (SDL_Rect){(surface->w - width) / 2, (surface->h - height) / 2, width, height};
    place_taps(view->across, width, picture->width);
    place_taps(view->down, height, picture->height);
    sdl.FillRect(surface, NULL, sdl.MapRGB(surface->format, 0, 0, 0));
}

static void stretch_row(const WindowView *view, int row, SDL_Rect part, uint32_t *colours)
{
    const uint32_t *palette = view->shown.palette;
    const uint8_t *pixels = view->shown.pixels + row * view->shown.width;
    for (int x = 0; x < part.w; x++) {
        Tap tap = view->across[part.x + x];
        colours[x] = palette[pixels[tap.source]];
        if (tap.share && pixels[tap.source] != pixels[tap.source + 1])
            colours[x] = colour_mix(colours[x], palette[pixels[tap.source + 1]], tap.share);
    }
}

// Draws a part of the picture, and returns the part of the surface that it covers.
static SDL_Rect draw(const WindowView *view, SDL_Surface *surface, SDL_Rect source)
{
    int width = view->shown.width;
    int height = view->shown.height;
    SDL_Rect part = {.x = source.x * view->area.w / width, .y = source.y * view->area.h / height};
    part.w = ((source.x + source.w) * view->area.w + width - 1) / width - part.x;
    part.h = ((source.y + source.h) * view->area.h + height - 1) / height - part.y;
    SDL_Rect covered = {view->area.x + part.x, view->area.y + part.y, part.w, part.h};
    uint8_t *out = (uint8_t *)surface->pixels + covered.y * surface->pitch +
                   covered.x * surface->format->BytesPerPixel;
    uint32_t colours[VIEW_MAX_WIDTH];
    uint32_t below[VIEW_MAX_WIDTH];
    int stretched = -1;
    for (int y = part.y; y < part.y + part.h; y++, out += surface->pitch) {
        Tap tap = view->down[y];
        if (stretched != tap.source)
            stretch_row(view, tap.source, part, colours);
        stretched = tap.source + (tap.share > 0);
        if (tap.share) {
            stretch_row(view, stretched, part, below);
            for (int x = 0; x < part.w; x++)
                colours[x] = colour_mix(colours[x], below[x], tap.share);
        }
        sdl.ConvertPixels(part.w, 1, SDL_PIXELFORMAT_RGB888, colours, sizeof colours,
                          surface->format->format, out, surface->pitch);
        if (tap.share)
            memcpy(colours, below, part.w * sizeof *colours);
    }
    return covered;
}

// Returns a rectangle of no width if the band is as it was.
static SDL_Rect find_change(const Picture *shown, const Picture *picture, int top)
{
    int width = picture->width;
    int bottom = SDL_min(top + BAND, picture->height);
    int left = width;
    int right = 0;
    for (int y = top; y < bottom; y++) {
        const uint8_t *old = shown->pixels + y * width;
        const uint8_t *new = picture->pixels + y *width;
        if (memcmp(old, new, width) == 0)
            continue;
        int first = 0;
        int end = width;
        while (old[first] == new[first])
            first++;
        while (old[end - 1] == new[end - 1])
            end--;
        left = SDL_min(left, first);
        right = SDL_max(right, end);
    }
    return (SDL_Rect){left, top, SDL_max(right - left, 0), bottom - top};
}

// Makes each pixel whose colour has changed differ from the new picture's, as if it had been drawn.
static void mark_recoloured(Picture *shown, const Picture *picture)
{
    if (memcmp(shown->palette, picture->palette, sizeof shown->palette) == 0)
        return;
    for (int i = 0; i < picture->width * picture->height; i++) {
        uint8_t pixel = picture->pixels[i];
        if (shown->palette[pixel] != picture->palette[pixel])
            shown->pixels[i] = (uint8_t)~pixel;
    }
    memcpy(shown->palette, picture->palette, sizeof shown->palette);
}

static void show_changes(WindowView *view, SDL_Window *window, SDL_Surface *surface,
                         const Picture *picture)
{
    SDL_Rect changes[PICTURE_MAX_HEIGHT / BAND];
    int count = 0;
    mark_recoloured(&view->shown, picture);
    for (int top = 0; top < picture->height; top += BAND) {
        changes[count] = find_change(&view->shown, picture, top);
        count += changes[count].w > 0;
    }
    if (!count)
        return;
    memcpy(view->shown.pixels, picture->pixels, (size_t)picture->width * picture->height);
    for (int i = 0; i < count; i++)
        changes[i] = draw(view, surface, changes[i]);
    sdl.UpdateWindowSurfaceRects(window, changes, count);
}

void window_view_show(WindowView *view, SDL_Window *window, const Picture *picture)
{
    SDL_Surface *surface = sdl.GetWindowSurface(window);
    if (!surface)
        return;
    bool is_same_size =
        view->shown.width == picture->width && view->shown.height == picture->height;
    // A surface may be resized before the event that tells of it is read.
    bool fits = 2 * view->area.x + view->area.w <= surface->w &&
                2 * view->area.y + view->area.h <= surface->h;
    if (view->is_valid && is_same_size && fits) {
        show_changes(view, window, surface, picture);
        return;
    }
    view->is_valid = true;
    view->shown = *picture;
    lay_out(view, surface, picture);
    draw(view, surface, (SDL_Rect){0, 0, picture->width, picture->height});
    sdl.UpdateWindowSurfaceRects(window, &(SDL_Rect){0, 0, surface->w, surface->h}, 1);
}
