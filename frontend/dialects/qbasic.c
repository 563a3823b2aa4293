// QBasic 1.1, and the source of QuickBASIC 4.5.
#include "frontend/dialects/rows.h"
#include "runtime/core/events.h"

#define QBASIC 1
#define COST FIRST_COST

// clang-format off
static const Keyword keywords[] = {
#include "frontend/dialects/pc/statements.def"
#include "frontend/dialects/pc/qbasic_numbers.def"
#include "frontend/dialects/pc/library.def"
#include "frontend/dialects/pc/screen.def"
#include "frontend/dialects/pc/system.def"
    SYNTAX("ELSEIF", ELSEIF, 2)
    SYNTAX("DO", DO, 1)
    SYNTAX("LOOP", LOOP, 1)
    SYNTAX("UNTIL", UNTIL, 0)
    SYNTAX("SELECT CASE", SELECT, 2)
    SYNTAX("CASE", CASE, 2)
    SYNTAX("CASE ELSE", CASE_ELSE, 1)
    SYNTAX("IS", IS, 0)
    CODED("SUB", PROCEDURE, BLOCK_SUB, 0)
    CODED("FUNCTION", PROCEDURE, BLOCK_FUNCTION, 0)
    SYNTAX("CALL", CALL, 0)
    CODED("DECLARE", SKIPPED, SKIP_QUIETLY, 0)

    CODED("END IF", END_BLOCK, BLOCK_IF, 0)
    CODED("ENDIF", END_BLOCK, BLOCK_IF, 0)
    CODED("END SELECT", END_BLOCK, BLOCK_SELECT, 0)
    CODED("END TYPE", END_BLOCK, BLOCK_TYPE, 0)
    CODED("END SUB", END_BLOCK, BLOCK_SUB, 0)
    CODED("END FUNCTION", END_BLOCK, BLOCK_FUNCTION, 0)
    CODED("END DEF", END_BLOCK, BLOCK_DEF, 0)
    CODED("EXIT FOR", EXIT, BLOCK_FOR, 1)
    CODED("EXIT DO", EXIT, BLOCK_DO, 1)
    CODED("EXIT SUB", EXIT, BLOCK_SUB, 1)
    CODED("EXIT FUNCTION", EXIT, BLOCK_FUNCTION, 1)
    CODED("EXIT DEF", EXIT, BLOCK_DEF, 1)

    SYNTAX("AS", AS, 0)
    SYNTAX("BYVAL", BYVAL, 0)
    SYNTAX("CONST", CONST, 0)
    SYNTAX("TYPE", TYPE, 0)
    SYNTAX("REDIM", REDIM, 50)
    SYNTAX("SHARED", SHARED, 0)
    SYNTAX("STATIC", STATIC, 0)
    CODED("DEFLNG", DEFINE, RANK_LONG, 0)
    CODED("INTEGER", TYPE_NAME, RANK_INTEGER, 0)
    CODED("LONG", TYPE_NAME, RANK_LONG, 0)
    CODED("SINGLE", TYPE_NAME, RANK_SINGLE, 0)
    CODED("DOUBLE", TYPE_NAME, RANK_DOUBLE, 0)
    CODED("STRING", TYPE_NAME, RANK_STRING, 0)
    MEANS("LBOUND", FUNCTION, "ao>L", LBOUND, 3)
    MEANS("UBOUND", FUNCTION, "ao>L", UBOUND, 3)

    SYNTAX("SEEK", DUAL, 0)
    PART("RANDOMIZE DEFAULT", "", ASK_SEED, 0)
    PART("RANDOMIZE BY DEFAULT", "I", QBASIC_RANDOMIZE_INTEGER, 0)
    CODED("TRON", SKIPPED, SKIP_QUIETLY, 0)
    CODED("TROFF", SKIPPED, SKIP_QUIETLY, 0)
    CODED("UEVENT ON", SKIPPED, SKIP_QUIETLY, 0)
    CODED("UEVENT OFF", SKIPPED, SKIP_QUIETLY, 0)
    CODED("CALL ABSOLUTE", SKIPPED, SKIP_AND_REFUSE, 0)
    CODED("CALL INTERRUPT", SKIPPED, SKIP_AND_REFUSE, 0)
    CODED("CALL INTERRUPTX", SKIPPED, SKIP_AND_REFUSE, 0)
    {0},
};

const Dialect qbasic_dialect = {
    .language = &qbasic_language,
    .language_symbol = "qbasic_language",
    .keywords = keywords,
    .rules = {.is_structured = true, .loops = LOOPS_STATIC, .has_hex = true, .needs_then = true,
              .has_input_forms = true, .returns_to_line = true, .checks_integers = true},
    .helds = {[RANK_INTEGER] = HELD_INTEGER, [RANK_LONG] = HELD_LONG, [RANK_SINGLE] = HELD_FLOAT,
              [RANK_NUMBER] = HELD_REAL, [RANK_DOUBLE] = HELD_REAL, [RANK_STRING] = HELD_STRING},
    .conversions = {
        [TYPE_INT] = {[TYPE_SINGLE] = OP_LONG_TO_SINGLE, [TYPE_REAL] = OP_INT_TO_REAL,
                      [TYPE_EXTENDED] = OP_INT_TO_EXTENDED},
        [TYPE_SINGLE] = {[TYPE_INT] = OP_FLOAT_TO_INT, [TYPE_NUMBER] = OP_SINGLE_TO_NUMBER,
                         [TYPE_REAL] = OP_SINGLE_TO_REAL, [TYPE_EXTENDED] = OP_SINGLE_TO_EXTENDED},
        [TYPE_NUMBER] = {[TYPE_SINGLE] = OP_NUMBER_TO_SINGLE, [TYPE_REAL] = OP_NUMBER_TO_REAL,
                         [TYPE_EXTENDED] = OP_NUMBER_TO_EXTENDED},
        [TYPE_REAL] = {[TYPE_NUMBER] = OP_REAL_TO_NUMBER, [TYPE_EXTENDED] = OP_REAL_TO_EXTENDED},
        [TYPE_EXTENDED] = {[TYPE_INT] = OP_EXTENDED_TO_INT, [TYPE_SINGLE] = OP_EXTENDED_TO_SINGLE,
                           [TYPE_NUMBER] = OP_EXTENDED_TO_NUMBER, [TYPE_REAL] = OP_EXTENDED_TO_REAL},
    },
    .middle_type = TYPE_EXTENDED,
    .highest_line = 65529,
    .name_length = 120,
    .temporary_limit = 10,
    .costs = {
        .statement = 1, .variable = 1, .element = 2, .subscript = 2, .assignment = 1,
        .string_assignment = 8, .literal = 1, .string_literal = 2,
        .to_integer = 10, .to_single = 4, .integer_step = 1, .single_step = 40,
        // Not measured. Listings time 1000 such turns and divide by that, so they must last a tick.
        .double_step = 56,
        .fn = 20, .item = 60,
    },
};
// clang-format on
