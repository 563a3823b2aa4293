// Reads the keyboard and game controllers of a window.
#include "runtime/hosts/window_input.h"

#include "runtime/base/memory.h"
#include "runtime/hosts/characters.h"
#include "runtime/hosts/real_time.h"

#include <string.h>

enum { DEAD_ZONE = 12000 };

// The keypad's digits come here only when they type nothing.
static const struct {
    Key key;
    SDL_Keycode codes[2];
} named_keys[] = {
    {KEY_ENTER, {SDLK_RETURN, SDLK_KP_ENTER}},
    {KEY_ESCAPE, {SDLK_ESCAPE}},
    {KEY_BACKSPACE, {SDLK_BACKSPACE}},
    {KEY_TAB, {SDLK_TAB}},
    {KEY_SHIFT, {SDLK_LSHIFT, SDLK_RSHIFT}},
    {KEY_CONTROL, {SDLK_LCTRL, SDLK_RCTRL}},
    {KEY_ALT, {SDLK_LALT, SDLK_RALT}},
    {KEY_UP, {SDLK_UP, SDLK_KP_8}},
    {KEY_DOWN, {SDLK_DOWN, SDLK_KP_2}},
    {KEY_LEFT, {SDLK_LEFT, SDLK_KP_4}},
    {KEY_RIGHT, {SDLK_RIGHT, SDLK_KP_6}},
    {KEY_HOME, {SDLK_HOME, SDLK_KP_7}},
    {KEY_END, {SDLK_END, SDLK_KP_1}},
    {KEY_PAGE_UP, {SDLK_PAGEUP, SDLK_KP_9}},
    {KEY_PAGE_DOWN, {SDLK_PAGEDOWN, SDLK_KP_3}},
    {KEY_INSERT, {SDLK_INSERT, SDLK_KP_0}},
    {KEY_DELETE, {SDLK_DELETE, SDLK_KP_PERIOD}},
};

// A controller presses keys, so it plays games for the keyboard as well as those for a joystick.
static const Key buttons[] = {
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = KEY_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = KEY_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = KEY_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = KEY_RIGHT,
    [SDL_CONTROLLER_BUTTON_A] = ' ',
    [SDL_CONTROLLER_BUTTON_B] = ' ',
    [SDL_CONTROLLER_BUTTON_START] = KEY_ENTER,
};

static Key key_of(SDL_Keysym symbol)
{
    for (int i = 0; symbol.sym && i < COUNT(named_keys); i++) {
        if (named_keys[i].codes[0] == symbol.sym || named_keys[i].codes[1] == symbol.sym)
            return named_keys[i].key;
    }
    if (symbol.sym >= SDLK_F1 && symbol.sym <= SDLK_F12)
        return KEY_F1 + (symbol.sym - SDLK_F1);
    if (symbol.sym >= ' ' && symbol.sym <= '~')
        return (Key)symbol.sym;
    // On a layout that is not Latin, a letter key goes by its place on a US keyboard.
    bool is_letter = symbol.scancode >= SDL_SCANCODE_A && symbol.scancode <= SDL_SCANCODE_Z;
    return is_letter ? 'a' + (symbol.scancode - SDL_SCANCODE_A) : KEY_NONE;
}

static void add(WindowInput *input, Stroke stroke, StrokeKind kind)
{
    int64_t now = real_time();
    if (!stroke.key && !stroke.character)
        return;
    if (kind == STROKE_PRESSED && !key_is_modifier(stroke.key))
        input->pressed_at = now;
    key_queue_add(input->keys, stroke, kind, now);
}

// `character` is what the pending press typed, or 0.
static void press(WindowInput *input, uint32_t character)
{
    SDL_Keysym symbol = input->pending.keysym;
    Stroke stroke = character ? stroke_of_character(character) : (Stroke){0};
    if (!stroke.key)
        stroke.key = key_of(symbol);
    // Shift and AltGr are used up in choosing a character.
    bool shifted = (symbol.mod & KMOD_SHIFT) && character <= ' ';
    bool with_alt = symbol.mod & (character ? KMOD_LALT : KMOD_ALT);
    stroke = stroke_with(stroke, (shifted ? WITH_SHIFT : 0) | (with_alt ? WITH_ALT : 0) |
                                     (symbol.mod & KMOD_CTRL ? WITH_CONTROL : 0));
    Key *pressed_as = &input->pressed_as[symbol.scancode];
    if (input->pending.repeat && *pressed_as)
        stroke.key = *pressed_as;
    *pressed_as = stroke.key;
    add(input, stroke, input->pending.repeat ? STROKE_REPEATED : STROKE_PRESSED);
    input->pending.type = 0;
}

static void release(WindowInput *input, Key *key)
{
    add(input, (Stroke){.key = *key}, STROKE_RELEASED);
    *key = KEY_NONE;
}

void window_input_flush(WindowInput *input)
{
    if (input->pending.type)
        press(input, 0);
}

void window_input_type(WindowInput *input, const char *text)
{
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t character = 0;
        text += character_decode(text, end - text, &character);
        if (input->pending.type) {
            press(input, character);
        } else if (character != '\r' || *text != '\n') {
            Stroke stroke = stroke_of_character(character);
            add(input, stroke, STROKE_PRESSED);
            add(input, stroke, STROKE_RELEASED);
        }
    }
}

static Key button_key(int button)
{
    return button < COUNT(buttons) ? buttons[button] : KEY_NONE;
}

static void lean(WindowInput *input, int axis, int value)
{
    if (axis > SDL_CONTROLLER_AXIS_LEFTY)
        return;
    int button = axis == SDL_CONTROLLER_AXIS_LEFTX ? SDL_CONTROLLER_BUTTON_DPAD_LEFT
                                                   : SDL_CONTROLLER_BUTTON_DPAD_UP;
    Key key = abs(value) > DEAD_ZONE ? button_key(button + (value > 0)) : KEY_NONE;
    if (key == input->leaning[axis])
        return;
    release(input, &input->leaning[axis]);
    input->leaning[axis] = key;
    add(input, (Stroke){.key = key}, STROKE_PRESSED);
}

void window_input_handle(WindowInput *input, const SDL_Event *event)
{
    if (event->type != SDL_TEXTINPUT)
        window_input_flush(input);
    switch (event->type) {
    case SDL_KEYDOWN:
        input->pending = event->key;
        break;
    case SDL_TEXTINPUT:
        window_input_type(input, event->text.text);
        break;
    case SDL_KEYUP:
        release(input, &input->pressed_as[event->key.keysym.scancode]);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        sdl.GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        sdl.GameControllerClose(sdl.GameControllerFromInstanceID(event->cdevice.which));
        key_queue_let_go(input->keys);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        add(input, (Stroke){.key = button_key(event->cbutton.button)},
            event->cbutton.state == SDL_PRESSED ? STROKE_PRESSED : STROKE_RELEASED);
        break;
    case SDL_CONTROLLERAXISMOTION:
        lean(input, event->caxis.axis, event->caxis.value);
        break;
    default:
        break;
    }
}
