// Ways round a beast and away from one.
#include "game/plan/avoid.h"

#include "game/plan/explore.h"
#include "game/rules/fight.h"

typedef struct {
    const Game *game;
    const Creature *beast;
} Avoidance;

static int gap_at(const Avoidance *avoidance, Cell cell)
{
    return grid_distance(WORLD_GRID, avoidance->beast->at, cell);
}

// One that is running away needs no more room than its own hex.
static bool is_too_close(const void *context, Cell cell)
{
    const Avoidance *avoidance = context;
    const Creature *beast = avoidance->beast;
    return cell_equal(cell, beast->at) ||
           (beast->mood != MOOD_FLEEING &&
            game_creature_reaches(avoidance->game, beast, beast->at, cell));
}

static Mover mover_of(const Avoidance *avoidance, bool (*bars)(const void *, Cell))
{
    Mover mover = game_careful_mover(avoidance->game);
    mover.bars = bars;
    mover.bars_context = avoidance;
    return mover;
}

static bool find_way(const Avoidance *avoidance, bool (*bars)(const void *, Cell),
                     RouteGoal *is_goal, Route *route)
{
    const Game *game = avoidance->game;
    Mover mover = mover_of(avoidance, bars);
    return route_nearest(&game->world, &mover, game->at, is_goal, avoidance, route) &&
           route->count > 0;
}

bool avoid_route_round(const Game *game, const Creature *beast, Cell to, Route *route)
{
    Avoidance avoidance = {game, beast};
    Mover mover = mover_of(&avoidance, is_too_close);
    return route_find(&game->world, &mover, game->at, to, route) && route->count > 0;
}

static bool is_far(__attribute__((unused)) const World *world, Cell cell, const void *context)
{
    const Avoidance *avoidance = context;
    return gap_at(avoidance, cell) > avoidance->game->tuning.lost_distance;
}

bool avoid_route_away(const Game *game, const Creature *beast, Route *route)
{
    return find_way(&(Avoidance){game, beast}, is_too_close, is_far, route);
}

bool avoid_is_shelter(const Game *game, const Creature *beast, Cell cell)
{
    const Item *building = &game->content->items[world_hex(&game->world, cell)->building];
    int ward = beast->provoked ? 0 : bonus_perk(&building->bonus, PERK_WARD);
    if (game_village_from(game, cell) >= 0)
        ward = max_int(ward, game->tuning.village_ward);
    return ward >= creature_boldness(game, beast);
}

static bool is_unsafe(const void *context, Cell cell)
{
    const Game *game = ((const Avoidance *)context)->game;
    return grid_distance(WORLD_GRID, game->at, cell) == 1 ? !game_step_is_safe(game, cell)
                                                          : is_too_close(context, cell);
}

// Also where the beast could be first.
static bool is_cut_off(const void *context, Cell cell)
{
    const Avoidance *avoidance = context;
    return is_unsafe(context, cell) ||
           gap_at(avoidance, cell) <= grid_distance(WORLD_GRID, avoidance->game->at, cell);
}

static bool is_near_shelter(const World *world, Cell cell, const void *context)
{
    const Avoidance *avoidance = context;
    return !is_far(world, cell, context) &&
           avoid_is_shelter(avoidance->game, avoidance->beast, cell);
}

static bool is_open(const World *world, Cell cell, const void *context)
{
    const Avoidance *avoidance = context;
    return is_far(world, cell, context) ||
           (!cell_equal(cell, avoidance->game->at) && explore_is_frontier(world, cell, NULL));
}

bool avoid_route_to_flee(const Game *game, const Creature *beast, Route *route)
{
    Avoidance avoidance = {game, beast};
    return find_way(&avoidance, is_cut_off, is_near_shelter, route) ||
           find_way(&avoidance, is_cut_off, is_far, route) ||
           find_way(&avoidance, is_cut_off, is_open, route) ||
           find_way(&avoidance, is_unsafe, is_open, route);
}
