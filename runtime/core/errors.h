// BASIC's errors, and ON ERROR.
#pragma once

#include "runtime/core/prelude.h"

// The kinds of error. Each language gives them its own numbers and texts.
// clang-format off
#define ERROR_KINDS(X)                                                                           \
    X(NEXT_WITHOUT_FOR)                                                                          \
    X(SYNTAX)                                                                                    \
    X(RETURN_WITHOUT_GOSUB)                                                                      \
    X(OUT_OF_DATA)                                                                               \
    X(ILLEGAL_CALL) X(OVERFLOW) X(OUT_OF_MEMORY) X(UNDEFINED_LINE) X(SUBSCRIPT) X(REDIMENSIONED) \
        X(DIVISION_BY_ZERO) X(ILLEGAL_DIRECT) X(TYPE_MISMATCH) X(OUT_OF_STRING_SPACE)            \
            X(STRING_TOO_LONG) X(STRING_FORMULA) X(CANNOT_CONTINUE) X(NO_RESUME)                 \
                X(RESUME_WITHOUT_ERROR) X(UNPRINTABLE) X(MISSING_OPERAND) X(FILE_DATA)           \
                    X(NEEDS_DISK)
// clang-format on

#define ERROR_ENUMERATOR(name) ERROR_##name,
typedef enum { ERROR_KINDS(ERROR_ENUMERATOR) } Error;

// Goes to the listing's handler, or reports the error and ends the run.
NORETURN void rt_fail(int32_t error);
// ERROR n: the same, by the language's own number.
NORETURN void rt_raise(int32_t number);

void rt_on_error(int32_t handler);
void rt_on_error_off(void);

// Each leaves the handler. The first two return the statement to go on at.
int32_t rt_resume(void);
int32_t rt_resume_next(void);
void rt_resume_elsewhere(void);

int32_t rt_err(void);
int32_t rt_erl(void);
