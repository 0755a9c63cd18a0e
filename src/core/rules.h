// Transition rules: which tile lies on which cell. Built piece by piece, then compiled to tables,
// after which they never change and threads may share them.
#ifndef CORE_RULES_H
#define CORE_RULES_H

#include "core/scheme.h"

typedef struct Rules Rules;

// Each counts from 1; 0 is none.
typedef uint16_t TileId;
typedef uint16_t TerrainId;
typedef uint16_t SetId; // a set of tiles by mask: a terrain's overlays, a pair's, a coast, a road

enum { RULES_MAX_TILES = 65535, RULES_MAX_TERRAINS = 2048, RULES_MAX_SETS = 4096 };

// How the tiles of a map are stacked.
typedef enum {
    // A base layer, then every neighbour's overlay by priority. Tiles of one mask are variants.
    STACK_OVERLAYS,
    // No base layer, and one overlay to a cell. Of two tiles with one mask the first wins.
    STACK_ONE_WINNER,
    // Each terrain draws its own border, with corner, edge or blob tiles.
    STACK_BORDERS,
} Stacking;

typedef struct {
    Stacking stacking;
    bool keeps_covered_corners; // an overlay's mask on squares uses all eight bits
    bool has_namespaces;        // a name may leave out "NAMESPACE:", and '_' is no space
} RulesStyle;

#define RULES_PACK ((RulesStyle){.stacking = STACK_OVERLAYS})
#define RULES_SHEET ((RulesStyle){.stacking = STACK_BORDERS})
#define RULES_REGISTRY                                                                             \
    ((RulesStyle){                                                                                 \
        .stacking = STACK_ONE_WINNER, .keeps_covered_corners = true, .has_namespaces = true})

Rules *rules_new(Shape shape, RulesStyle style);
void rules_free(Rules *rules);

// The next three return 0 with a problem past their limit. Adding a tile's name again returns the
// same id; adding a terrain's replaces its priority.
TileId rules_add_tile(Rules *rules, const char *name, Problem *problem);
TerrainId rules_add_terrain(Rules *rules, const char *name, int32_t priority, Problem *problem);

// `priority` orders the sets that stack on one cell; `name` is reported when a mask is missing.
SetId rules_add_set(Rules *rules, const char *name, int32_t priority, Problem *problem);

// Weights are from 1 to 65535. Tile 0 makes a pattern that wins its cell and draws nothing.
void rules_add_base(Rules *rules, TerrainId terrain, TileId tile, uint16_t weight);
void rules_add_to_set(Rules *rules, SetId set, Mask mask, TileId tile, uint16_t weight);

// The terrain lays `set` on its neighbours of lower priority.
void rules_spread(Rules *rules, TerrainId terrain, SetId set);

// Whatever their priorities, `from` owns its seam with `onto` and lays `set` there; set 0 means
// no seam. Neighbours that lay the same set on a cell share one mask. A later call wins.
void rules_pair(Rules *rules, TerrainId from, TerrainId onto, SetId set);

// Under STACK_BORDERS terrains are added from the lowest to the highest. Every border of one
// terrain has the same scheme.
typedef struct {
    TerrainId terrain;
    TerrainId on; // the ground that the art shows, or 0
    Scheme scheme;
    bool shows_through; // some of its pixels are not opaque
    SetId set;          // 0 for a ground that has only a stand-in
    SetId stand_in;     // corner tiles that lie on any ground, made where `set` cannot; or 0
} BorderRule;

// Call before adding tiles to its sets.
void rules_add_border(Rules *rules, BorderRule border);

// A tile put together for a mask that the set lacks; fallback=compose lays it. Unless it
// `is_whole`, the mask still counts as missing.
void rules_add_made(Rules *rules, SetId set, Mask mask, TileId tile, bool is_whole);

// Nothing is drawn under the terrain's cells, and no other terrain runs on beneath it.
void rules_keep_apart(Rules *rules, TerrainId terrain);

// The map's path of the set's name is drawn with `set`. Mask 0 is a piece with no connection.
void rules_add_path(Rules *rules, SetId set);

// A name that maps may use although it has no rules, such as the rest of a tiles registry.
void rules_add_plain_name(Rules *rules, const char *name);

// With no list of what exists, an unknown terrain is only a warning and counts as plain.
void rules_allow_unknown(Rules *rules);

// Call once, after the last addition and before resolving.
void rules_compile(Rules *rules);

Shape rules_shape(const Rules *rules);
int rules_tile_count(const Rules *rules);
const char *rules_tile_name(const Rules *rules, TileId tile);
bool rules_set_has_mask(const Rules *rules, SetId set, Mask mask);

// The terrain or plain name that a name in a map means, or NULL. The rules must be compiled.
const char *rules_full_name(const Rules *rules, const char *name);

// Roughly how much memory the compiled rules hold.
size_t rules_size(const Rules *rules);

#endif
