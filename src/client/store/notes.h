// Small JSON files that carry their version.
#ifndef CLIENT_STORE_NOTES_H
#define CLIENT_STORE_NOTES_H

#include "core/problem.h"

// The object in FOLDER/NAME, which is empty if there is no file. NULL if it is damaged
// (PROBLEM_MALFORMED) or newer than `version` (PROBLEM_INVALID).
json_t *notes_read(const char *folder, const char *name, int version, Problem *problem);

// Writes the object with its version, and releases it. A newer release's file is left as it is.
bool notes_write(const char *folder, const char *name, int version, json_t *object,
                 Problem *problem);

#endif
