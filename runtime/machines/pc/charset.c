// Code page 437 and Unicode.
#include "runtime/machines/pc/charset.h"

#include <stdbool.h>

enum { HOUSE = 127, FIRST_HIGH = 128, BLANK = 255, NO_BREAK_SPACE = 0xA0 };

// clang-format off
static const uint_least16_t pictures[] = u" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
static const uint_least16_t high[] =
    u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
    u"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
    u"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";
// clang-format on

uint32_t pc_look(int code)
{
    code &= 255;
    if (code < ' ')
        return pictures[code];
    if (code >= FIRST_HIGH)
        return high[code - FIRST_HIGH];
    return code == HOUSE ? u'⌂' : (uint32_t)code;
}

int32_t pc_to_unicode(int code)
{
    bool is_layout = code == '\t' || code == '\n' || code == '\r';
    return code == 0 || code == BLANK || is_layout ? -1 : (int32_t)pc_look(code);
}

int pc_from_unicode(uint32_t character)
{
    if (character < FIRST_HIGH)
        return (int)character;
    for (int code = 1; code < BLANK; code++)
        if (pc_look(code) == character)
            return code;
    return character == NO_BREAK_SPACE ? BLANK : -1;
}
