// How an export names the user's own sheet.
#include "daemon/references.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "art/upload/upload.h"
#include "core/memory.h"

static bool is_plain_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

// An upload's names have lost any leading "/" or "../", and a folder's files are named from inside.
static char *find_near(const char *input, const char *name)
{
    int folder = (int)(upload_base_name(input) - input);
    char *guesses[] = {xasprintf("%s/%s", input, name),
                       xasprintf("%s%s", *input == '/' ? "/" : "", name),
                       xasprintf("%.*s%s", folder, input, name),
                       xasprintf("%.*s%s", folder, input, upload_base_name(name))};
    bool is_input = strcmp(upload_base_name(input), upload_base_name(name)) == 0;
    char *found = is_input ? xstrdup(input) : NULL;
    for (size_t i = 0; i < COUNT_OF(guesses); i++) {
        if (!found && is_plain_file(guesses[i]))
            found = xstrdup(guesses[i]);
        free(guesses[i]);
    }
    return found;
}

// The whole path of a file, which need not exist yet. A link in its last part is kept.
static char *absolute_path(const char *path)
{
    const char *base = upload_base_name(path);
    char *folder = xasprintf("%.*s.", (int)(base - path), path), *real = realpath(folder, NULL);
    char *whole = real ? xasprintf("%s/%s", strcmp(real, "/") ? real : "", base) : NULL;
    free(real);
    free(folder);
    return whole;
}

// NULL for a pipe or a terminal. `> FILE` is as good as naming the file.
static char *output_path(const CommandPaths *paths)
{
    if (paths->output && strcmp(paths->output, "-") != 0)
        return absolute_path(paths->output);
    return is_plain_file("/dev/stdout") ? realpath("/dev/stdout", NULL) : NULL;
}

static char *relative_path(const char *from, const char *to)
{
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        if (from[i] == '/')
            shared = i + 1;
    Buffer path = {0};
    for (const char *at = from + shared; (at = strchr(at, '/')); at++)
        buffer_append_text(&path, "../");
    buffer_append_text(&path, to + shared);
    char *relative = xstrdup(buffer_text(&path));
    buffer_free(&path);
    return relative;
}

char *reference_to(const CommandPaths *paths, const char *name)
{
    char *found = NULL;
    for (size_t i = 0; paths && !found && i < paths->input_count; i++)
        found = find_near(paths->inputs[i], name);
    if (!found)
        return xstrdup(name);
    char *from = output_path(paths), *to = absolute_path(found);
    char *reference = NULL;
    if (from && to)
        reference = relative_path(from, to);
    else
        reference = xstrdup(*found == '/' ? upload_base_name(found) : found);
    free(from);
    free(to);
    free(found);
    return reference;
}
