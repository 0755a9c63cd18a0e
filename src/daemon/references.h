// How an export names the user's own sheet: by a path from the folder that the export is saved in.
#ifndef DAEMON_REFERENCES_H
#define DAEMON_REFERENCES_H

#include <stddef.h>

// What a command line says of where its files lie.
typedef struct {
    const char *const *inputs; // as typed: files, folders or archives
    size_t input_count;
    const char *output; // NULL for standard output
} CommandPaths;

// The path for the file that an upload calls `name`, for the caller to free. Over HTTP, where
// `paths` is NULL, that is the name as sent.
char *reference_to(const CommandPaths *paths, const char *name);

#endif
