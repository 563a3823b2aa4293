// The errors of the PC's BASICs, by number from 1.
#pragma once

#include "runtime/core/language.h"

enum { PC_ERROR_COUNT = 77 };

extern const ErrorText qbasic_errors[PC_ERROR_COUNT], gwbasic_errors[PC_ERROR_COUNT],
    microsoft_errors[PC_ERROR_COUNT];
