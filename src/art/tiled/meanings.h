// What the tiles of a Tiled map's tilesets stand for.
#ifndef ART_TILED_MEANINGS_H
#define ART_TILED_MEANINGS_H

#include "art/tiled/sources.h"
#include "art/tiled/tiled.h"
#include "art/tiled/tree.h"
#include "core/resolve.h"

enum { NO_NAME = -1, MEANINGS_RECENT = 1024 };

typedef struct {
    uint32_t gid;
    LayerRole role;
    bool labelled;    // by a wangset, a class, a type or a property, rather than by its image or id
    bool is_unknown;  // a prop among tagged terrain, or an id that no tileset has
    int32_t names[4]; // at its corners, as in a TerrainTile: in Meanings.names, or NO_NAME
} Meaning;

// Starts with `sources` begun, `grid` set, and the rest zero.
typedef struct {
    TileSources sources;
    Grid grid;
    char **names; // one for each of `keys`
    Names keys;
    Meaning *learnt; // one for each of `gids`, so that no tile is worked out twice
    Names gids;
    Names image_names, image_folders; // the second has each of the first in its first folder
    Meaning recent[MEANINGS_RECENT];
} Meanings;

void meanings_free(Meanings *meanings);
const Meaning *meanings_look_up(Meanings *meanings, uint32_t gid, Problem *problem);

// For a gid above 0, without its flags; NULL with a problem. Valid until the next call.
static inline const Meaning *meanings_find(Meanings *meanings, uint32_t gid, Problem *problem)
{
    const Meaning *meaning = &meanings->recent[gid % MEANINGS_RECENT];
    return meaning->gid == gid ? meaning : meanings_look_up(meanings, gid, problem);
}

#endif
