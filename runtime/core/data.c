// READ and RESTORE.
#include "runtime/core/image.h"
#include "runtime/core/items.h"

// The DATA statement that is likely to be wanted next.
static int expected;

// The program as the listing may have changed it, where it can.
static const uint8_t *program_text(void)
{
    return is_roomy() ? state.program->image : rt_memory + state.language->program_start;
}

void rt_restore(void)
{
    rt_restore_at(0);
}

void rt_restore_at(int32_t offset)
{
    state.data_pointer = state.language->program_start + offset - 1;
}

// Gives the offset of the items of the first DATA statement after `offset`.
static int data_after(int offset)
{
    const int32_t *data = state.program->data;
    int low = 0;
    int high = state.program->data_count;
    if (expected < high && data[expected] > offset && (!expected || data[expected - 1] <= offset))
        low = high = expected;
    while (low < high) {
        int middle = (low + high) / 2;
        if (data[middle] > offset)
            high = middle;
        else
            low = middle + 1;
    }
    if (low == state.program->data_count)
        rt_fail(ERROR_OUT_OF_DATA);
    expected = low + 1;
    return data[low];
}

void rt_read_item(void)
{
    const uint8_t *text = program_text();
    int offset = state.data_pointer - state.language->program_start;
    // Only the TRS-80's pointer can be POKEd to lie before the program.
    bool is_in_text = offset >= 0 || !is_roomy();
    items =
        (Items){FROM_PROGRAM, is_in_text ? text + offset : text, text + state.program->image_size};
    if (is_in_text && items_next() == ',')
        items.at++;
    else
        items.at = text + data_after(offset);
}

const String *data_string(Bytes text)
{
    static String literal;
    int32_t address = is_roomy() ? 0 : (int32_t)(text.data - rt_memory);
    literal = (String){text.data, (int32_t)text.size, address, NULL};
    return &literal;
}

// Most items are a few digits, which need none of the care that other numbers do.
static bool take_small_number(Reading *reading, int32_t *value)
{
    enum { MOST_DIGITS = 4 };
    items_next();
    const uint8_t *at = items.at;
    for (*value = 0; at < items.end && at - items.at < MOST_DIGITS && *at >= '0' && *at <= '9';)
        *value = *value * 10 + *at++ - '0';
    if (at >= items.end || (*at != ',' && *at != 0))
        return false;
    reading->digits = (int)(at - items.at);
    items.at = at;
    return true;
}

Number rt_data_number(int32_t as_double)
{
    Reading reading = {.is_integer = true};
    int32_t value = 0;
    if (as_double || !take_small_number(&reading, &value))
        return rt_item_number(as_double);
    SPEND(reading_cost(&state.language->costs.reading, &reading));
    return number_from_single(value);
}

static NORETURN void fail_at_item(void)
{
    if (!state.language->text->blames_data_line)
        rt_fail(ERROR_SYNTAX);
    ImageLine line = {0};
    int number = 0;
    while (image_next_line(program_text(), state.program->image_size, &line) &&
           line.text <= items.at)
        number = line.number;
    fail_in_line(ERROR_SYNTAX, number);
}

void rt_read_check(void)
{
    if (!items_at_separator())
        fail_at_item();
    state.data_pointer = state.language->program_start + (int)(items.at - program_text());
}
