// Shows pictures in a window at 4:3, and redraws only what changed. It needs no graphics card.
#pragma once

#include "runtime/hosts/sdl.h"
#include "runtime/machines/machine.h"

// Beyond this size a picture is not enlarged.
enum { VIEW_MAX_WIDTH = 5760, VIEW_MAX_HEIGHT = VIEW_MAX_WIDTH * 3 / 4 };

// Where a window's pixel comes from. One that straddles two of the picture's takes a share of the
// second, so that all look equally large and edges stay sharp at any scale.
typedef struct {
    uint16_t source, share;
} Tap;

// A zeroed view is ready.
typedef struct {
    bool is_valid; // clear it when the window has lost what it showed
    Picture shown;
    SDL_Rect area;
    Tap across[VIEW_MAX_WIDTH], down[VIEW_MAX_HEIGHT];
} WindowView;

void window_view_show(WindowView *view, SDL_Window *window, const Picture *picture);
