// What the tiles of a Tiled map's tilesets stand for.
#ifndef ART_TILED_MEANINGS_H
#define ART_TILED_MEANINGS_H

#include "art/tiled/tree.h"
#include "art/upload/upload.h"
#include "core/resolve.h"

typedef struct {
    uint32_t gid;
    LayerRole role;
    bool labelled; // by a class, a type or a property, rather than by its image or its id
    int32_t name;  // in Meanings.names
} Meaning;

typedef struct {
    int first_gid;
    json_t *tree;  // the tileset, or for an external one not yet needed, the reference to it
    json_t *tiles; // by id as text; NULL until needed
} TileSource;

enum { MEANING_CACHE = 4096 };

typedef struct {
    const Upload *upload;
    const char *map_path;
    const Limits *limits;
    TileSource *sources; // by rising first_gid
    size_t source_count;
    Names names;
    Meaning cache[MEANING_CACHE];
} Meanings;

// `meanings` comes with its first three members set and the rest zero. Free it either way.
bool meanings_begin(Meanings *meanings, const json_t *map, Problem *problem);
void meanings_free(Meanings *meanings);
bool meanings_learn(Meanings *meanings, uint32_t gid, Problem *problem);

// For a gid above 0; NULL with a problem. Valid until the next call.
static inline const Meaning *meanings_find(Meanings *meanings, uint32_t gid, Problem *problem)
{
    const Meaning *meaning = &meanings->cache[gid % MEANING_CACHE];
    return meaning->gid == gid || meanings_learn(meanings, gid, problem) ? meaning : NULL;
}

#endif
