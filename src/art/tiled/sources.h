// A Tiled map's tilesets, each read when a cell first needs it.
#ifndef ART_TILED_SOURCES_H
#define ART_TILED_SOURCES_H

#include "art/tiled/tiled.h"
#include "art/tiled/wang.h"

// The terrain at a tile's corners: top left, top right, bottom left, bottom right. An edge or blob
// tile has its own terrain at all four.
typedef struct {
    int32_t id;
    int16_t corners[4];
} TerrainTile;

typedef struct {
    int first_gid;
    json_t *tree;        // the tileset, or for an external one not yet needed, the reference to it
    json_t *tiles;       // from tiled_index_tiles; NULL until it is needed
    char *name;          // unlike any other's
    bool has_more_tiles; // than the one that it claims
    bool is_built_in;    // Tiled's own markers for automapping rules
    const UploadFile *file; // of an external one, once it is read
    bool is_repeat;         // an earlier source has that file, and owns what follows
    Names terrains;
    TerrainTile *terrain_tiles; // by rising id
    size_t terrain_tile_count;
} TileSource;

typedef struct {
    const Upload *upload;
    const char *map_path;
    const Limits *limits;
    const KnownTerrains *known; // may be NULL
    TileSource *items;          // by rising first_gid
    size_t count;
    TileSource **loaded;
    size_t loaded_count;
    Names names; // folded
    size_t tag_bytes;
} TileSources;

// `sources` comes with its first four members set and the rest zero. Free it either way.
bool sources_begin(TileSources *sources, const json_t *map, Problem *problem);
void sources_free(TileSources *sources);

// Gives NULL for a gid that comes before every tileset.
bool sources_find(TileSources *sources, uint32_t gid, TileSource **source, Problem *problem);

// NULL if no wangset has the tile.
const TerrainTile *source_terrain_tile(const TileSource *source, int32_t id);

#endif
