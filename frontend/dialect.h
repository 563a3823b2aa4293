// A dialect is data: what its keywords mean, what they cost, and how its numbers convert.
#pragma once

#include "ir/ops.h"
#include "runtime/base/files.h"
#include "runtime/core/language.h"

// One meaning of a keyword. A keyword's rows stand together, and the first whose signature fits
// the arguments is taken. A name that is no keyword, such as "PRINT ,", is a part of a statement.
//
// A signature has a letter for each argument:
//   s  a string             I  an integer            F  an integer or single
//   n  any number           N  any but a double      _  any number, which is not used
//   i  any number, rounded down to 16 bits           b  the same, from 0 to 255
// Each is converted to what the operation takes.
typedef struct {
    const char *name;
    int token; // its part in the grammar
    const char *signature;
    Op op;     // or OP_NONE, where converting the argument to `type` is all there is to do
    int cost;  // microseconds
    Type type; // also the type that DEFINT and its kin give
} Keyword;

// What the interpreter spent, in microseconds, on the work that is no keyword's.
typedef struct {
    int line, statement, space;
    int byte_skipped;              // in a remark, in DATA, or after an IF that is false
    int variable, variable_passed; // finding one, and each that was made before it
    int element, subscript;
    int assignment, string_assignment;
    int literal, string_literal, string_character;
    int brackets;
    int to_integer, to_single; // between an integer and a float
    int line_digit, line_passed;
    int integer_step, single_step; // NEXT
    int item;                      // of READ or INPUT
} Costs;

struct Draft;

typedef struct Dialect {
    const Language *language;
    const char *language_symbol;            // its name in C
    const Keyword *keywords;                // ends with a zeroed row
    Op conversions[TYPE_COUNT][TYPE_COUNT]; // from, to; where there is none, go through a single
    int highest_line;
    int name_length;          // the characters that count
    int temporary_limit;      // strings that one expression can hold at once
    int variable_pointers[2]; // the first and last address that tell where the variables are
    Costs costs;
    // Reads a file that the machine saved, or is NULL if there is only text. See load/load.h.
    bool (*unwrap)(struct Draft *draft, Bytes file);
} Dialect;

// Ends with NULL. The first is the default.
extern const Dialect *const dialects[];

// These return NULL if there is none.
const Dialect *dialect_named(const char *name);
const Keyword *dialect_keyword(const Dialect *dialect, const char *name);

// The next row of the same keyword, or NULL.
const Keyword *keyword_next(const Keyword *keyword);
// The effects that any of its meanings has.
Effects keyword_effects(const Keyword *keyword);
