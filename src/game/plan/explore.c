// Journeys over ground that the player has seen.
#include "game/plan/explore.h"

#include <stdio.h>
#include <stdlib.h>

Mover explore_mover(const Game *game)
{
    Mover mover = game_mover(game);
    mover.seen_only = mover.two_way = true;
    return mover;
}

bool explore_route_beside(const Game *game, Cell to, Route *route)
{
    Mover mover = explore_mover(game);
    return route_toward(&game->world, &mover, game->at, to, 1, route);
}

bool explore_route_to(const Game *game, Cell to, Route *route)
{
    const World *world = &game->world;
    Mover careful = explore_mover(game);
    Mover bold = careful;
    bold.two_way = false;
    return route_find(world, &careful, game->at, to, route) ||
           route_find(world, &bold, game->at, to, route) || explore_route_beside(game, to, route);
}

bool explore_is_frontier(const World *world, Cell cell, __attribute__((unused)) const void *context)
{
    Cell around[HEX_EDGES];
    int count = world_neighbours(world, cell, around);
    for (int i = 0; i < count; i++)
        if (!(world_hex(world, around[i])->flags & HEX_SEEN))
            return true;
    return false;
}

bool explore_route(const Game *game, Route *route)
{
    Mover mover = explore_mover(game);
    return route_nearest(&game->world, &mover, game->at, explore_is_frontier, NULL, route) &&
           route->count > 0;
}

typedef struct {
    const Game *game;
    Destination *list;
    int count;
    bool has_recipe[MAX_RECIPES], has_building[MAX_ITEMS];
} Listing;

static void add(Listing *listing, const char *label, const Look *look, Cell at, int minutes)
{
    if (listing->count == MAX_DESTINATIONS)
        return;
    Destination *destination = &listing->list[listing->count++];
    *destination = (Destination){.look = look, .at = at, .minutes = minutes};
    snprintf(destination->label, sizeof destination->label, "%s", label);
}

static void list_harvests(Listing *listing, Cell cell, int minutes)
{
    const Game *game = listing->game;
    for (int id = 1; id < game->content->recipe_count; id++) {
        const Recipe *recipe = &game->content->recipes[id];
        Cell at;
        if (recipe->kind == RECIPE_GATHER && !listing->has_recipe[id] &&
            game_ground_in_reach(game, id, cell, &at) &&
            (world_hex(&game->world, at)->flags & HEX_SEEN)) {
            listing->has_recipe[id] = true;
            add(listing, recipe->look.name, &recipe->look, cell, minutes);
        }
    }
}

static void list_cell(void *context, Cell cell, int minutes)
{
    Listing *listing = context;
    const World *world = &listing->game->world;
    int village = world_village_at(world, cell);
    if (village >= 0 && cell_equal(world->villages[village].at, cell))
        add(listing, world->villages[village].name, NULL, cell, minutes);
    int site = world_site_at(world, cell);
    if (site >= 0)
        add(listing, world->sites[site].name, NULL, cell, minutes);
    ItemId building = world_hex(world, cell)->building;
    if (building && !listing->has_building[building]) {
        const Look *look = &listing->game->content->items[building].look;
        listing->has_building[building] = true;
        add(listing, look->name, look, cell, minutes);
    }
    list_harvests(listing, cell, minutes);
}

int explore_destinations(const Game *game, Destination destinations[MAX_DESTINATIONS])
{
    Listing listing = {.game = game, .list = destinations};
    Mover mover = explore_mover(game);
    route_visit(&game->world, &mover, game->at, list_cell, &listing);
    return listing.count;
}

void explore_describe_way(Cell from, Cell to, Buffer *out)
{
    int distance = grid_distance(WORLD_GRID, from, to);
    if (distance == 0) {
        buffer_append_text(out, "here");
        return;
    }
    // In half hexes. A direction is left out when it is less than two fifths of the other.
    int east = 2 * (to.x - from.x);
    int south = 2 * (to.y - from.y) + (to.x & 1) - (from.x & 1);
    const char *down = 5 * abs(south) < 2 * abs(east) ? "" : south > 0 ? "south" : "north";
    const char *across = 5 * abs(east) < 2 * abs(south) ? "" : east > 0 ? "east" : "west";
    buffer_printf(out, "%d %s %s%s%s", distance, distance == 1 ? "hex" : "hexes", down,
                  *down && *across ? "-" : "", across);
}
