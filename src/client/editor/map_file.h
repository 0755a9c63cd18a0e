// The map document being edited, and its file.
#ifndef CLIENT_EDITOR_MAP_FILE_H
#define CLIENT_EDITOR_MAP_FILE_H

#include "core/map.h"
#include "game/world/world.h"

typedef struct {
    const char *path;
    Map map; // as read, with all that the game does not know
    World world;
    bool exists;
    uint64_t contents; // a hash of the file as last read or written
} MapFile;

// Reads the file. If there is none, the world is the seed's or, with a NULL seed, level grass.
// Close it whether or not this succeeds.
bool map_file_open(MapFile *file, const char *path, const char *seed, Problem *problem);
void map_file_close(MapFile *file);

// Whether something else has written the file since it was opened or saved.
bool map_file_changed_elsewhere(const MapFile *file);

// Replaces the file at one stroke, keeping its permissions and any link to it.
bool map_file_save(MapFile *file, Problem *problem);

// Makes a copy of the document with these bounds, and its world. On failure there is nothing to
// free.
bool map_file_resized(MapFile *file, Cell origin, int32_t width, int32_t height, Map *map,
                      World *world, Problem *problem);

// Appends the document as it would be saved.
void map_file_text(MapFile *file, Buffer *out);

#endif
