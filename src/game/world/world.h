// The land: what lies on each hex, and the named places. Plain data that a save can store.
#ifndef GAME_WORLD_WORLD_H
#define GAME_WORLD_WORLD_H

#include <stddef.h>

#include "core/lattice.h"

#define WORLD_GRID GRID_ODD_Q

enum {
    WORLD_MAX_SIDE = 512,
    WORLD_MAX_HEIGHT = 20,
    WORLD_MAX_VILLAGES = 16,
    WORLD_MAX_SITES = 32,
    WORLD_SITE_RADIUS = 2, // hexes within which its hazards lie
    WORLD_NAME_SIZE = 32,
    SCARCE_PROPS = 6,
};

typedef enum {
    TERRAIN_OCEAN, // too rough for a boat
    TERRAIN_WATER, // lakes and the shallows of the coast
    TERRAIN_SAND,
    TERRAIN_MARSH,
    TERRAIN_DIRT, // felled floor and village ground
    TERRAIN_GRASS,
    TERRAIN_MEADOW,
    TERRAIN_HEATH,
    TERRAIN_FOREST,
    TERRAIN_PINE,
    TERRAIN_ROCK,
    TERRAIN_SNOW,
    TERRAIN_FIELD, // tilled
    TERRAIN_COUNT
} Terrain;

// What shapes a world, which must be the same whatever the game's data says. All that a terrain
// means in play is in that data.
typedef struct {
    bool water;
    bool wooded;
    bool firm_lowland; // a village could stand on it
    bool spreads;      // a cover that the generator lets swallow a lone hex
} TerrainTraits;

// What stands on a hex. What it yields is for the game's content to say.
typedef enum {
    PROP_NONE,
    PROP_BERRIES,
    PROP_HERBS,
    PROP_MUSHROOMS,
    PROP_NUTS,
    PROP_HIVE,
    PROP_GRAIN,
    PROP_FLAX,
    PROP_REEDS,
    PROP_CLAY,
    PROP_FLINT,
    PROP_BOULDER,
    PROP_BONES,
    PROP_DRIFTWOOD,
    PROP_SHELLS,
    PROP_SALT,
    PROP_COUNT
} Prop;

typedef enum { ORE_NONE, ORE_COPPER, ORE_TIN, ORE_IRON, ORE_COUNT } Ore;

typedef enum {
    HEX_ROAD = 1 << 0,
    HEX_RIVER = 1 << 1,
    HEX_BRIDGE = 1 << 2,     // makes a river or water hex walkable
    HEX_LADDER = 1 << 3,     // stands here, at the foot of the faces round this hex
    HEX_VILLAGE = 1 << 4,    // houses: a village's centre or a hex next to it
    HEX_SEEN = 1 << 5,       // the fog has lifted
    HEX_PROSPECTED = 1 << 6, // the player knows whether there is ore here
    HEX_FAR_BANK = 1 << 7,   // land that water parts from the spawn
    HEX_HAZARD = 1 << 8,     // round a site: loose stone, thorns or the like
    HEX_BOAT = 1 << 12,      // a boat is moored on this water
} HexFlag;

// Has no padding, so that equal hexes are equal byte for byte.
typedef struct {
    uint8_t terrain; // Terrain
    uint8_t height;
    uint8_t prop;       // Prop
    uint8_t prop_taken; // harvests so far from the prop; the rules say when it is spent
    uint8_t land_taken; // the same for the terrain: trees felled, stone cut
    uint8_t ore;        // Ore
    uint8_t ore_left;
    uint8_t to_sea; // of water: hexes downstream to the ocean; 0 if it has no outlet. Never saved.
    uint16_t flags; // HexFlag
    uint16_t building; // numbered by the rules; 0 is none
} Hex;

typedef struct {
    char name[WORLD_NAME_SIZE];
    Cell at;
} Village;

// A generated world has one of each of the first three, and a few of each of the others.
typedef enum {
    SITE_SANCTUM, // the prize on the far bank, a walk from the river
    SITE_SUMMIT,  // the highest peak of the near bank, which takes ladders
    SITE_STONES,  // a stone circle on the near bank, reached on foot
    SITE_RUIN,    // on either bank or a plateau
    SITE_CAVE,    // at the foot of a massif
    SITE_KIND_COUNT
} SiteKind;

typedef struct {
    char name[WORLD_NAME_SIZE];
    Cell at;
    SiteKind kind;
} Site;

// Cells run from (0, 0) to (width - 1, height - 1).
typedef struct {
    int32_t width, height;
    Cell origin; // what cell (0, 0) is called in the map document
    Cell spawn;
    Cell den; // of the pack, if a map document says where; only a new game reads it
    bool has_den;
    int32_t village_count, site_count;
    Village villages[WORLD_MAX_VILLAGES];
    Site sites[WORLD_MAX_SITES];
    Hex *hexes; // row by row; the only pointer
} World;

extern const char *const terrain_names[TERRAIN_COUNT];
extern const TerrainTraits terrain_traits[TERRAIN_COUNT];
extern const char *const prop_names[PROP_COUNT]; // "none", "berries", ...
extern const Prop scarce_props[SCARCE_PROPS];    // the near bank of a generated world lacks two
extern const char *const ore_names[ORE_COUNT];
extern const char *const site_kind_names[SITE_KIND_COUNT];

// All ocean. world_free is also safe on {0}.
void world_init(World *world, int32_t width, int32_t height);
void world_copy(World *copy, const World *world);
void world_free(World *world);

// For a world read from a save: whether every value and place is in range, and names end.
bool world_is_sound(const World *world);

// Whether any vein has ore left.
bool world_has_ore(const World *world);

// The index of the village with houses on the cell, or of the site on it; -1 for none.
int world_village_at(const World *world, Cell cell);
int world_site_at(const World *world, Cell cell);

// The index of the first site within so many hexes of the cell, or -1.
int world_site_within(const World *world, Cell cell, int radius);

// The first site of the kind, or NULL.
const Site *world_find_site(const World *world, SiteKind kind);

static inline int world_cell_count(const World *world)
{
    return world->width * world->height;
}

static inline bool world_contains(const World *world, Cell cell)
{
    return cell.x >= 0 && cell.x < world->width && cell.y >= 0 && cell.y < world->height;
}

static inline int world_index(const World *world, Cell cell)
{
    return cell.y * world->width + cell.x;
}

static inline Cell world_cell(const World *world, int index)
{
    return (Cell){index % world->width, index / world->width};
}

// The world must contain the cell.
static inline Hex *world_hex(const World *world, Cell cell)
{
    return &world->hexes[world_index(world, cell)];
}

// The cells across a cell's edges that the world contains, in edge order. Returns how many.
int world_neighbours(const World *world, Cell cell, Cell neighbours[HEX_EDGES]);

// The cell itself, and then its neighbours.
int world_area(const World *world, Cell cell, Cell area[HEX_EDGES + 1]);

// Sets HEX_VILLAGE on a centre, and on the dry hexes round it that are neither road nor field.
void world_build_houses(World *world, Cell centre);

// Sets HEX_FAR_BANK afresh from the spawn.
void world_mark_far_bank(World *world);

// Sets `to_sea` afresh, which gives rivers their current.
void world_mark_currents(World *world);

// Sea, lake or river, whether or not it is bridged.
static inline bool hex_is_water(const Hex *hex)
{
    return terrain_traits[hex->terrain].water || (hex->flags & HEX_RIVER);
}

#endif
