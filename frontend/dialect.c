// The list of dialects, and look-ups in their tables.
#include "frontend/dialect.h"

#include <string.h>
#include <strings.h>

extern const Dialect trs80_dialect;

const Dialect *const dialects[] = {&trs80_dialect, NULL};

const Dialect *dialect_named(const char *name)
{
    const Dialect *const *dialect = dialects;
    while (*dialect && strcasecmp((*dialect)->language->name, name) != 0)
        dialect++;
    return *dialect;
}

const Keyword *dialect_keyword(const Dialect *dialect, const char *name)
{
    for (const Keyword *keyword = dialect->keywords; keyword->name; keyword++)
        if (keyword->name[0] == name[0] && strcmp(keyword->name, name) == 0)
            return keyword;
    return NULL;
}

const Keyword *keyword_next(const Keyword *keyword)
{
    return keyword[1].name && strcmp(keyword[1].name, keyword->name) == 0 ? keyword + 1 : NULL;
}

Effects keyword_effects(const Keyword *keyword)
{
    Effects effects = PURE;
    for (; keyword; keyword = keyword_next(keyword))
        if (keyword->signature && keyword->op != OP_NONE)
            effects |= ops[keyword->op].effects;
    return effects;
}
