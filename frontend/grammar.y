// The grammar of one statement, up to its colon.
//
// Each action runs as soon as its rule is complete, before the next token is judged. That is how
// the interpreter works too, so `PRINT 1;2;)` has printed twice by the time that it is refused.

%include {
#include "frontend/actions.h"

#include <assert.h>

#define YYNOERRORRECOVERY
#define Grammar_ENGINEALWAYSONSTACK

struct yyParser;
static void explain_error(struct yyParser *engine, Parser *p, Token token);
}

%name Grammar
%token_prefix TK_
%token_type {Token}
%extra_context {Parser *p}
%stack_size 1000
%token DISK_COMMAND DISK_FUNCTION STRAY.

%syntax_error { explain_error(yypParser, p, TOKEN); }
%stack_overflow { refuse(p, ERROR_OUT_OF_MEMORY, p->token, "the brackets are nested too deeply"); }

// What is left on the stack after an error had been worked out by then.
%type expr {Expr *}
%type place {Expr *}
%type variable {Expr *}
%type exprs {Exprs}
%destructor expr { abandon(p, $$); }
%destructor exprs { abandon_all(p, $$); }

// An expression goes on as far as it can, where PRINT would let another start.
%nonassoc ITEM.
%left OR.
%left AND.
%right NOT.
%left EQUALS RELATION.
%left PLUS MINUS.
%left TIMES.
%right NEGATE.
%left POWER.
%nonassoc OPEN.

sentence ::= guards body.

guards ::= .
guards ::= guards IF(K) expr(C) then.   { add_value(p, begin(p, STATEMENT_IF, K), C); }
guards ::= guards ELSE(K).              { begin(p, STATEMENT_ELSE, K); }
then ::= .
then ::= THEN|COMMA.

body ::= END.
body ::= statement END.
body ::= LAST_COMMAND(K) END.           { command(p, K, (Exprs){0}); }
body ::= RETURN(K) END.                 { begin(p, STATEMENT_RETURN, K); }
body ::= print items END.               { finish_print(p); }
body ::= print items using fields END.  { add_part(p, "USING END", NULL); finish_print(p); }

statement ::= REM|DATA(K).              { begin(p, STATEMENT_NOTHING, K); }
statement ::= BARE_COMMAND(K).          { command(p, K, (Exprs){0}); }
statement ::= CLEAR(K).                 { command(p, K, (Exprs){0}); }
statement ::= CLEAR(K) exprs(A).        { command(p, K, A); }
statement ::= COMMAND|ERROR(K) exprs(A).                    { command(p, K, A); }
statement ::= BRACKETED_COMMAND(K) OPEN exprs(A) CLOSE.     { command(p, K, A); }
statement ::= UNSUPPORTED(K).           { unsupported(p, K); }
statement ::= CONT(K).                  { begin(p, STATEMENT_FAULT, K)->error = ERROR_CANNOT_CONTINUE; }
statement ::= LIST|LLIST(K) line(A).    { list(p, K, A, A); }
statement ::= LIST|LLIST(K) line(A) MINUS line(B).          { list(p, K, A, B); }

statement ::= assignment.
statement ::= LET assignment.
assignment ::= place(V) EQUALS expr(E).                     { assign(p, STATEMENT_LET, (Token){.offset = V->offset}, V, E); }

statement ::= for.
statement ::= for STEP expr(S).         { add_value(p, p->statement, S); }
for ::= FOR(K) variable(V) EQUALS expr(A) TO expr(B).       { add_value(p, assign(p, STATEMENT_FOR, K, V, A), B); }
statement ::= NEXT(K).                  { begin(p, STATEMENT_NEXT, K); }
statement ::= next.
next ::= NEXT(K) variable(V).           { begin(p, STATEMENT_NEXT, K); add_place(p, V); }
next ::= next COMMA(K) variable(V).     { begin(p, STATEMENT_NEXT, K); add_place(p, V); }

// A line number that is left out is 0.
%type line {Target}
line(T) ::= .                           { T = no_target(p); }
line(T) ::= NUMBER(N).                  { T = target(p, N); }

statement ::= NUMBER(N).                { implied_goto(p, N); }
statement ::= GOTO(K) line(T).          { begin(p, STATEMENT_GOTO, K); add_target(p, T); }
statement ::= GOSUB(K) line(T).         { begin(p, STATEMENT_GOSUB, K); add_target(p, T); }
statement ::= RUN(K) line(T).           { run(p, K, T); }
statement ::= RESUME(K) line(T).        { begin(p, STATEMENT_RESUME, K); add_unless_zero(p, T); }
statement ::= RESUME(K) NEXT.           { begin(p, STATEMENT_RESUME_NEXT, K); }
statement ::= ON(K) ERROR GOTO line(T). { begin(p, STATEMENT_ON_ERROR, K); add_unless_zero(p, T); }
statement ::= on targets.
on ::= ON(K) expr(E) GOTO.              { add_value(p, begin(p, STATEMENT_GOTO, K), E); }
on ::= ON(K) expr(E) GOSUB.             { add_value(p, begin(p, STATEMENT_GOSUB, K), E); }
targets ::= line(T).                    { add_target(p, T); }
targets ::= targets COMMA line(T).      { add_target(p, T); }

statement ::= define letters.
define ::= DEFINE(K).                   { define(p, K); }
letters ::= letter_range.
letters ::= letters COMMA letter_range.
letter_range ::= NAME(A).               { add_letters(p, A, A); }
letter_range ::= NAME(A) MINUS NAME(B). { add_letters(p, A, B); }

statement ::= takes_places places.
takes_places ::= DIM(K).                { begin(p, STATEMENT_DIM, K); }
takes_places ::= READ(K).               { begin(p, STATEMENT_READ, K); }
takes_places ::= INPUT(K).              { input(p, K, NULL); }
takes_places ::= INPUT(K) STRING(S) SEMICOLON.              { input(p, K, string(p, S)); }
takes_places ::= INPUT(K) HASH expr(D) COMMA.               { begin(p, STATEMENT_INPUT, K); add_part(p, "INPUT #", D); }
places ::= place(V).                    { add_place(p, V); }
places ::= places COMMA place(V).       { add_place(p, V); }

print ::= PRINT(K).                     { begin_print(p, K, NULL, NULL, NULL); }
print ::= PRINT(K) AT expr(C) COMMA.    { begin_print(p, K, "PRINT @", C, NULL); }
print ::= PRINT(K) HASH expr(D) COMMA.  { begin_print(p, K, "PRINT #", D, "PRINT # END"); }
print ::= LPRINT(K).                    { begin_print(p, K, "TO PRINTER", NULL, "TO SCREEN"); }
items ::= .
items ::= items expr(E). [ITEM]         { add_part(p, "PRINT", E); p->ends_line = true; }
items ::= items TAB expr(E) CLOSE.      { add_part(p, "TAB(", E); p->ends_line = false; }
items ::= items COMMA.                  { add_part(p, "PRINT ,", NULL); p->ends_line = false; }
items ::= items SEMICOLON.              { p->ends_line = false; }
using ::= USING expr(F) SEMICOLON.      { add_part(p, "USING", F); }
fields ::= field_values.
fields ::= field_values COMMA|SEMICOLON.                    { p->ends_line = false; }
field_values ::= field_value.
field_values ::= field_values COMMA|SEMICOLON field_value.
field_value ::= expr(E).                { add_part(p, "USING ITEM", E); p->ends_line = true; }

variable(V) ::= NAME(N). [ITEM]         { V = variable(p, N, (Exprs){0}); }
place(V) ::= variable(N).               { V = N; }
place(V) ::= NAME(N) OPEN exprs(A) CLOSE.                   { V = variable(p, N, A); }

exprs(L) ::= expr(E).                   { L = append(p, (Exprs){0}, E); }
exprs(L) ::= exprs(A) COMMA expr(E).    { L = append(p, A, E); }

expr(E) ::= NUMBER(N).                  { E = number(p, N); }
expr(E) ::= STRING(S).                  { E = string(p, S); }
expr(E) ::= place(V).                   { E = V; }
expr(E) ::= OPEN expr(A) CLOSE.         { E = bracketed(A); }
expr(E) ::= VALUE(K).                   { E = call(p, K, (Exprs){0}); }
expr(E) ::= FUNCTION(K) OPEN exprs(A) CLOSE.                { E = bracketed(call(p, K, A)); }
expr(E) ::= VARPTR(K) OPEN place(V) CLOSE.                  { E = varptr(p, K, V); }
expr(E) ::= PLUS expr(A). [NEGATE]      { E = A; }
expr(E) ::= MINUS(K) expr(A). [NEGATE]  { E = operation(p, K, A, NULL); }
expr(E) ::= NOT(K) expr(A).             { E = operation(p, K, A, NULL); }
expr(E) ::= expr(A) POWER(K) expr(B).   { E = operation(p, K, A, B); }
expr(E) ::= expr(A) TIMES(K) expr(B).   { E = operation(p, K, A, B); }
expr(E) ::= expr(A) PLUS|MINUS(K) expr(B).                  { E = operation(p, K, A, B); }
expr(E) ::= expr(A) EQUALS|RELATION(K) expr(B).             { E = operation(p, K, A, B); }
expr(E) ::= expr(A) AND(K) expr(B).     { E = operation(p, K, A, B); }
expr(E) ::= expr(A) OR(K) expr(B).      { E = operation(p, K, A, B); }

%code {
static bool would_take(const void *engine, int kind)
{
    const yyParser *parser = engine;
    return yy_find_shift_action((YYCODETYPE)kind, parser->yytos->stateno) != YY_ERROR_ACTION;
}

static void explain_error(struct yyParser *engine, Parser *p, Token token)
{
    refuse_token(p, token, would_take, engine);
}

void parse_sentence(Parser *p)
{
    yyParser engine;
    GrammarInit(&engine, p);
    do {
        Token token = next_token(p);
        Grammar(&engine, token.kind, token);
    } while (!p->refusal.message && p->token.kind != TK_END);
    if (!p->refusal.message)
        Grammar(&engine, 0, p->token);
    GrammarFinalize(&engine);
}
}
