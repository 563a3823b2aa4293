// DRAW and its language of moves.
#include "runtime/machines/pc/commands.h"
#include "runtime/machines/pc/video/card.h"

#include <math.h>

enum { FRACTIONS = 256, RIGHT_ANGLE = 90, FULL_TURN = 360, COORDINATE_LIMIT = 9999 };

// What B and N ask of the next move.
typedef struct {
    bool is_blind, goes_back;
} Prefixes;

static void go(Pixel to, Pixel fraction, Prefixes prefixes)
{
    if (!prefixes.is_blind)
        video_line(video.last, to, video.pen.colour);
    if (!prefixes.goes_back) {
        video_move_to_pixel(to);
        video.pen.fraction = fraction;
    }
}

// Gives the pixel that lies a distance further on, and updates the fraction.
static int advance(int pixel, int *fraction, double distance)
{
    double parts = *fraction + round(distance * FRACTIONS);
    double whole = floor(parts / FRACTIONS);
    *fraction = (int)(parts - whole * FRACTIONS);
    return video_round(pixel + whole);
}

static void go_by(int across, int down, Prefixes prefixes)
{
    double x = trunc((double)across * video.pen.scale / FULL_SIZE);
    double y = trunc((double)down * video.pen.scale / FULL_SIZE);
    double turn = video.pen.angle * 2 * M_PI / FULL_TURN;
    double sine = sin(turn);
    double cosine = cos(turn);
    double aspect = video_aspect();
    if (video.rules->coarse_pen_aspect)
        aspect = round(aspect * FRACTIONS) / FRACTIONS;
    Pixel fraction = video.pen.fraction;
    Pixel to = {advance(video.last.x, &fraction.x, x * cosine + y * sine / aspect),
                advance(video.last.y, &fraction.y, y * cosine - x * sine * aspect)};
    go(to, fraction, prefixes);
}

static int read_signed(Commands *commands, int limit)
{
    int number = commands_signed_number(commands, OMITTED);
    video_require(number >= -limit && number <= limit);
    return number;
}

// "M" x "," y, which is relative if x has a sign
static void move(Commands *commands, Prefixes prefixes)
{
    bool is_relative = commands_peek(commands) == '+' || commands_peek(commands) == '-';
    int x = read_signed(commands, COORDINATE_LIMIT);
    video_require(commands_take(commands, ','));
    int y = read_signed(commands, COORDINATE_LIMIT);
    if (is_relative)
        go_by(x, y, prefixes);
    else
        go((Pixel){video.origin.x + x, video.origin.y + y}, (Pixel){FRACTIONS / 2, FRACTIONS / 2},
           prefixes);
}

// Returns false if the command is not a move.
static bool obey_move(Commands *commands, int command, Prefixes prefixes)
{
    static const Pixel directions['Z' + 1] = {
        ['U'] = {0, -1}, ['D'] = {0, 1}, ['L'] = {-1, 0}, ['R'] = {1, 0},
        ['E'] = {1, -1}, ['F'] = {1, 1}, ['G'] = {-1, 1}, ['H'] = {-1, -1},
    };
    if (command == 'M') {
        move(commands, prefixes);
        return true;
    }
    if (command > 'Z' || (directions[command].x == 0 && directions[command].y == 0))
        return false;
    int count = commands_signed_number(commands, 1);
    go_by(directions[command].x * count, directions[command].y * count, prefixes);
    return true;
}

// "P" colour "," border
static void paint(Commands *commands)
{
    int colour = video_ink(commands_number_in(commands, 0, UINT8_MAX));
    video_require(commands_take(commands, ','));
    video_paint(video.last, colour, video_colour(commands_number_in(commands, 0, UINT8_MAX)));
}

static void obey_other(Commands *commands, int command)
{
    if (command == 'C')
        video_ink(read_signed(commands, INT16_MAX));
    else if (command == 'S')
        video.pen.scale = commands_number_in(commands, 1, UINT8_MAX);
    else if (command == 'A')
        video.pen.angle = RIGHT_ANGLE * commands_number_in(commands, 0, 3);
    else if (command == 'T' && commands_take(commands, 'A'))
        video.pen.angle = read_signed(commands, FULL_TURN);
    else if (command == 'P')
        paint(commands);
    else
        rt_fail(ERROR_ILLEGAL_CALL);
}

void pc_draw(const String *text)
{
    Commands commands;
    commands_start(&commands, text);
    video_require(video_is_graphics());
    Prefixes prefixes = {0};
    for (int command; (command = commands_next(&commands)) != COMMANDS_END;) {
        if (command == 'B')
            prefixes.is_blind = true;
        else if (command == 'N')
            prefixes.goes_back = true;
        else if (obey_move(&commands, command, prefixes))
            prefixes = (Prefixes){0};
        else
            obey_other(&commands, command);
    }
}
