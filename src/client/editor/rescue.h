// Work that a hangup or a signal cut short: kept in a file of its own, and found on the next start.
#ifndef CLIENT_EDITOR_RESCUE_H
#define CLIENT_EDITOR_RESCUE_H

#include <time.h>

#include "client/editor/map_file.h"

// Starts as {0}.
typedef struct {
    char *path; // NULL if there is none
    time_t when;
    bool is_outdated; // the map's own file has been written since
} Rescue;

// Writes the document to a new file: FILE.unsaved, or in the state folder where that cannot be.
// Returns the path to free, or NULL.
char *rescue_write(MapFile *file, Problem *problem);

// The newest work that was kept for this map.
Rescue rescue_find(const char *map_path);

// Puts the kept work in place of the document, which stays as it was on failure.
bool rescue_restore(const Rescue *rescue, MapFile *file, Problem *problem);

// Both leave it {0}; the first also deletes its file.
void rescue_delete(Rescue *rescue);
void rescue_free(Rescue *rescue);

#endif
