// The whole way from a listing to checked IR.
#pragma once

#include "ir/ir.h"

// The IR lies in the listing's arena. Warnings go to stderr.
Ir *compile(Listing *listing, bool optimise);
