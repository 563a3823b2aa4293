// Turns a terminal's bytes into key strokes.
#include "runtime/hosts/terminal_input.h"

#include "runtime/base/memory.h"
#include "runtime/hosts/characters.h"

#include <ctype.h>

enum { ESCAPE = 0x1B, LAST_CHARACTER = 0x10FFFF };

// The kitty protocol numbers keys that type nothing within the private use area.
enum {
    FIRST_PRIVATE = 0xE000,
    FIRST_KEYPAD = 57399,
    FIRST_MODIFIER = 57441,
    LAST_PRIVATE = 0xF8FF
};
enum { FLAG_EVENT_TYPES = 2 };

// ESC [ marker code:shifted:base ; modifiers:type ; text final
enum { FIELD_KEY, FIELD_MODIFIERS, FIELD_TEXT, FIELD_COUNT };
enum { PART_COUNT = 3 };

typedef struct {
    char marker, final;
    uint32_t fields[FIELD_COUNT][PART_COUNT];
} Sequence;

static const Key keys_by_final[] = {
    ['A'] = KEY_UP,     ['B'] = KEY_DOWN,   ['C'] = KEY_RIGHT,  ['D'] = KEY_LEFT,
    ['F'] = KEY_END,    ['H'] = KEY_HOME,   ['M'] = KEY_ENTER,  ['P'] = KEY_F1,
    ['Q'] = KEY_F1 + 1, ['R'] = KEY_F1 + 2, ['S'] = KEY_F1 + 3, ['Z'] = KEY_TAB,
};

static const Key keys_by_number[] = {
    [1] = KEY_HOME,    [2] = KEY_INSERT,    [3] = KEY_DELETE,   [4] = KEY_END,
    [5] = KEY_PAGE_UP, [6] = KEY_PAGE_DOWN, [7] = KEY_HOME,     [8] = KEY_END,
    [11] = KEY_F1,     [12] = KEY_F1 + 1,   [13] = KEY_F1 + 2,  [14] = KEY_F1 + 3,
    [15] = KEY_F1 + 4, [17] = KEY_F1 + 5,   [18] = KEY_F1 + 6,  [19] = KEY_F1 + 7,
    [20] = KEY_F1 + 8, [21] = KEY_F1 + 9,   [23] = KEY_F1 + 10, [24] = KEY_F12,
};

static const Key keypad[] = {
    '0',      '1',         '2',           '3',      '4',      '5',        '6',
    '7',      '8',         '9',           '.',      '/',      '*',        '-',
    '+',      KEY_ENTER,   '=',           ',',      KEY_LEFT, KEY_RIGHT,  KEY_UP,
    KEY_DOWN, KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_HOME, KEY_END,  KEY_INSERT, KEY_DELETE,
};

// Those on the left, which those on the right follow.
static const Key modifier_keys[6] = {KEY_SHIFT, KEY_CONTROL, KEY_ALT};

#define LOOK_UP(table, index) ((uint32_t)(index) < COUNT(table) ? (table)[(int)(index)] : KEY_NONE)

static Stroke stroke_of_code(uint32_t code)
{
    if (code < FIRST_PRIVATE || (code > LAST_PRIVATE && code <= LAST_CHARACTER))
        return stroke_of_character(code);
    if (code - FIRST_MODIFIER < 2 * COUNT(modifier_keys))
        return (Stroke){.key = modifier_keys[(code - FIRST_MODIFIER) % COUNT(modifier_keys)]};
    Key key = LOOK_UP(keypad, code - FIRST_KEYPAD);
    return (Stroke){key, key < KEY_ENTER ? key : 0, 0};
}

static unsigned modifiers_of(const Sequence *sequence)
{
    uint32_t number = sequence->fields[FIELD_MODIFIERS][0];
    return number - (number > 0);
}

static Stroke kitty_stroke(InputDecoder *decoder, const Sequence *sequence, StrokeKind kind)
{
    const uint32_t *codes = sequence->fields[FIELD_KEY];
    unsigned modifiers = modifiers_of(sequence);
    // On a layout that is not Latin, a key also goes by its place on a US keyboard.
    Key plain = stroke_of_code(codes[0]).key;
    if (!plain)
        plain = stroke_of_code(codes[2]).key;
    if (kind == STROKE_RELEASED)
        return (Stroke){.key = decoder->pressed_as[plain] ? decoder->pressed_as[plain] : plain};
    if ((modifiers & WITH_CONTROL) && plain >= 'a' && plain <= 'z')
        return stroke_of_character(plain);

    uint32_t typed = sequence->fields[FIELD_TEXT][0];
    if (!typed)
        typed = (modifiers & WITH_SHIFT) && codes[1] ? codes[1] : codes[0];
    Stroke stroke = stroke_of_code(typed);
    if (kind == STROKE_REPEATED && decoder->pressed_as[plain])
        stroke.key = decoder->pressed_as[plain];
    else if (plain)
        decoder->pressed_as[plain] = stroke.key;
    return stroke;
}

static StrokeKind kind_of(const InputDecoder *decoder, const Sequence *sequence)
{
    static const StrokeKind kinds[] = {STROKE_TYPED, STROKE_PRESSED, STROKE_REPEATED,
                                       STROKE_RELEASED};
    uint32_t type = sequence->fields[FIELD_MODIFIERS][1];
    return kinds[type && type < COUNT(kinds) ? type : decoder->reports_releases];
}

static InputEvent interpret(InputDecoder *decoder, const Sequence *sequence)
{
    uint32_t number = sequence->fields[FIELD_KEY][0];
    if (sequence->marker == '?' && sequence->final == 'u')
        decoder->reports_releases = number & FLAG_EVENT_TYPES;
    if (sequence->marker)
        return (InputEvent){.type = sequence->final == 'c' ? INPUT_LAST_ANSWER : INPUT_NOTHING};
    if (sequence->final == 'O')
        return (InputEvent){.type = INPUT_FOCUS_LOST};
    InputEvent event = {.kind = kind_of(decoder, sequence)};
    if (sequence->final == 'u')
        event.stroke = kitty_stroke(decoder, sequence, event.kind);
    else if (sequence->final == '~')
        event.stroke.key = LOOK_UP(keys_by_number, number);
    else
        event.stroke.key = LOOK_UP(keys_by_final, sequence->final);
    // Shift is used up in choosing a character. Shift-Tab has a sequence of its own.
    unsigned modifiers = sequence->final == 'Z' ? WITH_SHIFT : modifiers_of(sequence);
    if (event.kind != STROKE_RELEASED)
        event.stroke = stroke_with(
            event.stroke, event.stroke.character > ' ' ? modifiers & ~WITH_SHIFT : modifiers);
    event.type = event.stroke.key || event.stroke.character ? INPUT_STROKE : INPUT_NOTHING;
    return event;
}

// Reads what follows ESC [ or ESC O, and returns the whole size, or 0 if the end is missing.
static size_t parse_sequence(const char *bytes, size_t size, Sequence *sequence)
{
    int field = 0;
    int part = 0;
    for (size_t at = 2; at < size; at++) {
        uint8_t byte = (uint8_t)bytes[at];
        if (byte < ' ') // broken off by the next key
            return at;
        if (byte >= '@') {
            sequence->final = (char)byte;
            return at + 1;
        }
        if (byte == ';') {
            field++;
            part = 0;
        } else if (byte == ':') {
            part++;
        } else if (!isdigit(byte)) {
            sequence->marker = (char)byte;
        } else if (field < FIELD_COUNT && part < PART_COUNT) {
            uint32_t *number = &sequence->fields[field][part];
            *number = *number > LAST_CHARACTER ? *number : *number * 10 + (byte - '0');
        }
    }
    return 0;
}

static size_t decode_text(InputDecoder *decoder, const char *bytes, size_t size, InputEvent *event)
{
    uint32_t character = 0;
    size_t used = character_decode(bytes, size, &character);
    if (character != '\n' || !decoder->after_return) // a pasted CRLF is one Enter
        *event = (InputEvent){INPUT_STROKE, stroke_of_character(character), STROKE_TYPED};
    decoder->after_return = character == '\r';
    return used;
}

size_t input_decode(InputDecoder *decoder, const char *bytes, size_t size, bool is_all,
                    InputEvent *event)
{
    *event = (InputEvent){.type = INPUT_NOTHING};
    bool is_escape = bytes[0] == ESCAPE;
    if (!is_all && size < (is_escape ? 2 : character_size(bytes[0])))
        return 0;
    if (!is_escape || size == 1 || bytes[1] == ESCAPE)
        return decode_text(decoder, bytes, size, event);
    if (bytes[1] != '[' && bytes[1] != 'O') {
        size_t used = decode_text(decoder, bytes + 1, size - 1, event);
        event->stroke = stroke_with(event->stroke, WITH_ALT);
        return 1 + used;
    }
    Sequence sequence = {0};
    size_t used = parse_sequence(bytes, size, &sequence);
    if (!used)
        return is_all ? size : 0;
    *event = interpret(decoder, &sequence);
    return used;
}
