// Arithmetic on colours, which are 0xRRGGBB.
#pragma once

#include <stdint.h>

enum { WHOLE_SHARE = 256 };

// Takes `share` parts in WHOLE_SHARE from `other`.
static inline uint32_t colour_mix(uint32_t one, uint32_t other, uint32_t share)
{
    uint32_t rest = WHOLE_SHARE - share;
    uint32_t red_blue = ((one & 0xFF00FF) * rest + (other & 0xFF00FF) * share) >> 8;
    uint32_t green = ((one & 0xFF00) * rest + (other & 0xFF00) * share) >> 8;
    return (red_blue & 0xFF00FF) | (green & 0xFF00);
}

static inline int colour_red(uint32_t colour)
{
    return colour >> 16 & 0xFF;
}

static inline int colour_green(uint32_t colour)
{
    return colour >> 8 & 0xFF;
}

static inline int colour_blue(uint32_t colour)
{
    return colour & 0xFF;
}
