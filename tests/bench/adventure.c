/* Hand port of adventure.bas. */
#include <stdio.h>
#include <string.h>

static const char *const verbs[] = {"", "GO", "TAKE", "DROP", "LOOK", "INVENTORY", "SCORE"};
static const char *const nouns[] = {"",       "LAMP", "SWORD",     "BRASS KEY", "ROPE",
                                    "BOTTLE", "MAP",  "GOLD COIN", "BOOK"};
static const char *const rooms[] = {"",        "GREAT HALL",    "CELLAR",
                                    "LIBRARY", "WALLED GARDEN", "TOWER"};
static const char *const commands[] = {"",
                                       "LOOK AROUND",
                                       "TAKE LAMP",
                                       "GO NORTH",
                                       "TAKE BRASS KEY",
                                       "INV",
                                       "DANCE WILDLY",
                                       "DROP LAMP",
                                       "TAKE GOLD COIN",
                                       "GO EAST",
                                       "DROP BRASS KEY",
                                       "TAKE UNICORN",
                                       "SCORE"};
static int places[9], here = 1;
static char reply[256], *end;

static void say(const char *first, const char *second, const char *third)
{
    end = stpcpy(stpcpy(stpcpy(end, first), second), third);
}

static void list(int place)
{
    for (int i = 1; i <= 8; i++)
        if (places[i] == place)
            say(" A ", nouns[i], ",");
    end[-1] = '.';
}

static void obey(int turn, const char *verb_text, const char *noun_text)
{
    int verb = 0, noun = 0;
    for (int i = 1; i <= 6; i++)
        verb = strncmp(verb_text, verbs[i], 3) == 0 ? i : verb;
    for (int i = 1; i <= 8; i++)
        noun = strcmp(noun_text, nouns[i]) == 0 ? i : noun;
    if (verb == 1) {
        here = here % 5 + 1;
        say("YOU WALK ", noun_text, " TO THE ");
        say(rooms[here], ".", "");
    } else if (verb == 2 && places[noun] != here) {
        say("THERE IS NO ", noun_text, " HERE.");
    } else if (verb == 3 && (noun == 0 || places[noun] != 0)) {
        say("YOU HAVE NO ", noun_text, ".");
    } else if (verb == 2 || verb == 3) {
        places[noun] = verb == 2 ? 0 : here;
        say(verb == 2 ? "YOU TAKE THE " : "YOU DROP THE ", noun_text, ".");
    } else if (verb == 4) {
        say("YOU ARE IN THE ", rooms[here], ". YOU SEE");
        list(here);
    } else if (verb == 5) {
        say("YOU CARRY", "", "");
        list(0);
    } else if (verb == 6) {
        end += snprintf(reply, sizeof reply, "YOU HAVE %d POINTS.", turn * here);
    } else {
        say("I DON'T KNOW HOW TO ", verb_text, ".");
    }
}

int main(void)
{
    int repeats, sum = 0;
    if (scanf("%d", &repeats) != 1)
        return 1;
    for (int i = 1; i <= 8; i++)
        places[i] = i % 5 + 1;
    for (int r = 1; r <= repeats; r++)
        for (int turn = 1; turn <= 12; turn++) {
            char verb[32] = "";
            const char *gap = strchrnul(commands[turn], ' ');
            memcpy(verb, commands[turn], gap - commands[turn]);
            end = reply;
            obey(turn, verb, *gap ? gap + 1 : gap);
            sum = (sum * 31 + (int)(end - reply) + end[-2]) % 65521;
        }
    printf("CHECKSUM %d\n", sum);
    return 0;
}
