// The rules of one step.
#include "game/world/move.h"

#include <stdlib.h>

#include "core/number.h"
#include "game/world/route.h"

bool move_is_afloat(const Mover *mover, const Hex *hex)
{
    return !move_has_footing(hex, mover->on_ice);
}

// Whoever has come onto the water came by boat, and so may go on.
static bool is_in_boat(const Mover *mover, const Hex *hex)
{
    return move_is_afloat(mover, hex) && hex->terrain != TERRAIN_OCEAN;
}

bool move_has_footing(const Hex *hex, bool on_ice)
{
    return !hex_is_water(hex) || (hex->flags & HEX_BRIDGE) ||
           (on_ice && hex->terrain != TERRAIN_OCEAN);
}

int move_toll(const World *world, const Mover *mover, Cell to)
{
    enum { DANGER_MINUTES = 90 };
    bool is_dangerous = world_hex(world, to)->flags & HEX_HAZARD;
    for (int i = 0; i < mover->shunned_count && !is_dangerous; i++)
        is_dangerous =
            grid_distance(WORLD_GRID, mover->shunned[i].at, to) <= mover->shunned[i].radius;
    return is_dangerous ? DANGER_MINUTES : 0;
}

static MoveVerdict check_beast(const Mover *mover, int rise)
{
    if (rise > mover->beast_climb)
        return MOVE_TOO_HIGH;
    return -rise > mover->beast_climb + 1 ? MOVE_TOO_DEEP : MOVE_OK;
}

static MoveVerdict check_heights(const Hex *from, const Hex *to, int max_drop)
{
    int rise = to->height - from->height;
    const Hex *foot = rise > 0 ? from : to;
    if ((foot->flags & HEX_LADDER) && abs(rise) <= MOVE_LADDER_REACH)
        return MOVE_OK;
    if (rise > MOVE_MAX_CLIMB)
        return MOVE_TOO_HIGH;
    return -rise > max_drop ? MOVE_TOO_DEEP : MOVE_OK;
}

MoveVerdict move_check(const World *world, const Mover *mover, Cell from, Cell to)
{
    if (!world_contains(world, to))
        return MOVE_OFF_MAP;
    const Hex *hex = world_hex(world, to);
    if (mover->seen_only && !(hex->flags & HEX_SEEN))
        return MOVE_UNSEEN;
    if (hex->terrain == TERRAIN_OCEAN)
        return MOVE_OPEN_SEA;
    const Hex *foot = world_hex(world, from);
    if (move_is_afloat(mover, hex) && !mover->has_boat && !(hex->flags & HEX_BOAT) &&
        !is_in_boat(mover, foot))
        return MOVE_NEEDS_BOAT;
    if ((mover->shuns_ice && !move_has_footing(hex, false)) ||
        (mover->bars && mover->bars(mover->bars_context, to)))
        return MOVE_BARRED;
    if (mover->beast_climb)
        return check_beast(mover, hex->height - foot->height);
    MoveVerdict verdict = check_heights(foot, hex, mover->two_way ? MOVE_MAX_CLIMB : MOVE_MAX_DROP);
    bool could_raise_ladder = mover->ladder_cost && !hex_is_water(foot) &&
                              hex->height - foot->height <= MOVE_LADDER_REACH;
    return verdict == MOVE_TOO_HIGH && could_raise_ladder ? MOVE_OK : verdict;
}

bool move_vehicle_follows(const Mover *mover, Vehicle vehicle, const Hex *from, const Hex *to)
{
    if (abs(to->height - from->height) > MOVE_MAX_CLIMB)
        return false;
    if (move_is_afloat(mover, to))
        return vehicle == VEHICLE_BOAT;
    if (vehicle == VEHICLE_BOAT)
        return !move_is_afloat(mover, from);
    if (vehicle == VEHICLE_SLEDGE)
        return mover->snow_lies || mover->costs->bears_sledges[to->terrain];
    return !mover->costs->bogs_carts[to->terrain] || (to->flags & HEX_ROAD);
}

static int hauling_cost(const Mover *mover, const Hex *from, const Hex *to, int ground)
{
    int cost = 0;
    for (Vehicle vehicle = VEHICLE_CART; vehicle < VEHICLE_COUNT; vehicle++) {
        if (!(mover->hauling & 1U << vehicle))
            continue;
        bool drags = vehicle == VEHICLE_BOAT
                         ? !move_is_afloat(mover, to)
                         : vehicle == VEHICLE_CART && !(to->flags & (HEX_ROAD | HEX_BRIDGE));
        if (!move_vehicle_follows(mover, vehicle, from, to))
            cost += vehicle == VEHICLE_BOAT ? 0 : mover->parting_cost;
        else if (drags)
            cost += ground * mover->costs->drag / 100;
    }
    return cost;
}

static bool is_downstream(const Hex *from, const Hex *to)
{
    return (from->flags & HEX_RIVER) && to->to_sea < from->to_sea;
}

int move_cost(const World *world, const Mover *mover, Cell from, Cell to)
{
    const TravelCosts *costs = mover->costs;
    const Hex *hex = world_hex(world, to);
    int rise = hex->height - world_hex(world, from)->height;
    int levels = rise < -MOVE_MAX_DROP ? -rise : max_int(rise, 0);
    int ground = costs->terrain[hex->terrain];
    if (move_is_afloat(mover, hex))
        ground = is_downstream(world_hex(world, from), hex) ? costs->downstream : costs->boat;
    else if (!move_has_footing(hex, false))
        ground = costs->ice;
    else if (hex->flags & (HEX_ROAD | HEX_BRIDGE))
        ground = costs->road;
    if (mover->hauling)
        ground += hauling_cost(mover, world_hex(world, from), hex, ground);
    if (rise > MOVE_MAX_CLIMB && !(world_hex(world, from)->flags & HEX_LADDER))
        ground += mover->ladder_cost;
    return ground + levels * costs->climb;
}

static bool is_back_or_home(const World *world, Cell cell, const void *left)
{
    return cell_equal(cell, *(const Cell *)left) || cell_equal(cell, world->spawn);
}

bool move_can_return(const World *world, const Mover *mover, Cell from, Cell to)
{
    // A boat that is stepped out of is still there to step into.
    Mover anyhow = {.costs = mover->costs, .on_ice = mover->on_ice};
    anyhow.has_boat = mover->has_boat || is_in_boat(mover, world_hex(world, from));
    return move_check(world, &anyhow, to, from) == MOVE_OK;
}

bool move_strands(const World *world, const Mover *mover, Cell from, Cell to)
{
    // The way back may cross unexplored hexes: the warning is only for a drop with none at all.
    Mover anyhow = {.costs = mover->costs, .has_boat = mover->has_boat, .on_ice = mover->on_ice};
    if (move_can_return(world, mover, from, to))
        return false;
    Route back = {0};
    bool can_return = route_nearest(world, &anyhow, to, is_back_or_home, &from, &back);
    route_free(&back);
    return !can_return;
}

const char *move_verdict_text(MoveVerdict verdict)
{
    static const char *const texts[MOVE_VERDICT_COUNT] = {
        [MOVE_OK] = "The way is clear.",
        [MOVE_OFF_MAP] = "The world ends there.",
        [MOVE_UNSEEN] = "You have not seen that ground.",
        [MOVE_OPEN_SEA] = "The open sea is too rough for any boat.",
        [MOVE_NEEDS_BOAT] = "That water takes a boat or a bridge.",
        [MOVE_TOO_HIGH] = "That face is too high to climb without a ladder.",
        [MOVE_TOO_DEEP] = "That drop is too far.",
        [MOVE_BARRED] = "Something is in the way.",
    };
    return texts[verdict];
}
