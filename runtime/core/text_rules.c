// Each language's rules for strings, PRINT, INPUT, READ and files.
#include "runtime/core/text_rules.h"

#include "runtime/core/program.h"

#define SHORT_STRINGS .string_limit = STRING_LIMIT, .too_long = ERROR_STRING_TOO_LONG
#define INTERPRETER                                               \
    SHORT_STRINGS, .has_printer = true, .blames_data_line = true, \
                   .reading_output = ERROR_BAD_FILE_MODE
#define LEVEL_II INTERPRETER, .zone_width = 16, .redo = "?REDO\r"
#define DOS_FILES .record_length = 128, .file_line_end = "\r\n"
#define IBM_PC                                                              \
    DOS_FILES, .zone_width = 14, .first_column = 1, .tab_starts_row = true, \
               .keeps_strings_whole = true, .judges_whole_line = true, .trims_items = true

const TextRules trs80_text = {LEVEL_II};

const TextRules trs80_disk_text = {
    LEVEL_II, .file_limit = 15, .record_length = 256, .file_line_end = "\r", .is_trsdos = true,
};

const TextRules microsoft_text = {
    INTERPRETER,
    DOS_FILES,
    .zone_width = 14,
    .free_space = 60300,
    .redo = "?REDO FROM START\r",
    .file_limit = 15,
};

const TextRules gwbasic_text = {
    INTERPRETER,
    IBM_PC,
    .free_space = 60300,
    .redo = "?Redo from start\r",
    .redo_overflow = "Overflow\r?Redo from start\r",
    .file_limit = 15,
};

const TextRules qbasic_text = {
    IBM_PC,
    .string_limit = LONG_STRING_LIMIT,
    .too_long = ERROR_ILLEGAL_CALL,
    .free_space = 31000,
    .redo = "\rRedo from start\r",
    .redo_overflow = "\rOverflow\rRedo from start\r",
    .file_limit = 255,
    .reading_output = ERROR_INPUT_PAST_END,
};
