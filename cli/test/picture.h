// Compares pictures whatever their palettes are.
#pragma once

#include "runtime/base/files.h"

#include <stdio.h>

// Whether two PNG files have the same size and colours that map one to one. If not, writes a line
// that says how many pixels differ and where.
bool pictures_match(Bytes expected, Bytes actual, FILE *out);
