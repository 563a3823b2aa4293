// The lexer. Keywords are single bytes by now, and mean what the dialect's table says.
// The interpreter passes over spaces wherever it reads, even within a name or a number.
#include "frontend/lexer.h"

#include "frontend/grammar.h"
#include "frontend/load/load.h"
#include "runtime/core/state.h"

#include <ctype.h>
#include <string.h>

/*!re2c
    re2c:api:style = free-form;
    re2c:define:YYCTYPE = uint8_t;
    re2c:define:YYCURSOR = lexer->cursor;
    re2c:define:YYMARKER = marker;
    re2c:yyfill:enable = 0;

    space = [ \t\n];
    digits = (space* [0-9])*;
    name = [A-Z] (space* [A-Z0-9])* (space* [%!#$])?;
    mantissa = [0-9] digits (space* "." digits)? | "." digits;
    string = ["] [^"\x00]* ["]?;
*/

void lexer_start(Lexer *lexer, const Dialect *dialect)
{
    *lexer = (Lexer){.dialect = dialect};
    const Language *language = dialect->language;
    for (int i = 0; i < language->keyword_count; i++)
        lexer->keywords[FIRST_TOKEN + i] = dialect_keyword(dialect, language->keywords[i]);
}

void lexer_open_line(Lexer *lexer, const ImageLine *line)
{
    lexer->start = lexer->cursor = line->text;
    lexer->end = line->text + line->length;
}

static int skip_spaces(Lexer *lexer)
{
    const uint8_t *start = lexer->cursor;
    /*!re2c
        space* { return (int)(lexer->cursor - start); }
    */
}

static void skip_digits(Lexer *lexer)
{
    const uint8_t *marker = NULL;
    /*!re2c
        digits { return; }
    */
}

// The sign of an exponent has become a token, and which one depends on the dialect.
static int finish_exponent(Lexer *lexer)
{
    const Language *language = lexer->dialect->language;
    skip_spaces(lexer);
    int sign = *lexer->cursor;
    lexer->cursor += sign == language->tokens.plus || sign == language->tokens.minus;
    skip_digits(lexer);
    return TK_NUMBER;
}

static int scan(Lexer *lexer)
{
    const uint8_t *marker = NULL;
    /*!re2c
        [\x00]                   { lexer->cursor--; return TK_END; }
        ":"                      { return TK_END; }
        name                     { return TK_NAME; }
        mantissa space* [ED]     { return finish_exponent(lexer); }
        mantissa (space* [%!#])? { return TK_NUMBER; }
        string                   { return TK_STRING; }
        "("                      { return TK_OPEN; }
        ")"                      { return TK_CLOSE; }
        ","                      { return TK_COMMA; }
        ";"                      { return TK_SEMICOLON; }
        "@"                      { return TK_AT; }
        "#"                      { return TK_HASH; }
        "&"                      { return TK_DISK_FUNCTION; }
        *                        { return TK_STRAY; }
    */
}

static void skip_statement_text(Lexer *lexer)
{
    for (bool quoted = false; *lexer->cursor && (quoted || *lexer->cursor != ':'); lexer->cursor++)
        quoted ^= *lexer->cursor == '"';
}

static Relation relation_of(const Keyword *keyword)
{
    if (!keyword || keyword->token != TK_RELATION)
        return 0;
    char sign = keyword->name[0];
    return sign == '<' ? RELATION_LESS : sign == '=' ? RELATION_EQUAL : RELATION_GREATER;
}

// Two different signs make one relation, in either order.
static void finish_relation(Lexer *lexer, Token *token)
{
    const uint8_t *after_first = lexer->cursor;
    token->relation = relation_of(token->keyword);
    skip_spaces(lexer);
    Relation second = relation_of(lexer->keywords[*lexer->cursor]);
    bool joins = second && second != token->relation;
    lexer->cursor = joins ? lexer->cursor + 1 : after_first;
    token->relation |= joins ? second : 0;
    token->kind = token->relation == RELATION_EQUAL ? TK_EQUALS : TK_RELATION;
}

static void finish_keyword(Lexer *lexer, Token *token)
{
    token->kind = token->keyword->token;
    if (token->kind == TK_RELATION)
        finish_relation(lexer, token);
    else if (token->kind == TK_REM)
        lexer->cursor = lexer->end;
    else if (token->kind == TK_DATA)
        skip_statement_text(lexer);
}

Token lexer_next(Lexer *lexer)
{
    Token token = {.spaces = skip_spaces(lexer)};
    token.offset = (int)(lexer->cursor - lexer->start);
    token.keyword = lexer->keywords[*lexer->cursor];
    token.kind = scan(lexer);
    if (token.keyword)
        finish_keyword(lexer, &token);
    token.length = (int)(lexer->cursor - lexer->start) - token.offset;
    return token;
}

Token lexer_skip_statement(Lexer *lexer)
{
    skip_statement_text(lexer);
    return lexer_next(lexer);
}

typedef struct {
    uint8_t text[LINE_LENGTH_LIMIT];
    int length;
    Reading *reading;
} Literal;

static void read_literal(void *context)
{
    Literal *literal = context;
    *literal->reading = decimal_read(literal->text, literal->length, false);
}

bool lexer_number(const Lexer *lexer, Token token, Reading *reading)
{
    const Language *language = lexer->dialect->language;
    Literal literal;
    literal.length = token.length;
    literal.reading = reading;
    for (int i = 0; i < token.length; i++) {
        int byte = lexer->start[token.offset + i];
        literal.text[i] = byte == language->tokens.plus    ? '+'
                          : byte == language->tokens.minus ? '-'
                                                           : byte;
    }
    return run_attempt(read_literal, &literal);
}

Name lexer_name(const Lexer *lexer, Token token)
{
    Name name = {0};
    const uint8_t *text = lexer->start + token.offset;
    for (int i = 0, length = 0; i < token.length; i++)
        if (ispunct(text[i]))
            name.suffix = (char)text[i];
        else if (isalnum(text[i]) && length < lexer->dialect->name_length)
            name.text[length++] = (char)text[i];
    return name;
}

Bytes lexer_string(const Lexer *lexer, Token token)
{
    const uint8_t *text = lexer->start + token.offset + 1;
    return (Bytes){text, strcspn((const char *)text, "\"")};
}
