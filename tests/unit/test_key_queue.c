// Tests when played keys go down and up, with machine time and a made-up real time in step.
#include "runtime/hosts/key_queue.h"
#include "tests/unit/fake_run.h"

static KeyQueue queue;
static bool program_looks;

// Here fake.now counts milliseconds, to keep the logs short.
static void run_until(int64_t end)
{
    for (; fake.now < end; fake.now++) {
        if (program_looks)
            key_queue_mark_seen(&queue);
        int64_t now = fake.now * MILLISECOND;
        assert_true(key_queue_deliver(&queue, now, now, fake_set_key) > now);
    }
}

static void begin(bool looks)
{
    memset(&queue, 0, sizeof queue);
    queue.machine = &fake_machine;
    program_looks = looks;
}

static void strike(int64_t when, Key key, StrokeKind kind)
{
    run_until(when);
    key_queue_add(&queue, (Stroke){key, key < KEY_ENTER ? key : 0, 0}, kind, when * MILLISECOND);
}

static void paste(const char *text)
{
    for (; *text; text++)
        strike(fake.now, *text == '\n' ? KEY_ENTER : (Key)*text, STROKE_TYPED);
}

static const char *take_line(void)
{
    uint32_t line[32];
    int length = 0;
    for (Stroke stroke; key_queue_take(&queue, &stroke) && stroke.key != KEY_ENTER;)
        line[length++] = stroke.key;
    return row_text(line, length);
}

static void assert_keys(const char *expected)
{
    run_until(10000);
    assert_string_equal(fake.key_log, expected);
}

TEST(a_tap_lasts_longer_for_a_program_that_has_not_looked)
{
    begin(true);
    strike(0, 'a', STROKE_TYPED);
    run_until(1000);
    program_looks = false;
    strike(1000, 'b', STROKE_TYPED);
    assert_keys("+97@0 -97@150 +98@1000 -98@1600 ");
}

TEST(a_double_letter_is_two_presses)
{
    begin(true);
    strike(0, 'a', STROKE_TYPED);
    strike(40, 'a', STROKE_TYPED);
    assert_keys("+97@0 -97@110 +97@150 -97@300 ");
}

TEST(a_paste_is_never_taken_for_a_held_key)
{
    begin(true);
    paste("aaab");
    assert_keys("+97@0 -97@110 +97@150 -97@260 +97@300 -97@410 +98@410 -98@560 ");
}

TEST(auto_repeat_holds_a_key_until_it_ends_or_another_comes)
{
    begin(true);
    strike(0, 'a', STROKE_TYPED);
    for (int when = 500; when <= 2000; when += 30)
        strike(when, 'a', STROKE_TYPED);
    for (int when = 2500; when <= 3100; when += 30)
        strike(when, 'a', STROKE_TYPED);
    strike(3110, 'b', STROKE_TYPED);
    assert_keys("+97@0 -97@150 +97@500 -97@2080 +97@2500 -97@3110 +98@3110 -98@3260 ");
}

TEST(reported_keys_are_held_together_until_released)
{
    begin(true);
    strike(0, 'a', STROKE_PRESSED);
    strike(100, 'b', STROKE_PRESSED);
    strike(600, 'b', STROKE_REPEATED);
    strike(900, 'a', STROKE_RELEASED);
    run_until(2000);
    key_queue_let_go(&queue);
    assert_keys("+97@0 +98@100 -97@900 -98@2000 ");
}

TEST(break_waits_behind_nothing)
{
    begin(true);
    paste("abc");
    strike(0, KEY_ESCAPE, STROKE_TYPED);
    assert_keys("+129@0 -129@150 ");
}

TEST(input_gets_what_the_program_never_looked_at)
{
    begin(true);
    paste("y");
    run_until(500);
    program_looks = false;
    strike(500, KEY_UP, STROKE_TYPED);
    paste("north\n");
    run_until(900);
    assert_string_equal(take_line(), "north");
}

TEST(the_rest_of_a_paste_is_kept_for_the_next_input)
{
    begin(true);
    paste("one\ntwo\n");
    assert_string_equal(take_line(), "one");
    run_until(2000);
    assert_string_equal(take_line(), "two");
    assert_keys("");
}

TEST(a_full_queue_drops_the_newest)
{
    begin(false);
    for (int i = 0; i < KEY_QUEUE_SIZE; i++)
        paste("\n");
    paste("x");
    int count = 0;
    for (Stroke stroke; key_queue_take(&queue, &stroke); count++)
        assert_int_equal(stroke.key, KEY_ENTER);
    assert_int_equal(count, KEY_QUEUE_SIZE);
}

static void begin_on_a_pc(void)
{
    static const Machine pc = {.has_lower_case = true, .buffers_keys = true};
    begin(true);
    queue.machine = &pc;
}

TEST(a_capital_is_its_own_key_and_lifts_shift)
{
    begin_on_a_pc();
    strike(0, KEY_SHIFT, STROKE_PRESSED);
    key_queue_add(&queue, stroke_of_character('A'), STROKE_PRESSED, 0);
    strike(100, 'a', STROKE_RELEASED);
    run_until(200);
    assert_string_equal(fake.key_log, "+132@0 -132@5 +65@5 -65@100 ");
}

TEST(a_combination_holds_its_modifier)
{
    begin_on_a_pc();
    key_queue_add(&queue, stroke_of_character('\x01'), STROKE_TYPED, 0);
    run_until(200);
    assert_string_equal(fake.key_log, "+133@0 +97@0 -97@50 -133@50 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FAKE_TEST(a_tap_lasts_longer_for_a_program_that_has_not_looked),
        FAKE_TEST(a_double_letter_is_two_presses),
        FAKE_TEST(a_paste_is_never_taken_for_a_held_key),
        FAKE_TEST(auto_repeat_holds_a_key_until_it_ends_or_another_comes),
        FAKE_TEST(reported_keys_are_held_together_until_released),
        FAKE_TEST(break_waits_behind_nothing),
        FAKE_TEST(input_gets_what_the_program_never_looked_at),
        FAKE_TEST(the_rest_of_a_paste_is_kept_for_the_next_input),
        FAKE_TEST(a_full_queue_drops_the_newest),
        FAKE_TEST(a_capital_is_its_own_key_and_lifts_shift),
        FAKE_TEST(a_combination_holds_its_modifier),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
