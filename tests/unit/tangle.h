// Makes up TRS-80 listings that are tangled enough to mislead an optimiser, and yet come to an end.
#pragma once

#include <stdio.h>

void tangle_write(int seed, FILE *out);
