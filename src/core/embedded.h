// Files compiled into a program by contrib/embed, so that it runs from anywhere.
#ifndef CORE_EMBEDDED_H
#define CORE_EMBEDDED_H

#include "core/buffer.h"

// A table of these ends with a NULL name. A NUL follows each file's bytes.
typedef struct {
    const char *name; // the file's base name
    Bytes bytes;
} EmbeddedFile;

// NULL if the table has no such file.
const EmbeddedFile *embedded_find(const EmbeddedFile *table, const char *name);

#endif
