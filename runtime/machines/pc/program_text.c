// The keywords of the BASIC in the books of the 1970s.
#include "runtime/machines/pc/program_text.h"

#include "runtime/base/memory.h"

// clang-format off
const char *const microsoft_keywords[] = {
    "DATA", "REM", "'", "ELSE", "PRINT", "GOTO", "GOSUB", "+", "-", "^",
    "DEFINT", "DEFSNG", "DEFDBL", "DEFSTR", "ERROR", "ERR", "ERL", "RESUME", "SWAP", "ERASE",
    "LINE", "LPRINT", "WIDTH", "MOD", "\\", "FIX", "CINT", "CSNG", "CDBL", "SPACE$",
    "END", "FOR", "NEXT", "INPUT", "DIM", "READ", "LET", "RUN", "IF", "RESTORE",
    "RETURN", "STOP", "ON", "DEF", "POKE", "CLEAR", "LIST", "NEW", "RANDOMIZE", "CLS",
    "TAB(", "TO", "FN", "SPC(", "THEN", "NOT", "STEP", "USING", "*", "/",
    "AND", "OR", ">", "=", "<", "SGN", "INT", "ABS", "FRE", "POS",
    "SQR", "RND", "LOG", "EXP", "COS", "SIN", "TAN", "ATN", "PEEK", "LEN",
    "STR$", "VAL", "ASC", "CHR$", "LEFT$", "RIGHT$", "MID$", "STRING$", "INSTR", "INKEY$",
};
// clang-format on

_Static_assert(COUNT(microsoft_keywords) == MICROSOFT_KEYWORDS, "the count is out of date");
