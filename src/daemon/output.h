// Where a subcommand's reply goes: standard output, or a file that is replaced whole or not at all.
#ifndef DAEMON_OUTPUT_H
#define DAEMON_OUTPUT_H

#include "core/file.h"
#include "core/limits.h"

// Call before the work.
void output_prepare(Limits *limits);

// Starts as {0}.
typedef struct {
    bool is_open, is_file;
    FileDraft draft;
} CommandOutput;

// `path` is NULL or "-" for standard output. While a file is half written, a signal to end only
// stops the work, and takes effect in output_close.
bool output_open(CommandOutput *output, const char *path, Problem *problem);
bool output_write(CommandOutput *output, Bytes bytes, Problem *problem);
bool output_finish(CommandOutput *output, Problem *problem);

// Discards a file that was not finished.
void output_close(CommandOutput *output);

#endif
