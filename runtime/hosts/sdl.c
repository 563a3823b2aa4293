// Finds SDL2's functions.
#include "runtime/hosts/sdl.h"

#include "runtime/base/memory.h"

#include <dlfcn.h>
#include <stddef.h>
#include <string.h>

Sdl sdl;

static const struct {
    const char *name;
    size_t offset;
} functions[] = {
#define ROW(name) {"SDL_" #name, offsetof(Sdl, name)},
    EACH_SDL_FUNCTION(ROW)
#undef ROW
};

bool sdl_load(void)
{
    void *library = dlopen("libSDL2-2.0.so.0", RTLD_LAZY);
    for (int i = 0; library && i < COUNT(functions); i++) {
        void *function = dlsym(library, functions[i].name);
        if (!function)
            return false;
        memcpy((char *)&sdl + functions[i].offset, &function, sizeof function);
    }
    return library != NULL;
}
