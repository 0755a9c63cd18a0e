// Whole files in and out, for the programs at the top. Nothing else in the core does I/O.
#ifndef CORE_FILE_H
#define CORE_FILE_H

#include <sys/types.h>

#include "core/buffer.h"

// Appends the file to `out`; "-" is standard input. A missing file is PROBLEM_NOT_FOUND.
bool file_read(const char *path, size_t max_size, Buffer *out, Problem *problem);

// Writes all of `bytes`, through short writes and signals. On failure errno says why.
bool file_write_all(int descriptor, Bytes bytes);

// After a crash or a power cut at any moment, `path` holds the old contents or the new. An
// existing file keeps its owner and mode, a symbolic link to it stays one, and a read-only one is
// refused; a new one gets `mode` less the umask. A device or a pipe is simply written to.
bool file_replace(const char *path, Bytes bytes, mode_t mode, Problem *problem);

// The same in steps, for contents that are never whole in memory. An open draft must be finished
// or abandoned; abandoning it after that does nothing.
typedef struct {
    int descriptor;
    const char *path;
    char *target, *temporary; // NULL for a device or a pipe
} FileDraft;

bool file_draft_open(FileDraft *draft, const char *path, mode_t mode, Problem *problem);
bool file_draft_write(const FileDraft *draft, Bytes bytes, Problem *problem);
bool file_draft_finish(FileDraft *draft, Problem *problem);
void file_draft_abandon(FileDraft *draft);

// A file with no name, in $TMPDIR or /var/tmp; or -1.
int file_open_scratch(void);

// Makes a rename or an unlink of `path` durable.
bool file_sync_parent(const char *path, Problem *problem);

// Like `mkdir -p`.
bool file_make_folders(const char *path, mode_t mode, Problem *problem);

#endif
