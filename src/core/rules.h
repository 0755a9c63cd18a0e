// Transition rules: which tile lies on which cell. Built piece by piece, then compiled to tables,
// after which they never change and threads may share them.
#ifndef CORE_RULES_H
#define CORE_RULES_H

#include "core/lattice.h"

typedef struct Rules Rules;

// Each counts from 1; 0 is none.
typedef uint16_t TileId;
typedef uint16_t TerrainId;
typedef uint16_t SetId; // a set of tiles by mask: a terrain's overlays, a pair's, a coast, a road

enum { RULES_MAX_TILES = 65535, RULES_MAX_TERRAINS = 2048, RULES_MAX_SETS = 4096 };

typedef enum {
    // Selene's: one overlay to a cell and no base layer; square masks use all eight bits; of two
    // tiles with one mask the first wins. A bare name matches when it is unique.
    RULES_REGISTRY,
    // A base layer, then overlays stacked by priority, then paths; a square's covered corners do
    // not count; tiles with one mask are weighted variants. Names match as text_fold_name has them.
    RULES_PACK,
} RulesStyle;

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
