// RND and RANDOMIZE on the PC. The BASIC of the books borrows GW-BASIC's, but for how it starts.
#pragma once

#include "runtime/numbers/number.h"

// A negative argument sets the seed, and zero gives the last number again.
double gw_rnd(double x);
double gw_rnd_next(void);
void gw_randomize_integer(int32_t n);
void gw_randomize(Number x);

double qbasic_rnd(double x);
double qbasic_rnd_next(void);
void qbasic_randomize(double x);
// For a seed that was typed at its prompt.
void qbasic_randomize_integer(int32_t n);

// NumberFormat's hooks.
void gw_random_start(void);
void microsoft_random_start(void);
void qbasic_random_start(void);
