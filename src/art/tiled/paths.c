// The paths by which one Tiled file names another.
#include "art/tiled/paths.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"

static bool is_absolute(const char *path)
{
    return *path == '/' || (*path && path[1] == ':');
}

// The length of `path` without its last folder, or SIZE_MAX if it has none that ".." can undo.
static size_t length_of_parent(const char *path, size_t length)
{
    if (length < 2)
        return SIZE_MAX;
    size_t start = length - 1;
    while (start > 0 && path[start - 1] != '/')
        start--;
    return strncmp(path + start, "../", 3) == 0 ? SIZE_MAX : start;
}

// In place.
static void simplify(char *path)
{
    size_t length = *path == '/';
    for (const char *part = path + length; *part;) {
        size_t size = strcspn(part, "/");
        size += part[size] == '/';
        size_t parent = strncmp(part, "../", 3) == 0 ? length_of_parent(path, length) : SIZE_MAX;
        if (parent != SIZE_MAX) {
            length = parent;
        } else if (*part != '/' && strncmp(part, "./", 2) != 0) {
            memmove(path + length, part, size);
            length += size;
        }
        part += size;
    }
    path[length] = '\0';
}

char *tiled_sibling_path(const char *from, const char *source)
{
    if (strncmp(source, "file://", strlen("file://")) == 0)
        source += strlen("file://");
    int folder = is_absolute(source) ? 0 : (int)(upload_base_name(from) - from);
    char *path = xasprintf("%.*s%s", folder, from, source);
    for (char *at = path + folder; (at = strchr(at, '\\'));)
        *at = '/';
    simplify(path);
    return path;
}

const char *tiled_shorter_path(const char *path)
{
    enum { LONGEST = 512 }; // which bounds the time that trying them all takes
    size_t length = strlen(path);
    const char *slash = strchr(path + (length > LONGEST ? length - LONGEST : 0), '/');
    return slash ? slash + 1 : NULL;
}

// How many whole parts two paths share at their ends.
static int parts_in_common(const char *a, const char *b)
{
    size_t i = strlen(a), j = strlen(b);
    int parts = 0;
    for (; i > 0 && j > 0 && a[i - 1] == b[j - 1]; i--, j--)
        parts += a[i - 1] == '/';
    return parts + ((i == 0 || a[i - 1] == '/') && (j == 0 || b[j - 1] == '/'));
}

static const UploadFile *find_most_alike(const Upload *upload, const char *path)
{
    char *wanted = text_fold_case(path);
    const UploadFile *best = NULL;
    int most = 0;
    for (size_t i = 0; i < upload->count; i++) {
        if (!text_same_name(upload_base_name(upload->files[i].path), upload_base_name(path)))
            continue;
        char *folded = text_fold_case(upload->files[i].path);
        int parts = parts_in_common(folded, wanted);
        free(folded);
        if (parts >= most)
            best = parts > most ? &upload->files[i] : NULL;
        most = parts > most ? parts : most;
    }
    free(wanted);
    return best;
}

const UploadFile *tiled_find_sibling(const Upload *upload, const char *from, const char *source)
{
    char *path = tiled_sibling_path(from, source);
    const UploadFile *file = upload_find(upload, path);
    if (!file)
        file = find_most_alike(upload, path);
    free(path);
    return file;
}
