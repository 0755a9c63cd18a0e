// The rules of one step: climbing, dropping, ladders, bridges, boats and the time it takes.
#ifndef GAME_WORLD_MOVE_H
#define GAME_WORLD_MOVE_H

#include "game/world/world.h"

enum { MOVE_MAX_CLIMB = 1, MOVE_MAX_DROP = 2, MOVE_LADDER_REACH = 6, MOVE_MAX_SHUNNED = 6 };

typedef enum { VEHICLE_NONE, VEHICLE_CART, VEHICLE_SLEDGE, VEHICLE_BOAT, VEHICLE_COUNT } Vehicle;

// The time to enter a hex, in the game's own unit. All but `climb` are at least 1.
typedef struct {
    int terrain[TERRAIN_COUNT];
    int road;       // in place of the terrain's; bridges too
    int boat;       // afloat
    int climb;      // added for each level gained, and each level of a ladder going down
    int downstream; // afloat on a river, with the current
    int drag;       // percent more, for a cart off the road or a boat on land
    bool bogs_carts[TERRAIN_COUNT], bears_sledges[TERRAIN_COUNT];
    int ice;
} TravelCosts;

typedef struct {
    Cell at;
    int radius;
} ShunnedPlace;

typedef struct {
    const TravelCosts *costs;
    bool has_boat;    // to launch anywhere; a moored one serves without this
    unsigned hauling; // a bit for each Vehicle
    bool snow_lies;   // everywhere
    int parting_cost; // for routes: added to a step that would leave a cart or a sledge behind
    bool seen_only;   // keeps to hexes that the player has seen
    bool two_way;     // takes no step that cannot be taken back
    int ladder_cost;  // for planning: if set, climbs where a ladder could be raised, at this price
    bool on_ice;      // rivers and lakes are frozen
    bool shuns_ice;   // and it keeps off them

    // A wary mover's routes go round hazards and shunned places, unless that is a long way.
    bool wary;
    ShunnedPlace shunned[MOVE_MAX_SHUNNED];
    int shunned_count;

    // For a creature, which uses no ladder and drops one level more than it climbs.
    int beast_climb;

    bool (*bars)(const void *context, Cell cell); // may be NULL
    const void *bars_context;
} Mover;

typedef enum {
    MOVE_OK,
    MOVE_OFF_MAP,
    MOVE_UNSEEN,
    MOVE_OPEN_SEA,
    MOVE_NEEDS_BOAT, // or a bridge
    MOVE_TOO_HIGH,
    MOVE_TOO_DEEP,
    MOVE_BARRED,
    MOVE_VERDICT_COUNT
} MoveVerdict;

// Whether a step to a neighbouring cell is legal. A ladder serves both ways between its hex and
// any neighbour up to MOVE_LADDER_REACH higher.
MoveVerdict move_check(const World *world, const Mover *mover, Cell from, Cell to);

// Whether someone on the hex would be in a boat.
bool move_is_afloat(const Mover *mover, const Hex *hex);

// Whether a vehicle comes along on a legal step.
bool move_vehicle_follows(const Mover *mover, Vehicle vehicle, const Hex *from, const Hex *to);

// Whether there is ground, a bridge or, given that, ice to stand on.
bool move_has_footing(const Hex *hex, bool on_ice);

// What a route adds to the time of a step onto the cell, for the danger there.
int move_toll(const World *world, const Mover *mover, Cell to);

// The time a legal step takes.
int move_cost(const World *world, const Mover *mover, Cell from, Cell to);

// Whether this legal step could be taken back at once.
bool move_can_return(const World *world, const Mover *mover, Cell from, Cell to);

// Whether after this legal step there would be no way back, and no way to the spawn either.
bool move_strands(const World *world, const Mover *mover, Cell from, Cell to);

// A refusal as a sentence for the player.
const char *move_verdict_text(MoveVerdict verdict);

#endif
