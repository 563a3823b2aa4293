// PRINT: zones, TAB and the wrapping of numbers, on whichever channel is selected.
#include "runtime/core/state.h"

#include <string.h>

enum { ZONE_WIDTH = 16 };

static void discard(const uint8_t *text, int length)
{
    (void)text;
    (void)length;
}

static int first_column(void)
{
    return 0;
}

// The printer is always ready, and has no paper.
static const Channel printer = {discard, first_column, .tab_modulus = 1};

void rt_select_screen(void)
{
    state.channel = &state.language->screen;
}

void rt_select_printer(void)
{
    state.channel = &printer;
}

void print_bytes(const void *text, int length)
{
    if (length > 0)
        state.channel->write(text, length);
}

void print_text(const char *text)
{
    print_bytes(text, (int)strlen(text));
}

void print_spaces(int count)
{
    static const char spaces[] = "                ";
    for (int most = sizeof spaces - 1; count > 0; count -= most)
        print_bytes(spaces, count < most ? count : most);
}

void rt_print_string(const String *s)
{
    string_release(s);
    print_bytes(s->text, s->length);
}

// A number is never split over two rows.
static void print_digits(char *text, int length)
{
    const Channel *channel = state.channel;
    if (channel->width > 0 && channel->column() + length >= channel->width)
        rt_print_line_end();
    text[length] = ' ';
    print_bytes(text, length + 1);
}

void rt_print_single(double x)
{
    char text[NUMBER_TEXT_SIZE];
    print_digits(text, decimal_format_single(x, text));
}

void rt_print_number(Number x)
{
    char text[NUMBER_TEXT_SIZE];
    print_digits(text, decimal_format_number(x, text));
}

void rt_print_comma(void)
{
    const Channel *channel = state.channel;
    if (channel->width == 0)
        print_text(",");
    else if (channel->column() >= channel->last_zone)
        rt_print_line_end();
    else
        print_spaces(ZONE_WIDTH - channel->column() % ZONE_WIDTH);
}

void rt_print_tab(int32_t column)
{
    print_spaces(column % state.channel->tab_modulus - state.channel->column());
}

void rt_print_line_end(void)
{
    print_bytes("\r", 1);
}

int32_t rt_pos(void)
{
    return state.language->screen.column();
}
