// Whole files in and out.
#include "core/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/memory.h"

enum { READ_SIZE = 1 << 16, MAX_LINKS = 40 };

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

// Makes a new file beside `path`. Unlike mkstemp, this lets the umask and default ACLs apply.
static int open_draft(const char *path, mode_t mode, char **draft)
{
    static const char suffix[] = ".tmp-00000000";
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    // A long name is cut short, to leave room for the suffix.
    int kept = (int)(name - path) + (int)strnlen(name, NAME_MAX - strlen(suffix));
    for (uint32_t attempt = 0;; attempt++) {
        *draft = xasprintf("%.*s.tmp-%08x", kept, path, (uint32_t)getpid() + attempt * 0x9e3779b1U);
        int descriptor = open(*draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
        free(*draft);
    }
}

// Only root may give a file away. Anyone else keeps its group if they can; if they cannot, the
// group that takes its place gets only what everyone had.
static bool take_ownership_of(int descriptor, const struct stat *old)
{
    mode_t mode = old->st_mode & 0777;
    if (fchown(descriptor, old->st_uid, old->st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, old->st_gid) != 0)
        mode &= ~(mode_t)S_IRWXG | (mode & S_IRWXO) << 3;
    // Some file systems, such as FAT, have no modes to set.
    return fchmod(descriptor, mode) == 0 || errno == EPERM || errno == ENOTSUP;
}

// Where a chain of symbolic links ends, whether or not a file is there.
static char *follow_links(const char *path)
{
    char *end = xstrdup(path), target[PATH_MAX];
    for (int depth = 0; depth < MAX_LINKS; depth++) {
        ssize_t length = readlink(end, target, sizeof target);
        if (length <= 0)
            break;
        const char *folder = target[0] == '/' ? "" : dirname(end);
        char *next = xasprintf("%s%s%.*s", folder, *folder ? "/" : "", (int)length, target);
        free(end);
        end = next;
    }
    return end;
}

bool file_draft_open(FileDraft *draft, const char *path, mode_t mode, Problem *problem)
{
    *draft = (FileDraft){.descriptor = -1, .path = path};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (!exists && errno != ENOENT)
        return failure_errno(problem, path);
    if (exists && (!S_ISREG(old.st_mode) || old.st_nlink == 0)) {
        draft->descriptor = open(path, O_WRONLY | O_CLOEXEC);
        return draft->descriptor >= 0 || failure_errno(problem, path);
    }
    // A rename would get past a file's being read-only.
    if (exists && faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0)
        return failure_errno(problem, path);
    draft->target = follow_links(path);
    draft->descriptor = open_draft(draft->target, exists ? 0600 : mode, &draft->temporary);
    if (draft->descriptor >= 0 && (!exists || take_ownership_of(draft->descriptor, &old)))
        return true;
    problem_set_errno(problem, path);
    file_draft_abandon(draft);
    return false;
}

void file_draft_abandon(FileDraft *draft)
{
    if (draft->descriptor >= 0) {
        close(draft->descriptor);
        if (draft->temporary)
            unlink(draft->temporary);
    }
    free(draft->temporary);
    free(draft->target);
    *draft = (FileDraft){.descriptor = -1};
}

bool file_draft_write(const FileDraft *draft, Bytes bytes, Problem *problem)
{
    return file_write_all(draft->descriptor, bytes) || failure_errno(problem, draft->path);
}

static bool put_in_place(FileDraft *draft, Problem *problem)
{
    if (fsync(draft->descriptor) != 0 || rename(draft->temporary, draft->target) != 0)
        return failure_errno(problem, draft->path);
    free(draft->temporary);
    draft->temporary = NULL;
    return file_sync_parent(draft->target, problem);
}

bool file_draft_finish(FileDraft *draft, Problem *problem)
{
    bool ok = !draft->target || put_in_place(draft, problem);
    file_draft_abandon(draft);
    return ok;
}

bool file_replace(const char *path, Bytes bytes, mode_t mode, Problem *problem)
{
    FileDraft draft;
    bool ok = file_draft_open(&draft, path, mode, problem) &&
              file_draft_write(&draft, bytes, problem) && file_draft_finish(&draft, problem);
    file_draft_abandon(&draft);
    return ok;
}

// Not /tmp, which is often in memory.
int file_open_scratch(void)
{
    const char *folder = getenv("TMPDIR");
    return open(folder && *folder ? folder : "/var/tmp", O_TMPFILE | O_RDWR | O_CLOEXEC, 0600);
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
