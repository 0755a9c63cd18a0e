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

// Makes a rename or an unlink of `path` durable.
bool file_sync_parent(const char *path, Problem *problem);

// Like `mkdir -p`.
bool file_make_folders(const char *path, mode_t mode, Problem *problem);

#endif
