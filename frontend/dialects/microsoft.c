// The Microsoft BASIC of the books of the 1970s, on a PC and at about GW-BASIC's pace.
#include "frontend/dialects/rows.h"

#define QBASIC 0
#define POWER_SIGN "^"

// clang-format off
static const Keyword keywords[] = {
#define COST(level2) ((level2) / 4)
#include "frontend/dialects/level2_numbers.def"
#undef COST
#define COST LAST_COST
#include "frontend/dialects/pc/core.def"
#include "frontend/dialects/pc/library.def"
    MEANS("RND", VALUE_OR_FUNCTION, ">F", GW_RND_NEXT, 450)
    MEANS("RND", VALUE_OR_FUNCTION, "n>F", GW_RND, 700)
    PART("RANDOMIZE", "n", GW_RANDOMIZE, 500)
    PART("RANDOMIZE DEFAULT", "", PC_TIMER, 0)
    PART("RANDOMIZE BY DEFAULT", "n", GW_RANDOMIZE, 0)
    MEANS("\\", INTEGER_DIVIDE, "ii>F", GW_QUOTIENT, 500)
    MEANS("MOD", MOD, "ii>F", GW_REMAINDER, 500)
    // It gave the width of the terminal, and the screen is as wide as any.
    CODED("WIDTH", SKIPPED, SKIP_QUIETLY, 500)
    MEANS("LIST", LIST, "II", LIST, 0)
    MEANS("NEW", LAST_COMMAND, "", NEW, 0)
    MEANS("CLS", COMMAND, "o", PC_CLS, 500)
    MEANS("INKEY$", VALUE, "", PC_INKEY, 400)
    MEANS("PEEK", FUNCTION, "l", PC_PEEK, 700)
    MEANS("POKE", COMMAND, "lb", PC_POKE, 1400)
    MEANS("FRE", FUNCTION, "s>L", PC_FRE_STRING, 3000)
    MEANS("FRE", FUNCTION, "l>L", PC_FRE, 700)
    {0},
};

const Dialect microsoft_dialect = {
    .language = &microsoft_language,
    .language_symbol = "microsoft_language",
    .keywords = keywords,
    .rules = {.has_input_forms = true},
    .helds = MICROSOFT_HELDS,
    .conversions = LEVEL2_CONVERSIONS,
    .middle_type = TYPE_SINGLE,
    .highest_line = 65529,
    .name_length = 2,
    .temporary_limit = 10,
    .costs = PC_INTERPRETER_COSTS,
};
// clang-format on
