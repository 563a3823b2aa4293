// SDL2, loaded when a window is wanted, so that a built program runs without it.
#pragma once

#include <stdbool.h>

#define SDL_MAIN_HANDLED
#define SDL_DISABLE_IMMINTRIN_H
#include <SDL2/SDL.h>

#define EACH_SDL_FUNCTION(X)        \
    X(ClearQueuedAudio)             \
    X(CloseAudioDevice)             \
    X(CreateWindow)                 \
    X(DestroyWindow)                \
    X(FillRect)                     \
    X(GameControllerClose)          \
    X(GameControllerFromInstanceID) \
    X(GameControllerOpen)           \
    X(GetClipboardText)             \
    X(GetCurrentVideoDriver)        \
    X(GetDisplayUsableBounds)       \
    X(GetError)                     \
    X(GetQueuedAudioSize)           \
    X(GetWindowFlags)               \
    X(GetWindowSurface)             \
    X(InitSubSystem)                \
    X(MapRGB)                       \
    X(ConvertPixels)                \
    X(OpenAudioDevice)              \
    X(PauseAudioDevice)             \
    X(PollEvent)                    \
    X(QueueAudio)                   \
    X(Quit)                         \
    X(SetHint)                      \
    X(SetWindowFullscreen)          \
    X(SetWindowMinimumSize)         \
    X(SetWindowTitle)               \
    X(ShowCursor)                   \
    X(UpdateWindowSurfaceRects)     \
    X(free)

// sdl.PollEvent is SDL_PollEvent.
typedef struct {
#define DECLARE(name) __typeof__(SDL_##name) *name;
    EACH_SDL_FUNCTION(DECLARE)
#undef DECLARE
} Sdl;

extern Sdl sdl;

// Fills in `sdl`. Returns false if the library is missing or too old.
bool sdl_load(void);
