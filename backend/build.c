// Builds an executable in a private folder, and puts it in place once it is whole.
#include "backend/backend.h"
#include "backend/embedded.h"
#include "runtime/base/text.h"

#include <errno.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

enum { EXECUTABLE_LIMIT = 256 << 20 };

static bool write_file(const char *path, Bytes contents, int mode)
{
    bool written = file_write(path, contents, mode);
    if (!written)
        complain("%s: %s", path, strerror(errno));
    return written;
}

// As in make, `compiler` may hold options. Returns 0 or an error number.
static int start_compiler(Arena *arena, const char *compiler, char *const *arguments, int count,
                          pid_t *child)
{
    wordexp_t words;
    if (wordexp(compiler, &words, WRDE_NOCMD) != 0)
        return EINVAL;
    char **command = NEW_ARRAY(arena, char *, words.we_wordc + count + 1);
    memcpy(command, words.we_wordv, words.we_wordc * sizeof *command);
    memcpy(command + words.we_wordc, arguments, count * sizeof *command);
    int error =
        words.we_wordc ? posix_spawnp(child, command[0], NULL, NULL, command, environ) : EINVAL;
    wordfree(&words);
    return error;
}

static bool link_program(Arena *arena, const char *folder, char *source, char *library,
                         char *output)
{
    const char *chosen = getenv("CC");
    const char *compiler = chosen && *chosen ? chosen : "cc";
    // A fused multiply-add would round once where the machine rounds twice. Where there is no gcc,
    // cc may be tcc, which refuses linker options that it does not know.
    char *arguments[] = {"-O2",
                         "-ftree-vectorize",
                         "-ffp-contract=off",
                         "-w",
                         "-pipe",
                         "-s",
                         source,
                         library,
                         "-lm",
                         "-o",
                         output};
    pid_t child = 0;
    int error = start_compiler(arena, compiler, arguments, COUNT(arguments), &child);
    if (error == ENOENT && compiler != chosen) {
        complain("there is no cc, so libtcc builds the program; install gcc for a faster one");
        return tcc_link(arena, source, library, folder, output);
    }
    int status = 0;
    bool linked = !error && waitpid(child, &status, 0) == child && status == 0;
    if (!linked)
        complain("the C compiler '%s' %s%s", compiler, error ? "cannot be run: " : "failed",
                 error ? strerror(error) : "");
    return linked;
}

static bool build_in(Arena *arena, const char *folder, const char *text, const char *output)
{
    char *source = arena_format(arena, "%s/program.c", folder);
    char *library = arena_format(arena, "%s/libtypein.a", folder);
    char *draft = arena_format(arena, "%s/program", folder);
    if (!write_file(source, (Bytes){(const uint8_t *)text, strlen(text)}, 0600) ||
        !write_file(library, embedded_library(), 0600) ||
        !link_program(arena, folder, source, library, draft))
        return false;
    Bytes executable = {0};
    if (file_read(arena, draft, EXECUTABLE_LIMIT, &executable))
        return write_file(output, executable, 0777);
    complain("the C compiler made no program: %s", strerror(errno));
    return false;
}

bool backend_build(const Ir *ir, const char *output)
{
    const char *folder = folder_make_temporary(ir->arena);
    if (!folder) {
        complain("cannot make a temporary folder: %s", strerror(errno));
        return false;
    }
    char *text = backend_source(ir, true);
    bool built = build_in(ir->arena, folder, text, output);
    free(text);
    folder_remove(folder);
    return built;
}
