// Makes the fonts of each height: stretches the art, adds accents, and computes boxes and blocks.
#include "runtime/machines/pc/charset.h"
#include "runtime/machines/pc/font_art.h"

#include <stdbool.h>
#include <stdlib.h>

enum { CODES = 256, SHORT = 8, MEDIUM = 14, TALL = 16 };
enum { FIRST_SHADE = 176, FIRST_BOX = 179, FIRST_BLOCK = 219, LAST_BLOCK = 223 };

// The row of the art that each row of a glyph shows. Only rows of upright strokes are repeated,
// so bars stay thin. The medium font is the tall one less its first and last rows.
typedef struct {
    char letter;
    char short_rows[SHORT + 1], tall_rows[TALL + 1];
} Growth;

// clang-format off
static const Growth growths[] = {
    {'C', "01234567", "  01223445567   "},
    {'S', "01234567", "  01123345567   "},
    {'D', "01234567", "  0112333445667 "},
    {'M', "01234567", "   0122344567   "},
    {'P', "01234567", "    01234567    "},
    {'F', "01234567", "0012333333445677"},
    {'L', "01234567", "     01234567   "},
    {'u', "  01356 ", "    01234556    "}, // a capital under an accent
    {'a', "01      ", "  01            "}, // an accent on a small letter
    {'A', "01      ", " 01             "}, // and on a capital
    {',', "       0", "            01  "}, // a cedilla
};

static const uint_least16_t accented[] = u"ÇüéâäàåçêëèïîìÄÅÉôöòûùÿÖÜáíóúñÑ";
static const uint_least16_t letters[]  = u"CueaaaaceeeıııAAEooouuyOUaıounN";
static const uint_least16_t accents[]  = u"¸¨´ˆ¨ˋ˚¸ˆ¨ˋ¨ˆˋ¨˚´ˆ¨ˋˆˋ¨¨¨´´´´˜˜";

// How many lines go up, right, down and left, from FIRST_BOX on.
static const char box_arms[][5] = {
    "1010", "1011", "1012", "2021", "0021", "0012", "2022", "2020", "0022", "2002",
    "2001", "1002", "0011", "1100", "1101", "0111", "1110", "0101", "1111", "1210",
    "2120", "2200", "0220", "2202", "0222", "2220", "0202", "2222", "1202", "2101",
    "0212", "0121", "2100", "1200", "0210", "0120", "2121", "1212", "1001", "0110",
};
// clang-format on

static int position(const uint_least16_t *characters, uint32_t character)
{
    for (int i = 0; characters[i]; i++)
        if (characters[i] == character)
            return i;
    return -1;
}

// The row of the art to show, or -1.
static int source_row(char letter, int row, int height)
{
    const Growth *growth = growths;
    while (growth->letter != letter)
        growth++;
    const char *rows = height == SHORT ? growth->short_rows : growth->tall_rows;
    char digit = rows[height == MEDIUM ? row + 1 : row];
    return digit == ' ' ? -1 : digit - '0';
}

// A `growth` of 0 means the glyph's own.
static uint8_t drawn_row(uint32_t character, char growth, int row, int height)
{
    for (const ArtBand *band = pc_font_art; band->characters; band++) {
        int glyph = position(band->characters, character);
        if (glyph < 0)
            continue;
        if (!growth)
            growth = band->growths[glyph];
        int source = source_row(growth, row, height);
        return source >= 0 ? band->rows[source][glyph] : 0;
    }
    return 0;
}

static uint8_t accented_row(uint32_t letter, uint32_t accent, int row, int height)
{
    if (accent == u'¸')
        return drawn_row(letter, 0, row, height) | drawn_row(accent, ',', row, height);
    if (letter <= 'Z')
        return drawn_row(letter, 'u', row, height) | drawn_row(accent, 'A', row, height);
    return drawn_row(letter, 0, row, height) | drawn_row(accent, 'a', row, height);
}

// x and y count strokes from the middle. A double line is a wide one with its middle taken out.
static bool box_has(const char *arms, int x, int y)
{
    const int along[] = {-y, x, y, -x};
    bool wide = false, hollow = false;
    for (int arm = 0; arm < 4; arm++) {
        int across = abs(along[(arm + 1) % 4]);
        int doubles_met = (arms[(arm + 1) % 4] == '2') + (arms[(arm + 3) % 4] == '2');
        int start = doubles_met ? -1 : 0;
        if (arms[arm] == '2') {
            wide |= across <= 1 && along[arm] >= start;
            hollow |= across == 0 && along[arm] >= 0;
        } else if (arms[arm] == '1' && across == 0) {
            bool ends_at_near_line = doubles_met == 2 && arms[(arm + 2) % 4] == '0';
            if (along[arm] >= (ends_at_near_line ? 1 : start))
                return true;
        }
    }
    return wide && !hollow;
}

static uint8_t box_row(const char *arms, int row, int height)
{
    unsigned bits = 0;
    for (int x = 0; x < ART_COLUMNS; x++)
        bits = bits << 1 | box_has(arms, (x + 1) / 2 - 2, row - (height - 1) / 2);
    return (uint8_t)bits;
}

static uint8_t make_row(int code, int row, int height)
{
    static const uint8_t shades[][2] = {{0x88, 0x22}, {0xAA, 0x55}, {0xEE, 0xBB}}; // even, odd
    static const uint8_t blocks[][2] = {{255, 255}, {0, 255}, {0xF0, 0xF0}, {15, 15}, {255, 0}};
    if (code >= FIRST_SHADE && code < FIRST_BOX)
        return shades[code - FIRST_SHADE][row % 2];
    if (code >= FIRST_BOX && code < FIRST_BLOCK)
        return box_row(box_arms[code - FIRST_BOX], row, height);
    if (code >= FIRST_BLOCK && code <= LAST_BLOCK)
        return blocks[code - FIRST_BLOCK][row >= height / 2];

    uint32_t look = pc_look(code);
    if (look == u'◘' || look == u'◙')
        return (uint8_t)~drawn_row(pc_look(code - 1), 0, row, height);
    int i = position(accented, look);
    return i < 0 ? drawn_row(look, 0, row, height)
                 : accented_row(letters[i], accents[i], row, height);
}

const uint8_t *pc_glyph(int code, int height)
{
    static struct {
        bool made;
        uint8_t rows[TALL];
    } glyphs[3][CODES];
    static const uint8_t blank[TALL];
    if (height != SHORT && height != MEDIUM && height != TALL)
        return blank;
    int font = (height > SHORT) + (height > MEDIUM);
    code &= CODES - 1;
    if (!glyphs[font][code].made) {
        for (int y = 0; y < height; y++)
            glyphs[font][code].rows[y] = make_row(code, y, height);
        glyphs[font][code].made = true;
    }
    return glyphs[font][code].rows;
}
