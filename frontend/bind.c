// Gives each name in a structured program its symbol, by the declarations above it.
#include "frontend/grammar.h"
#include "frontend/table.h"
#include "frontend/tree.h"
#include "runtime/core/state.h"

#include <string.h>

enum { TERM_LIMIT = 10000 };

// What the text above a statement has set.
typedef struct {
    Rank letters[LETTERS];
    bool dynamic; // $DYNAMIC
} Defaults;

typedef struct {
    Tree *tree;
    Arena *arena;
    const Table *procedures;
    Table main, shared;        // the second holds those of the first that procedures see
    Table *locals;             // by procedure
    const Defaults **defaults; // by statement
    Symbols arrays;
    Statement *statement;
} Binder;

static void refuse(Binder *b, const Expr *at, const char *format, const char *name)
{
    tree_refuse(b->tree, b->statement, at->offset, ERROR_SYNTAX,
                arena_format(b->arena, format, name));
}

static bool is_array(const Expr *mention)
{
    return mention->kind == EXPR_VARIABLE && (mention->is_array || mention->arguments.count > 0);
}

static DataType type_of(const Binder *b, const Expr *mention)
{
    const Name *name = mention->name;
    if (mention->declared)
        return *mention->declared;
    return (DataType){.rank = name->suffix
                                  ? rank_of_suffix(name->suffix)
                                  : b->defaults[b->statement->index]->letters[name->letter]};
}

// A name that is declared with AS, or as a constant, has no suffix in its key.
static const char *key_of(Binder *b, const char *name, char suffix, bool array)
{
    char *key = arena_take(b->arena, strlen(name) + 3);
    char *end = stpcpy(key, name);
    *end = suffix;
    end[suffix != 0] = array ? '(' : 0;
    return key;
}

static const char *own_key(Binder *b, const Expr *mention)
{
    char suffix = (char)(mention->declared ? 0 : SUFFIXES[type_of(b, mention).rank]);
    return key_of(b, mention->name->text, suffix, is_array(mention));
}

static Symbol *find_in(Binder *b, const Table *scope, const Expr *mention)
{
    const Name *name = mention->name;
    Symbol *claimed = table_find(scope, key_of(b, name->text, 0, is_array(mention)));
    if (claimed &&
        (!name->suffix || claimed->constant || claimed->type.rank == rank_of_suffix(name->suffix)))
        return claimed;
    return table_find(scope, own_key(b, mention));
}

static Table *own_scope(Binder *b)
{
    return b->statement->procedure ? &b->locals[b->statement->procedure->number] : &b->main;
}

static Table *outer_scope(Binder *b)
{
    const Procedure *procedure = b->statement->procedure;
    return procedure && !procedure->is_fn ? &b->shared : &b->main;
}

static Symbol *new_symbol(Binder *b, const Expr *mention, Procedure *frame)
{
    Symbol *symbol = NEW(b->arena, Symbol);
    *symbol = (Symbol){mention->name->text, own_key(b, mention), type_of(b, mention),
                       is_array(mention), .frame = frame};
    if (symbol->is_array)
        APPEND(b->arena, b->arrays, symbol);
    return symbol;
}

static Symbol *add(Binder *b, Table *scope, Symbol *symbol)
{
    table_put(b->arena, scope, symbol->key, symbol);
    return symbol;
}

// Where a name that the statement's scope does not have yet is kept.
static Procedure *frame_here(const Binder *b)
{
    Procedure *procedure = b->statement->procedure;
    return procedure && !procedure->is_static && !procedure->is_fn ? procedure : NULL;
}

static Symbol *find_or_add(Binder *b, const Expr *mention)
{
    Symbol *symbol = find_in(b, own_scope(b), mention);
    symbol = symbol ? symbol : find_in(b, outer_scope(b), mention);
    if (symbol)
        return symbol;
    bool is_fn = b->statement->procedure && b->statement->procedure->is_fn;
    return add(b, is_fn ? &b->main : own_scope(b), new_symbol(b, mention, frame_here(b)));
}

static void bind_members(Binder *b, Expr *mention, const char *members)
{
    DataType type = mention->symbol->type;
    while (*members++ == '.') {
        size_t length = strcspn(members, ".");
        Expr *found = NULL;
        FOR_EACH (field, *(type.record ? &type.record->fields : &(Exprs){0}))
            if (strlen(field->name->text) == length &&
                strncmp(field->name->text, members, length) == 0)
                found = field;
        if (!found) {
            refuse(b, mention, "there is no such member as %s",
                   arena_copy(b->arena, members, length));
            return;
        }
        APPEND(b->arena, mention->fields, found);
        type = *found->declared;
        members += length;
    }
}

// A full stop is part of a name, unless what stands before it is a record.
static bool bind_record(Binder *b, Expr *mention)
{
    const char *dot = strchr(mention->name->text, '.');
    if (!dot || is_array(mention))
        return false;
    const char *key = arena_copy(b->arena, mention->name->text, dot - mention->name->text);
    Symbol *symbol = table_find(own_scope(b), key);
    symbol = symbol ? symbol : table_find(outer_scope(b), key);
    if (!symbol || !symbol->type.record)
        return false;
    mention->symbol = symbol;
    bind_members(b, mention, dot);
    return true;
}

static bool is_place(const Statement *statement, const Expr *mention)
{
    FOR_EACH (place, statement->places)
        if (place == mention)
            return true;
    return false;
}

// A parameter hides a FUNCTION of its name.
static bool is_parameter(Binder *b, const Expr *mention)
{
    const Symbol *symbol = find_in(b, own_scope(b), mention);
    return symbol && symbol->is_parameter;
}

static bool bind_procedure(Binder *b, Expr *mention)
{
    const Statement *statement = b->statement;
    bool is_invoked = statement->kind == STATEMENT_INVOKE && statement->values.items[0] == mention;
    Procedure *procedure = table_find(b->procedures, mention->name->text);
    if (!is_invoked && (!procedure || !procedure->is_function || is_parameter(b, mention)))
        return false;
    bool is_set = is_place(statement, mention);
    // Within a FUNCTION its bare name is the result, unless that could be a call.
    if (procedure && procedure == statement->procedure && !is_invoked &&
        mention->arguments.count == 0 && (is_set || procedure->parameters.count > 0)) {
        mention->symbol = procedure->result;
        return true;
    }
    // One that is not in the listing, such as ABSOLUTE, fails only when it is reached.
    mention->kind = EXPR_INVOKE;
    mention->callee = procedure && procedure->start ? procedure : NULL;
    if (is_set)
        refuse(b, mention, "%s is a FUNCTION, and cannot be set here", mention->name->text);
    else if (mention->callee && mention->callee->parameters.count != mention->arguments.count)
        refuse(b, mention, "%s",
               arena_format(b->arena, "the count of arguments is %d, and %s takes %d",
                            mention->arguments.count, mention->name->text,
                            mention->callee->parameters.count));
    return true;
}

static void bind_use(Binder *b, Expr *mention)
{
    if (bind_procedure(b, mention) || bind_record(b, mention))
        return;
    Symbol *symbol = mention->symbol = find_or_add(b, mention);
    if (symbol->is_array && !symbol->static_shape && mention->arguments.count > 0)
        symbol->static_shape = mention;
    bind_members(b, mention, mention->members);
}

static bool is_constant(const Expr *expr)
{
    FOR_EACH (argument, expr->arguments)
        if (!is_constant(argument))
            return false;
    if (expr->kind == EXPR_CALL)
        return expr->word && expr->word->token != TK_FUNCTION &&
               !(keyword_effects(expr->meaning) & IS_WATCHED) && expr->arguments.count > 0 &&
               expr->word->token != TK_VALUE_OR_FUNCTION;
    return expr->kind == EXPR_VARIABLE ? expr->symbol && expr->symbol->constant
                                       : expr->kind != EXPR_FN && expr->kind != EXPR_INVOKE;
}

static void note_shape(Binder *b, const Expr *mention, int token)
{
    Symbol *symbol = mention->symbol;
    bool is_static = token == TK_DIM && !symbol->frame && !symbol->is_parameter &&
                     !b->defaults[b->statement->index]->dynamic;
    FOR_EACH (bound, mention->arguments)
        is_static &= is_constant(bound);
    if (is_static && !symbol->is_dimmed)
        symbol->static_shape = mention;
    symbol->is_dimmed |= is_static;
    symbol->is_dynamic |= !is_static;
}

static Symbol *declare_variable(Binder *b, const Expr *mention, int token)
{
    Table *scope = token == TK_SHARED ? &b->main : own_scope(b);
    Symbol *symbol = find_in(b, scope, mention);
    // REDIM, and a DIM that has no type of its own to give, may mean a shared array.
    if (!symbol && (token == TK_REDIM || (token == TK_DIM && is_array(mention))))
        symbol = find_in(b, outer_scope(b), mention);
    if (symbol)
        return symbol;
    return add(
        b, scope,
        new_symbol(b, mention, token == TK_SHARED || token == TK_STATIC ? NULL : frame_here(b)));
}

static void declare(Binder *b, Expr *mention, int place)
{
    const Statement *statement = b->statement;
    int token = statement->keyword->token;
    if (token == TK_CONST) {
        mention->symbol = new_symbol(b, mention, NULL);
        mention->symbol->key = mention->name->text;
        mention->symbol->constant = statement->values.items[place];
        mention->symbol->has_suffix = mention->name->suffix;
    } else {
        mention->symbol = declare_variable(b, mention, token);
    }
    add(b, own_scope(b), mention->symbol);
    if (!statement->procedure && (statement->is_shared || token == TK_CONST))
        add(b, &b->shared, mention->symbol);
    if ((token == TK_DIM || token == TK_REDIM) && mention->arguments.count > 0)
        note_shape(b, mention, token);
    // An array that is in COMMON before its DIM may get any shape from the program before.
    if (token == TK_COMMON && mention->symbol->is_array && !mention->symbol->is_dimmed)
        mention->symbol->is_dynamic = b->tree->has_lower_bounds = true;
}

static int count_terms(const Expr *expr)
{
    int terms = 1 + (expr->kind == EXPR_VARIABLE ? expr->symbol->terms : 0);
    FOR_EACH (argument, expr->arguments)
        terms += count_terms(argument);
    return terms;
}

// A constant is written out where it is used, and each may name earlier ones many times.
static void measure_constant(Binder *b, const Expr *mention)
{
    Symbol *symbol = mention->symbol;
    symbol->terms = count_terms(symbol->constant);
    if (symbol->terms <= TERM_LIMIT)
        return;
    refuse(b, mention, "the constant %s is made from too many others", symbol->name);
    symbol->terms = 0;
}

static void bind_statement(Binder *b, Statement *statement)
{
    b->statement = statement;
    bool declares = statement->kind == STATEMENT_DIM || statement->kind == STATEMENT_NOTHING;
    int place = 0;
    FOR_EACH (mention, statement->mentions) {
        if (declares && place < statement->places.count &&
            mention == statement->places.items[place])
            declare(b, mention, place++);
        else if (!mention->symbol)
            bind_use(b, mention);
    }
    for (int i = 0; i < place && statement->keyword->token == TK_CONST; i++)
        measure_constant(b, statement->places.items[i]);
}

static void bind_head(Binder *b, Procedure *procedure)
{
    b->statement = procedure->start;
    Expr *head = procedure->start->places.items[0];
    FOR_EACH (parameter, head->arguments) {
        parameter->symbol = add(b, own_scope(b), new_symbol(b, parameter, procedure));
        parameter->symbol->is_parameter = true;
        parameter->symbol->is_by_value = procedure->is_fn || parameter->brackets > 0;
        APPEND(b->arena, procedure->parameters, parameter->symbol);
    }
    head->symbol = procedure->result = NEW(b->arena, Symbol);
    *procedure->result = (Symbol){procedure->name, .type = type_of(b, head), .is_parameter = true,
                                  .frame = procedure};
}

// Only a remark that starts with `$` holds commands.
static bool has_metacommand(const Statement *statement, const char *command)
{
    if (!statement->keyword || statement->keyword->token != TK_REM)
        return false;
    const char *text = (const char *)statement->line->text.text + statement->offset +
                       strlen(statement->keyword->name);
    return text[strspn(text, " ")] == '$' && strcasestr(text, command);
}

static const Defaults *defaults_after(Binder *b, const Statement *statement, const Defaults *before)
{
    bool dynamic = has_metacommand(statement, "$DYNAMIC") ||
                   (before->dynamic && !has_metacommand(statement, "$STATIC"));
    if (statement->kind != STATEMENT_DEFINE && dynamic == before->dynamic)
        return before;
    Defaults *after = arena_copy(b->arena, before, sizeof *before);
    after->dynamic = dynamic;
    for (int i = 0; i < LETTERS; i++)
        after->letters[i] = statement->letters >> i & 1 ? statement->rank : before->letters[i];
    return after;
}

void tree_bind(Tree *tree, const Table *procedures)
{
    Arena *arena = tree->listing->arena;
    Binder b = {tree, arena, procedures,
                .locals = NEW_ARRAY(arena, Table, tree->procedures.count + 1),
                .defaults = NEW_ARRAY(arena, const Defaults *, tree->statements.count)};
    Defaults first = {0};
    for (int i = 0; i < LETTERS; i++)
        first.letters[i] = RANK_SINGLE;
    const Defaults *defaults = &first;
    FOR_EACH (statement, tree->statements)
        defaults = b.defaults[statement->index] = defaults_after(&b, statement, defaults);
    FOR_EACH (procedure, tree->procedures)
        bind_head(&b, procedure);
    // The main program first, since it says what is shared.
    for (int in_procedure = 0; in_procedure <= 1; in_procedure++)
        FOR_EACH (statement, tree->statements)
            if ((statement->procedure != NULL) == in_procedure)
                bind_statement(&b, statement);
    FOR_EACH (array, b.arrays)
        if (array->static_shape && !array->is_dynamic && !array->is_parameter)
            APPEND(arena, tree->static_arrays, array);
}
