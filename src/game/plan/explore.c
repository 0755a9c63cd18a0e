// Journeys over ground that the player has seen.
#include "game/plan/explore.h"
#include "game/rules/describe.h"

#include <stdio.h>
#include <stdlib.h>

bool explore_route_beside(const Game *game, Cell to, Route *route)
{
    Mover mover = game_careful_mover(game);
    return route_toward(&game->world, &mover, game->at, to, 1, route);
}

bool explore_route_to(const Game *game, Cell to, Route *route)
{
    const World *world = &game->world;
    Mover careful = game_careful_mover(game);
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
    Mover mover = game_careful_mover(game);
    return route_nearest(&game->world, &mover, game->at, explore_is_frontier, NULL, route) &&
           route->count > 0;
}

typedef struct {
    const Game *game;
    Destination *list;
    int count;
    RecipeId sought[MAX_RECIPES]; // harvests not yet listed
    int sought_count;
    bool has_building[MAX_ITEMS];
    int piles;
} DestinationList;

static void add(DestinationList *listing, const char *label, const Look *look, Cell at, int minutes)
{
    if (listing->count == MAX_DESTINATIONS)
        return;
    Destination *destination = &listing->list[listing->count++];
    *destination = (Destination){.look = look, .at = at, .minutes = minutes};
    snprintf(destination->label, sizeof destination->label, "%s", label);
}

// What lies within reach of a hex, to rule out most harvests without asking the rules.
typedef struct {
    unsigned terrains, props, ores;
    bool has_water, has_face;
} Surroundings;

static Surroundings look_round(const World *world, Cell cell)
{
    Surroundings found = {0};
    Cell area[HEX_EDGES + 1];
    for (int i = world_area(world, cell, area); i-- > 0;) {
        const Hex *hex = world_hex(world, area[i]);
        found.terrains |= 1U << hex->terrain;
        found.props |= 1U << hex->prop;
        found.ores |= 1U << hex->ore;
        found.has_water |= hex_is_water(hex);
        found.has_face |= hex->height - world_hex(world, cell)->height > MOVE_MAX_CLIMB;
    }
    return found;
}

static bool may_suit(const Surroundings *found, const Ground *ground)
{
    return (!ground->terrains || (ground->terrains & found->terrains)) &&
           (!ground->prop || (found->props & 1U << ground->prop)) &&
           (!ground->ore || (found->ores & 1U << ground->ore)) &&
           (ground->feature != FEATURE_WATER || found->has_water) &&
           (ground->feature != FEATURE_CLIFF || found->has_face);
}

bool explore_sees_ground(const Game *game, RecipeId id, Cell from)
{
    Cell at = from;
    return game_ground_in_reach(game, id, from, &at) &&
           (world_hex(&game->world, at)->flags & HEX_SEEN);
}

static void list_harvests(DestinationList *listing, Cell cell, int minutes)
{
    const Game *game = listing->game;
    Surroundings found = look_round(&game->world, cell);
    int kept = 0;
    for (int i = 0; i < listing->sought_count; i++) {
        RecipeId id = listing->sought[i];
        const Recipe *recipe = &game->content->recipes[id];
        if (may_suit(&found, &recipe->ground) && explore_sees_ground(game, id, cell))
            add(listing, recipe->look.name, &recipe->look, cell, minutes);
        else
            listing->sought[kept++] = id;
    }
    listing->sought_count = kept;
}

// The nearest few piles, and every boat.
static void list_pile(DestinationList *listing, Cell cell, int minutes)
{
    enum { MOST_PILES = 6 };
    const Game *game = listing->game;
    bool has_boat = world_hex(&game->world, cell)->flags & HEX_BOAT;
    const Stockpile *store =
        listing->piles < MOST_PILES || has_boat ? game_store_at(game, cell) : NULL;
    if (!store)
        return;
    Buffer label = {0};
    buffer_append_text(&label, "Left there: ");
    describe_pile(game, store, &label);
    add(listing, buffer_text(&label), NULL, cell, minutes);
    buffer_free(&label);
    listing->piles++;
}

static void list_cell(void *context, Cell cell, int minutes)
{
    DestinationList *listing = context;
    const World *world = &listing->game->world;
    int village = world_village_at(world, cell);
    if (village >= 0 && cell_equal(world->villages[village].at, cell))
        add(listing, world->villages[village].name, NULL, cell, minutes);
    int site = world_site_at(world, cell);
    if (site >= 0)
        add(listing, world->sites[site].name, NULL, cell, minutes);
    ItemId building = world_hex(world, cell)->building;
    if (!building)
        list_pile(listing, cell, minutes);
    if (building && !listing->has_building[building]) {
        const Look *look = &listing->game->content->items[building].look;
        listing->has_building[building] = true;
        add(listing, look->name, look, cell, minutes);
    }
    list_harvests(listing, cell, minutes);
}

int explore_destinations(const Game *game, Destination destinations[MAX_DESTINATIONS])
{
    DestinationList listing = {.game = game, .list = destinations};
    for (int id = 1; id < game->content->recipe_count; id++)
        if (game->content->recipes[id].kind == RECIPE_GATHER &&
            game_recipe_is_known(game, (RecipeId)id) &&
            game_in_season(game, &game->content->recipes[id]))
            listing.sought[listing.sought_count++] = (RecipeId)id;
    Mover mover = game_careful_mover(game);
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
    buffer_printf(out, "%d %s %s", distance, distance == 1 ? "hex" : "hexes",
                  describe_direction(from, to));
}
