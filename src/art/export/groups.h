// Sets as editors hold them. A group is what Tiled calls a wangset and Godot a terrain set:
// terrains of one scheme that can be painted against one another.
#ifndef ART_EXPORT_GROUPS_H
#define ART_EXPORT_GROUPS_H

#include "art/tag/tags.h"

enum { GROUP_MAX_TERRAINS = 254 }; // Tiled's limit

// Its terrains are places in the group's list, or NO_TERRAIN.
typedef struct {
    const TaggedTile *tile;
    int own;               // what the tile as a whole stands for
    int around[MAX_EDGES]; // by mask bit; NO_TERRAIN on the bits that the scheme does not use
    bool is_lone;          // an edge or blob tile that joins nothing
    double probability;    // against the likeliest tile that is tagged alike
} GroupTile;

typedef struct {
    Scheme scheme;
    const TaggedSet **sets; // none, for a terrain that has only full tiles
    size_t set_count;
    int *terrains; // numbered as in the tags; a ground comes before what lies on it
    size_t terrain_count;
    GroupTile *tiles; // by rising frame, each frame once
    size_t tile_count;
} TerrainGroup;

typedef struct {
    TerrainGroup *items;
    size_t count;
} TerrainGroups;

// Each set is in one group, with the sets that it shares a terrain with. So is each terrain that
// has no set.
TerrainGroups groups_merged(const SheetTags *tags);

// A group for each set.
TerrainGroups groups_apart(const SheetTags *tags);
void groups_free(TerrainGroups *groups);

// Such as "sand on water". The caller frees it.
char *group_name(const SheetTags *tags, const TerrainGroup *group);

#endif
