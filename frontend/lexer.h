// Splits a tokenized line into the grammar's tokens.
#pragma once

#include "frontend/tree.h"

typedef struct {
    int kind; // TK_*
    int offset, length;
    int spaces; // before it
    const Keyword *keyword;
    Relation relation;
} Token;

typedef struct {
    const Dialect *dialect;
    const Keyword *keywords[256]; // by token
    const uint8_t *start, *cursor, *end;
} Lexer;

void lexer_start(Lexer *lexer, const Dialect *dialect);
void lexer_open_line(Lexer *lexer, const ImageLine *line);

// TK_END is the colon or line end after a statement.
Token lexer_next(Lexer *lexer);
// Passes over the rest of a statement and returns its TK_END.
Token lexer_skip_statement(Lexer *lexer);

// Returns false if the number overflows.
bool lexer_number(const Lexer *lexer, Token token, Reading *reading);
Name lexer_name(const Lexer *lexer, Token token);
// The text between a string's quotes.
Bytes lexer_string(const Lexer *lexer, Token token);
