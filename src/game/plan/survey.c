// What the player has and knows, and roughly how far off each thing is.
#include <string.h>

#include "core/number.h"
#include "game/plan/planner.h"
#include "game/world/gen/generate.h"

enum { SEARCH_MINUTES = 400, PROSPECT_MINUTES = 700 };

// Minutes to the nearest known hex of each kind that is not spent.
typedef struct {
    int terrain[TERRAIN_COUNT], prop[PROP_COUNT], ore[ORE_COUNT];
    int water;
    unsigned spent_terrains, spent_props; // a bit for each that is known and will grow back
    bool spent_water;
} NearestGround;

static bool has_boat(const Game *game)
{
    for (int i = 0; i < game->store_count; i++)
        if (world_hex(&game->world, game->stores[i].at)->flags & HEX_BOAT)
            return true;
    return game_hauled(game, VEHICLE_BOAT);
}

// A guess that spares a search; routes have the last word.
bool survey_is_within_reach(const Game *game, Cell cell)
{
    const Hex *hex = world_hex(&game->world, cell);
    const Hex *here = world_hex(&game->world, game->at);
    return (hex->flags & HEX_SEEN) &&
           (!((hex->flags ^ here->flags) & HEX_FAR_BANK) || has_boat(game));
}

int survey_walk_to(const Game *game, Cell cell)
{
    return grid_distance(WORLD_GRID, game->at, cell) * MINUTES_PER_HEX;
}

const Structure *survey_home(const Game *game)
{
    const Structure *home = NULL;
    int best = 0;
    for (int i = 0; i < game->structure_count; i++) {
        const Bonus *bonus = &game->content->items[game->structures[i].item].bonus;
        if (bonus_perk(bonus, PERK_REST) > 0 && bonus_perk(bonus, PERK_SHELTER) >= best) {
            home = &game->structures[i];
            best = bonus_perk(bonus, PERK_SHELTER);
        }
    }
    return home;
}

const Structure *survey_home_within(const Game *game, int hexes)
{
    const Structure *home = survey_home(game);
    return home && grid_distance(WORLD_GRID, game->at, home->at) <= hexes ? home : NULL;
}

static void lower(int *least, int value)
{
    *least = min_int(*least, value);
}

static void fill(int *values, int count)
{
    for (int i = 0; i < count; i++)
        values[i] = NEVER;
}

static void note_spent(const Game *game, const Hex *hex, NearestGround *nearest)
{
    if (hex->prop_taken)
        nearest->spent_props |= 1U << hex->prop & game->content->regrowing_props;
    if (hex->land_taken) {
        nearest->spent_terrains |= 1U << hex->terrain;
        nearest->spent_water |= hex_is_water(hex);
    }
}

static bool will_regrow(const NearestGround *nearest, const Recipe *recipe)
{
    const Ground *ground = &recipe->ground;
    if (ground->prop)
        return nearest->spent_props & 1U << ground->prop;
    return recipe->limit &&
           (ground->feature == FEATURE_WATER ? nearest->spent_water
                                             : nearest->spent_terrains & ground->terrains);
}

static void find_nearest(const Game *game, NearestGround *nearest)
{
    const World *world = &game->world;
    fill(nearest->terrain, TERRAIN_COUNT);
    fill(nearest->prop, PROP_COUNT);
    fill(nearest->ore, ORE_COUNT);
    nearest->water = NEVER;
    for (Cell cell = {0, 0}; cell.y < world->height; cell.y++) {
        for (cell.x = 0; cell.x < world->width; cell.x++) {
            const Hex *hex = world_hex(world, cell);
            if (!(hex->flags & HEX_SEEN) || hex->terrain == TERRAIN_OCEAN)
                continue;
            note_spent(game, hex, nearest);
            int walk = survey_walk_to(game, cell);
            // Far or high ground still counts as known, but as a last resort.
            if (!survey_is_within_reach(game, cell) || hex->height > LOWLAND_CEILING)
                walk += SEARCH_MINUTES;
            if (hex_is_water(hex))
                lower(&nearest->water, walk);
            else if (hex->land_taken == 0 && !hex->building)
                lower(&nearest->terrain[hex->terrain], walk);
            if (hex->prop && !game_prop_is_bare(game, cell))
                lower(&nearest->prop[hex->prop], walk);
            if (hex->ore_left && (hex->flags & HEX_PROSPECTED))
                lower(&nearest->ore[hex->ore], walk);
        }
    }
}

static int walk_to_site(const Game *game, SiteKind kind)
{
    int walk = NEVER;
    for (int i = 0; i < game->world.site_count; i++) {
        const Site *site = &game->world.sites[i];
        if (site->kind == kind && (world_hex(&game->world, site->at)->flags & HEX_SEEN))
            lower(&walk, survey_walk_to(game, site->at));
    }
    return walk;
}

static int walk_to_ground(const Game *game, const NearestGround *nearest, const Ground *ground)
{
    if (ground->site >= 0)
        return walk_to_site(game, (SiteKind)ground->site);
    if (ground->ore)
        return nearest->ore[ground->ore];
    if (ground->prop)
        return nearest->prop[ground->prop];
    if (ground->feature == FEATURE_WATER || ground->feature == FEATURE_COAST)
        return nearest->water;
    if (ground->feature)
        return min_int(nearest->terrain[TERRAIN_ROCK], SEARCH_MINUTES);
    int walk = ground->terrains ? NEVER : 0;
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (ground->terrains & 1U << terrain)
            lower(&walk, nearest->terrain[terrain]);
    return walk;
}

static void survey_recipes(Planner *planner)
{
    const Game *game = planner->game;
    NearestGround nearest = {0};
    find_nearest(game, &nearest);
    int maker_count = 0;
    for (int id = planner->content->recipe_count - 1; id > 0; id--) {
        const Recipe *recipe = &planner->content->recipes[id];
        const Ground *ground = &recipe->ground;
        planner->walk[id] = walk_to_ground(game, &nearest, ground);
        planner->unfound[id] = planner->walk[id] == NEVER;
        if (planner->unfound[id])
            planner->walk[id] = ground->ore ? PROSPECT_MINUTES : SEARCH_MINUTES;
        planner->regrows[id] = will_regrow(&nearest, recipe);
        planner->hopeless[id] =
            !game_recipe_is_known(game, (RecipeId)id) || (ground->ore && !game->ore_world) ||
            (ground->site >= 0 && !world_find_site(&game->world, (SiteKind)ground->site));
        for (int i = 0; i < recipe->outputs.count; i++) {
            int16_t *first = &planner->first_maker[recipe->outputs.items[i].item];
            planner->makers[++maker_count] = (ItemMaker){(RecipeId)id, *first};
            *first = (int16_t)maker_count;
        }
    }
}

static void survey_belongings(Planner *planner)
{
    const Game *game = planner->game;
    PlanLedger *start = &planner->start;
    fill(planner->to_building, MAX_ITEMS);
    fill(planner->to_store, MAX_ITEMS);
    for (int i = 0; i < game->pack.count; i++) {
        const ItemStack *stack = &game->pack.stacks[i];
        start->spare[stack->item] = (int16_t)min_int(stack->count, INT16_MAX / 2);
        start->owned[stack->item] = true;
    }
    for (int i = 0; i < game->store_count; i++) {
        const Stockpile *store = &game->stores[i];
        for (int k = 0; k < store->pack.count && survey_is_within_reach(game, store->at); k++) {
            const ItemStack *stack = &store->pack.stacks[k];
            if (survey_walk_to(game, store->at) >= planner->to_store[stack->item])
                continue;
            start->stored[stack->item] = (int16_t)min_int(stack->count, INT16_MAX / 2);
            planner->to_store[stack->item] = survey_walk_to(game, store->at);
        }
    }
    for (int i = 0; i < game->structure_count; i++) {
        const Structure *structure = &game->structures[i];
        start->owned[structure->item] = true;
        lower(&planner->to_building[structure->item], survey_walk_to(game, structure->at));
    }
    memcpy(start->levels, game->levels, sizeof start->levels);
    start->gold = game->gold;
    start->winters = game_winters(game);
}

void survey_take(Planner *planner)
{
    survey_recipes(planner);
    survey_belongings(planner);
}
