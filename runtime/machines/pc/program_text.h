// How each of the PC's languages holds its program: fields for the initialiser of its Language.
#pragma once

#include "runtime/core/language.h"
#include "runtime/machines/pc/charset.h"

// The tokens that shared code knows lead the table. A keyword stands before any that is its start.
enum {
    MICROSOFT_DATA = FIRST_TOKEN,
    MICROSOFT_REM,
    MICROSOFT_APOSTROPHE,
    MICROSOFT_ELSE,
    MICROSOFT_PRINT,
    MICROSOFT_GOTO,
    MICROSOFT_GOSUB,
    MICROSOFT_PLUS,
    MICROSOFT_MINUS,
    MICROSOFT_POWER,
    MICROSOFT_KEYWORDS = 90
};

extern const char *const microsoft_keywords[];

// clang-format off
#define PC_PROGRAM_TEXT                                           \
    .to_unicode = pc_to_unicode, .from_unicode = pc_from_unicode, \
    .image.outside_memory = true, .image.columns = 80

#define GWBASIC_PROGRAM_TEXT PC_PROGRAM_TEXT
#define QBASIC_PROGRAM_TEXT PC_PROGRAM_TEXT, .image.unnumbered = true
#define MICROSOFT_PROGRAM_TEXT                                                              \
    PC_PROGRAM_TEXT, .keywords = microsoft_keywords, .keyword_count = MICROSOFT_KEYWORDS,   \
    .tokens = {.data = MICROSOFT_DATA, .remark = MICROSOFT_REM,                             \
               .apostrophe = MICROSOFT_APOSTROPHE, .otherwise = MICROSOFT_ELSE,             \
               .print = MICROSOFT_PRINT, .go_to = MICROSOFT_GOTO, .go_sub = MICROSOFT_GOSUB, \
               .plus = MICROSOFT_PLUS, .minus = MICROSOFT_MINUS, .power = MICROSOFT_POWER}
// clang-format on
