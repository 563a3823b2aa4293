// One table of errors for each of the PC's BASICs, from the rows of errors.def.
#include "runtime/machines/pc/error_texts.h"

#include <stddef.h>

#define BY_LISTING "the listing raised it with ERROR"
#define UNUSED(number) [number - 1] = {ERROR_OTHER, NULL, NULL},

const ErrorText qbasic_errors[PC_ERROR_COUNT] = {
#define ROW(number, kind, qbasic, gwbasic, microsoft, meaning) \
    [number - 1] = {ERROR_##kind, qbasic, meaning},
#include "runtime/machines/pc/errors.def"
#undef ROW
};

const ErrorText gwbasic_errors[PC_ERROR_COUNT] = {
#define ROW(number, kind, qbasic, gwbasic, microsoft, meaning) \
    [number - 1] = {ERROR_##kind, gwbasic, meaning},
#include "runtime/machines/pc/errors.def"
#undef ROW
};

const ErrorText microsoft_errors[PC_ERROR_COUNT] = {
#define ROW(number, kind, qbasic, gwbasic, microsoft, meaning) \
    [number - 1] = {ERROR_##kind, microsoft, meaning},
#include "runtime/machines/pc/errors.def"
#undef ROW
};
