// What tests share.
#include "tests/unit/support.h"

#include "runtime/base/files.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TEXT_LIMIT = 16 << 20, SIGNAL_STATUS = 128 };

static Arena arena;
static char root[PATH_MAX];
static const char *scratch;
static const char *outer_temporary;

int scratch_setup(void **state)
{
    (void)state;
    char path[PATH_MAX];
    const char *typein = getenv("TYPEIN");
    if (typein && realpath(typein, path))
        setenv("TYPEIN", path, true);
    const char *temporary = getenv("TMPDIR");
    outer_temporary = arena_format(&arena, "%s", temporary ? temporary : P_tmpdir);
    const char *folder = folder_make_temporary(&arena);
    if (!folder || !realpath(folder, path) || !getcwd(root, sizeof root))
        return -1;
    scratch = arena_format(&arena, "%s", path);
    return setenv("ROOT", root, true) || chdir(scratch) || mkdir("tmp", 0700) ||
           setenv("TMPDIR", arena_format(&arena, "%s/tmp", scratch), true) || mkdir("work", 0700) ||
           chdir("work");
}

int scratch_teardown(void **state)
{
    (void)state;
    bool failed = chdir(root) || setenv("TMPDIR", outer_temporary, true);
    folder_remove(scratch);
    arena_free(&arena);
    return failed;
}

void write_bytes(const char *path, const void *bytes, size_t size)
{
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(arena_copy(&arena, path, (size_t)(slash - path)), 0777);
    if (!file_write(path, (Bytes){bytes, size}, 0666))
        fail_msg("cannot write %s: %s", path, strerror(errno));
}

void write_text(const char *path, const char *text)
{
    write_bytes(path, text, strlen(text));
}

char *read_text(const char *path)
{
    Bytes contents = {0};
    if (!file_read(&arena, path, TEXT_LIMIT, &contents) && errno != ENOENT)
        fail_msg("cannot read %s: %s", path, strerror(errno));
    return (char *)contents.data;
}

ShellResult shell(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *line = NULL;
    int length = vasprintf(&line, format, arguments);
    va_end(arguments);
    const char *out = arena_format(&arena, "%s/stdout", scratch);
    const char *err = arena_format(&arena, "%s/stderr", scratch);
    const char *script = arena_format(&arena, "exec </dev/null >'%s' 2>'%s'\n%s", out, err,
                                      (char *)allocated(length < 0 ? NULL : line));
    free(line);
    int status = system(script);
    return (ShellResult){
        .status = WIFSIGNALED(status) ? SIGNAL_STATUS + WTERMSIG(status) : WEXITSTATUS(status),
        .out = read_text(out),
        .err = read_text(err),
    };
}

void check_status(ShellResult result, int expected, const char *file, int line)
{
    if (result.status == expected)
        return;
    fprintf(stderr, "status %d, expected %d\nstdout:\n%s\nstderr:\n%s\n", result.status, expected,
            result.out, result.err);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (text && strstr(text, part))
        return;
    fprintf(stderr, "expected to find:\n%s\nin:\n%s\n", part, text ? text : "(nothing)");
    _fail(file, line);
}
