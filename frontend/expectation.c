// Puts a syntax error into words, and chooses the machine's error for it.
#include "frontend/actions.h"
#include "frontend/grammar.h"
#include "runtime/base/text.h"

#include <ctype.h>

// The first of these that the grammar would take is the likeliest to have been meant.
static const struct {
    int kind;
    const char *words;
} expectations[] = {
    {TK_LET, "a statement"},    {TK_NUMBER, "a value"},
    {TK_NAME, "a variable"},    {TK_CLOSE, "`)`"},
    {TK_THEN, "THEN"},          {TK_TO, "TO"},
    {TK_GOTO, "GOTO or GOSUB"}, {TK_END, "the end of the statement"},
    {TK_COMMA, "`,`"},          {TK_SEMICOLON, "`;`"},
    {TK_OPEN, "`(`"},           {TK_EQUALS, "`=`"},
};

static const char *describe(Parser *p, Token token)
{
    if (token.kind == TK_END)
        return token.length > 0 ? "`:`" : "the end of the line";
    if (token.kind == TK_NAME || token.kind == TK_NUMBER || token.kind == TK_STRING)
        return token.kind == TK_NAME ? "a name" : token.kind == TK_NUMBER ? "a number" : "a string";
    if (token.keyword)
        return arena_format(p->arena, isalpha(token.keyword->name[0]) ? "the keyword %s" : "`%s`",
                            token.keyword->name);
    char shown[UTF8_MAX + 1] = "";
    utf8_encode(image_character(p->listing->dialect->language, p->lexer.start[token.offset]),
                shown);
    return arena_format(p->arena, "`%s`", shown);
}

// A statement that starts with an unknown word is read as an assignment.
static const char *hint(Parser *p, int expected)
{
    bool is_first_word = p->mentions.count == 1 && !p->statement && expected == TK_EQUALS;
    const Expr *word = is_first_word && p->rules->is_structured ? p->mentions.items[0] : NULL;
    return word && !word->name->suffix
               ? arena_format(p->arena, "; %s is no keyword or SUB", word->name->text)
               : "";
}

void refuse_token(Parser *p, Token token, bool would_take(const void *engine, int kind),
                  const void *engine)
{
    int i = 0;
    while (i < COUNT(expectations) - 1 && !would_take(engine, expectations[i].kind))
        i++;
    int expected = expectations[i].kind;
    const char *found = describe(p, token);
    if ((expected == TK_LET && token.kind == TK_DISK_COMMAND) ||
        (expected == TK_NUMBER && token.kind == TK_DISK_FUNCTION))
        refuse(p, ERROR_NEEDS_DISK, token, arena_format(p->arena, "%s needs Disk BASIC", found));
    else
        refuse(p,
               expected == TK_NUMBER && token.kind == TK_END ? ERROR_MISSING_OPERAND : ERROR_SYNTAX,
               token,
               arena_format(p->arena, "expected %s, found %s%s", expectations[i].words, found,
                            hint(p, expected)));
}
