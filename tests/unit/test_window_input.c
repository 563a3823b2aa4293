// Tests naming keys by what they type on other layouts, and game controllers.
#include "runtime/hosts/window_input.h"
#include "tests/unit/fake_run.h"

static KeyQueue queue;
static WindowInput input;

static void begin(void)
{
    queue = (KeyQueue){.machine = &fake_machine};
    input = (WindowInput){.keys = &queue};
}

static Stroke press(SDL_Scancode place, SDL_Keycode code, int modifiers, const char *text)
{
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {place, code, modifiers, 0}}};
    window_input_handle(&input, &event);
    window_input_type(&input, text);
    window_input_flush(&input);
    Stroke stroke = {0};
    assert_true(key_queue_take(&queue, &stroke));
    return stroke;
}

static void assert_stroke(Stroke stroke, Key key, uint32_t character, unsigned modifiers)
{
    assert_int_equal(stroke.key, key);
    assert_int_equal(stroke.character, character);
    assert_int_equal(stroke.modifiers, modifiers);
}

TEST(a_key_is_what_it_types)
{
    begin();
    assert_stroke(press(SDL_SCANCODE_1, '&', KMOD_LSHIFT, "1"), '1', '1', 0); // French
    assert_stroke(press(SDL_SCANCODE_Q, 'q', KMOD_RALT, "@"), '@', '@', 0);   // German
    assert_stroke(press(SDL_SCANCODE_W, 0x446, 0, "ц"), 'w', 0x446, 0);       // Russian
    assert_stroke(press(SDL_SCANCODE_KP_8, SDLK_KP_8, KMOD_NUM, "8"), '8', '8', 0);
    assert_stroke(press(SDL_SCANCODE_KP_8, SDLK_KP_8, 0, ""), KEY_UP, 0, 0);
    assert_stroke(press(SDL_SCANCODE_X, 'x', KMOD_LALT, "x"), 'x', 0, WITH_ALT);
    assert_stroke(press(SDL_SCANCODE_U, 'u', KMOD_LCTRL, ""), 'u', 21, WITH_CONTROL);
    assert_stroke(press(SDL_SCANCODE_F2, SDLK_F2, KMOD_RSHIFT, ""), KEY_F1 + 1, 0, WITH_SHIFT);
}

static void lean(int value)
{
    SDL_Event event = {.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                 .axis = SDL_CONTROLLER_AXIS_LEFTX,
                                 .value = value}};
    window_input_handle(&input, &event);
}

TEST(a_controller_holds_the_arrows_and_space)
{
    begin();
    lean(-30000);
    assert_true(queue.held_until[KEY_LEFT]);
    lean(30000);
    assert_true(queue.held_until[KEY_RIGHT] && !queue.held_until[KEY_LEFT]);
    lean(1000);
    assert_false(queue.held_until[KEY_RIGHT]);
    SDL_Event event = {.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN,
                                   .button = SDL_CONTROLLER_BUTTON_A,
                                   .state = SDL_PRESSED}};
    window_input_handle(&input, &event);
    assert_true(queue.held_until[' ']);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FAKE_TEST(a_key_is_what_it_types),
        FAKE_TEST(a_controller_holds_the_arrows_and_space),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
