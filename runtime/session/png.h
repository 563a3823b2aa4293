// A picture as a PNG file.
#pragma once

#include "runtime/machines/machine.h"

#include <stdio.h>

void png_print(const Picture *picture, FILE *out);
