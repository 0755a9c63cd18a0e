// A world being generated, and the stages that make it.
#ifndef GAME_WORLD_GEN_DRAFT_H
#define GAME_WORLD_GEN_DRAFT_H

#include "core/noise.h"
#include "game/world/gen/generate.h"

enum {
    DRAFT_CELLS = GENERATED_WIDTH * GENERATED_HEIGHT,
    DRAFT_FAR = UINT8_MAX, // the distance to what cannot be reached
    FINE = 16,             // positions between cells are in sixteenths of a hex
    INLAND_WATER_LEVEL = 1,
};

// Cells go by their index in the world.
typedef struct {
    World *world;
    Hex *hexes;
    Random random;
    int16_t next[DRAFT_CELLS][HEX_EDGES]; // a cell on the rim is its own neighbour outward
    uint8_t to_sea[DRAFT_CELLS];
    uint8_t to_fresh_water[DRAFT_CELLS];
    uint8_t uplift[DRAFT_CELLS]; // levels added by a massif or a crag
    uint8_t walk[DRAFT_CELLS];   // steps from the spawn
    int near_seed, far_seed;     // a low hex of each bank
    int summit;
    Prop on_plateau, across_river; // and nowhere else
} Draft;

typedef bool DraftStep(const Hex *from, const Hex *to);

// How well a cell suits something, or 0 if it does not.
typedef int DraftScore(const Draft *draft, int index, const void *context);

Draft *draft_new(World *world);

static inline Cell draft_cell(int index)
{
    return (Cell){(int)((unsigned)index % GENERATED_WIDTH),
                  (int)((unsigned)index / GENERATED_WIDTH)};
}

static inline Cell draft_position(int index)
{
    Cell cell = draft_cell(index);
    return (Cell){cell.x * FINE, cell.y * FINE + cell.x % 2 * FINE / 2};
}

static inline int draft_distance(int a, int b)
{
    return grid_distance(WORLD_GRID, draft_cell(a), draft_cell(b));
}

// In sixteenths of a hex, as the crow flies.
static inline int draft_span(Cell a, Cell b)
{
    // Two straight cuts come within 3% of the hypotenuse, with no root to take.
    int longer = max_int(abs(a.x - b.x), abs(a.y - b.y));
    int shorter = min_int(abs(a.x - b.x), abs(a.y - b.y));
    return max_int(longer + shorter / 8, (longer * 27 + shorter * 18) / 32);
}

// The indexes from `first` up to `end`, which hold every cell within a span of `centre`.
typedef struct {
    int first, end;
} DraftRows;

DraftRows draft_rows_within(int centre, int span);

// Smooth noise from about -100 to 100, with features `period` hexes across.
int draft_noise(uint32_t seed, int index, int period, int octaves);

// Fills in `distance` outward from the cells where it is 0; all others must be DRAFT_FAR.
// A NULL `can_step` goes everywhere.
void draft_spread(const Draft *draft, uint8_t *distance, DraftStep *can_step);
void draft_spread_from(const Draft *draft, int start, uint8_t *distance, DraftStep *can_step);
bool draft_step_dry(const Hex *from, const Hex *to);
bool draft_step_walk(const Hex *from, const Hex *to); // on foot, and back again

// The best of `tries` cells drawn at random from those that suit, or -1 if none does.
int draft_pick(Draft *draft, int tries, DraftScore *score, const void *context);

// The stages, in order. One that returns false found no room, and the world is drawn again.
bool draft_waters(Draft *draft);
bool draft_relief(Draft *draft);
void draft_staircases(Draft *draft);
void draft_cover(Draft *draft);
bool draft_spawn(Draft *draft);
bool draft_villages(Draft *draft);
bool draft_sites(Draft *draft);
bool draft_roads(Draft *draft);
bool draft_props(Draft *draft);
bool draft_veins(Draft *draft);
void draft_names(Draft *draft);

#endif
