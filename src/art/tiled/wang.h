// A tileset's terrains as Tiled holds them: wangsets of any version, or the terrains before those.
#ifndef ART_TILED_WANG_H
#define ART_TILED_WANG_H

#include "art/tag/tags.h"
#include "core/names.h"

enum { WANG_MAX_TERRAINS = 1024 };

typedef struct {
    int32_t id;
    int16_t terrains[MAX_EDGES]; // by mask bit; NO_TERRAIN where it is unset
} WangTile;

typedef struct {
    Scheme scheme; // by the bits that its tiles use, whatever type it declares
    WangTile *tiles;
    size_t tile_count;
    int16_t *colours; // the terrain of each of its colours
    size_t colour_count;
    int32_t *lone; // tiles that join nothing, which Tiled cannot tag: the wangset's property `lone`
    size_t lone_count;
} WangSet;

// Colours of one name are one terrain, in whichever wangset.
typedef struct {
    Names names;
    Pixel *colours; // of each name
    WangSet *sets;
    size_t set_count;
} Wangs;

// `tiles` is from tiled_index_tiles. Free the result whether or not this succeeds.
bool wangs_read(const json_t *tileset, json_t *tiles, const Limits *limits, Wangs *wangs,
                Problem *problem);
void wangs_free(Wangs *wangs);

// Adds the terrains, and a set for each pair of them that meets, to tags that have their grid and
// their warnings. Tiles outside the grid are left out.
bool wangs_to_tags(const Wangs *wangs, const json_t *tiles, const Limits *limits, SheetTags *tags,
                   Problem *problem);

// "#rrggbb" or "#aarrggbb", with or without the '#'; clear if it is neither.
Pixel tiled_colour(const char *text);

#endif
