// The text that a C compiler is given.
#include "backend/backend.h"
#include "backend/embedded.h"
#include "backend/emit.h"

char *backend_source(const Ir *ir, bool with_main)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = allocated(open_memstream(&text, &size));
    fwrite(embedded_header().data, 1, embedded_header().size, out);
    emit_program(ir, with_main, out);
    return allocated(fclose(out) == 0 ? text : NULL);
}
