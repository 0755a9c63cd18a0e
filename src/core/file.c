// Whole files in and out.
#include "core/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/memory.h"

enum { READ_SIZE = 1 << 16 };

static bool refuse_size(const char *name, size_t max_size, Problem *problem)
{
    return failure(problem, PROBLEM_TOO_LARGE, "%s: larger than the limit of %zu bytes", name,
                   max_size);
}

static bool read_all(int descriptor, const char *name, size_t max_size, Buffer *out,
                     Problem *problem)
{
    struct stat status;
    bool sized = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
    if (sized && (uint64_t)status.st_size > max_size)
        return refuse_size(name, max_size, problem);
    size_t start = out->size;
    buffer_reserve(out, sized ? (size_t)status.st_size + 1 : READ_SIZE);
    while (out->size - start <= max_size) {
        if (out->size == out->capacity)
            buffer_reserve(out, READ_SIZE);
        ssize_t count = read(descriptor, out->data + out->size, out->capacity - out->size);
        if (count == 0)
            return true;
        if (count > 0)
            out->size += (size_t)count;
        else if (errno != EINTR)
            return failure_errno(problem, name);
    }
    return refuse_size(name, max_size, problem);
}

bool file_read(const char *path, size_t max_size, Buffer *out, Problem *problem)
{
    if (strcmp(path, "-") == 0)
        return read_all(STDIN_FILENO, "standard input", max_size, out, problem);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return failure_errno(problem, path);
    bool ok = read_all(descriptor, path, max_size, out, problem);
    close(descriptor);
    return ok;
}

bool file_write_all(int descriptor, Bytes bytes)
{
    for (size_t done = 0; done < bytes.size;) {
        ssize_t count = write(descriptor, bytes.data + done, bytes.size - done);
        if (count >= 0)
            done += (size_t)count;
        else if (errno != EINTR)
            return false;
    }
    return true;
}

bool file_replace(const char *path, Bytes bytes, mode_t mode, Problem *problem)
{
    char *draft = xasprintf("%s.tmp-XXXXXX", path);
    int descriptor = mkostemp(draft, O_CLOEXEC);
    bool ok = descriptor >= 0 && fchmod(descriptor, mode) == 0 &&
              file_write_all(descriptor, bytes) && fsync(descriptor) == 0 &&
              rename(draft, path) == 0;
    if (!ok)
        problem_set_errno(problem, path);
    if (descriptor >= 0) {
        close(descriptor);
        if (!ok)
            unlink(draft);
    }
    free(draft);
    return ok && file_sync_parent(path, problem);
}

bool file_sync_parent(const char *path, Problem *problem)
{
    char *copy = xstrdup(path);
    const char *folder = dirname(copy);
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    // Some file systems cannot sync a folder, and say so with EINVAL.
    bool ok = descriptor >= 0 && (fsync(descriptor) == 0 || errno == EINVAL);
    if (!ok)
        problem_set_errno(problem, folder);
    if (descriptor >= 0)
        close(descriptor);
    free(copy);
    return ok;
}

bool file_make_folders(const char *path, mode_t mode, Problem *problem)
{
    if (mkdir(path, mode) == 0 || errno == EEXIST)
        return true;
    if (errno != ENOENT || *path == '\0')
        return failure_errno(problem, path);
    char *copy = xstrdup(path);
    bool ok = file_make_folders(dirname(copy), mode, problem);
    free(copy);
    return ok && (mkdir(path, mode) == 0 || errno == EEXIST || failure_errno(problem, path));
}
