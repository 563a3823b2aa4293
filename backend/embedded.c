// The assembler copies in files that the build has made, and finds them by its include path.
#include "backend/embedded.h"

#define EMBED(name, file)                                                                   \
    __asm__(".pushsection .rodata\n" #name "_start: .incbin \"" file "\"\n" #name "_end:\n" \
            ".popsection\n");                                                               \
    extern const uint8_t name##_start[], name##_end[];                                      \
    Bytes embedded_##name(void)                                                             \
    {                                                                                       \
        return (Bytes){name##_start, (uintptr_t)name##_end - (uintptr_t)name##_start};      \
    }

EMBED(header, "header.txt")
EMBED(library, "libtypein.a")
EMBED(start_code, "start.o")
