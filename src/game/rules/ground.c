// Which hexes suit a recipe, and how work uses them up.
#include <stdlib.h>

#include "game/rules/internal.h"

enum { CLIFF_HEIGHT = MOVE_MAX_CLIMB + 1, SEA_WITHIN = 3 };

bool ground_in_arms_reach(const World *world, Cell from, Cell to)
{
    return grid_distance(WORLD_GRID, from, to) <= REACH &&
           abs(world_hex(world, from)->height - world_hex(world, to)->height) <= ARM_REACH;
}

static bool has_neighbour_above(const World *world, Cell cell, int low, int high)
{
    Cell cells[HEX_EDGES];
    int count = world_neighbours(world, cell, cells);
    for (int i = 0; i < count; i++) {
        int rise = world_hex(world, cells[i])->height - world_hex(world, cell)->height;
        if (rise >= low && rise <= high)
            return true;
    }
    return false;
}

static bool has_terrain_within(const World *world, Cell centre, int radius, Terrain terrain)
{
    for (Cell cell = {0, centre.y - radius}; cell.y <= centre.y + radius; cell.y++) {
        for (cell.x = centre.x - radius; cell.x <= centre.x + radius; cell.x++) {
            if (world_contains(world, cell) && world_hex(world, cell)->terrain == terrain &&
                grid_distance(WORLD_GRID, centre, cell) <= radius)
                return true;
        }
    }
    return false;
}

static bool is_open(const World *world, Cell cell)
{
    const Hex *hex = world_hex(world, cell);
    return !hex->building && !(hex->flags & HEX_VILLAGE) && world_site_at(world, cell) < 0;
}

static bool has_feature(const World *world, Feature feature, Cell cell)
{
    const Hex *hex = world_hex(world, cell);
    if (feature == FEATURE_WATER)
        return hex_is_water(hex) && hex->terrain != TERRAIN_OCEAN;
    if (hex_is_water(hex))
        return false;
    switch (feature) {
    case FEATURE_CLIFF:
        return has_neighbour_above(world, cell, -WORLD_MAX_HEIGHT, -CLIFF_HEIGHT) &&
               !(hex->flags & (HEX_ROAD | HEX_LADDER)) && is_open(world, cell);
    case FEATURE_FOOT:
        return has_neighbour_above(world, cell, CLIFF_HEIGHT, MOVE_LADDER_REACH);
    case FEATURE_COAST:
        return (has_terrain_within(world, cell, 1, TERRAIN_WATER) ||
                has_terrain_within(world, cell, 1, TERRAIN_OCEAN)) &&
               has_terrain_within(world, cell, SEA_WITHIN, TERRAIN_OCEAN);
    default:
        return true;
    }
}

static bool matches(const World *world, const Ground *ground, Cell cell)
{
    const Hex *hex = world_hex(world, cell);
    if ((ground->terrains && !(ground->terrains & 1U << hex->terrain)) ||
        (ground->prop && hex->prop != ground->prop))
        return false;
    if (ground->ore && !(hex->ore == ground->ore && hex->ore_left && (hex->flags & HEX_PROSPECTED)))
        return false;
    if (ground->site >= 0) {
        int site = world_site_at(world, cell);
        return site >= 0 && (int)world->sites[site].kind == ground->site;
    }
    return has_feature(world, ground->feature, cell);
}

static bool has_some_left(const Recipe *recipe, const Hex *hex)
{
    if (recipe->ground.terrains && (hex->building || (hex->flags & HEX_VILLAGE)))
        return false;
    return !recipe->limit ||
           (recipe->ground.prop ? hex->prop_taken : hex->land_taken) < recipe->limit;
}

// How many hexes of open water lie that way before dry land; up to the longest span.
static int water_beyond(const Game *game, Cell cell, int edge)
{
    const World *world = &game->world;
    for (int count = 0; count < game->tuning.longest_span; count++) {
        cell = grid_neighbour(WORLD_GRID, cell, edge);
        if (world_contains(world, cell) && !hex_is_water(world_hex(world, cell)))
            return count;
    }
    return game->tuning.longest_span;
}

// A bridge has to lead somewhere.
bool game_can_be_bridged(const Game *game, Cell cell)
{
    if (world_hex(&game->world, cell)->flags & HEX_RIVER)
        return true;
    for (int edge = 0; edge < HEX_EDGES / 2; edge++) {
        if (water_beyond(game, cell, edge) + water_beyond(game, cell, edge + HEX_EDGES / 2) <
            game->tuning.longest_span)
            return true;
    }
    return false;
}

static bool has_room_to_build(const Game *game, const Recipe *recipe, Cell cell)
{
    const Hex *hex = world_hex(&game->world, cell);
    int flag = item_of(game, recipe->outputs.items[0].item)->hex_flag;
    if (flag == HEX_BRIDGE && !game_can_be_bridged(game, cell))
        return false;
    if (flag)
        return !(hex->flags & flag);
    return !hex->prop && !(hex->flags & (HEX_BRIDGE | HEX_LADDER | HEX_BOAT)) &&
           is_open(&game->world, cell);
}

static bool is_bound(const Recipe *recipe)
{
    return recipe->kind == RECIPE_GATHER || recipe->kind == RECIPE_BUILD ||
           recipe->kind == RECIPE_TEND || recipe_needs_ground(recipe);
}

bool game_ground_suits(const Game *game, RecipeId id, Cell cell)
{
    const Recipe *recipe = &game->content->recipes[id];
    if (!world_contains(&game->world, cell))
        return false;
    const Hex *hex = world_hex(&game->world, cell);
    if (recipe->kind == RECIPE_TEND) {
        const Structure *structure = game_structure_at(game, cell);
        return structure && !structure->batch && choice_has(&recipe->tools[0], structure->item);
    }
    if (!is_bound(recipe))
        return true;
    if (!matches(&game->world, &recipe->ground, cell))
        return false;
    if (recipe->kind == RECIPE_BUILD)
        return has_room_to_build(game, recipe, cell);
    return recipe->kind != RECIPE_GATHER || has_some_left(recipe, hex);
}

bool game_ground_suits_from(const Game *game, RecipeId id, Cell from, Cell cell)
{
    const World *world = &game->world;
    const Ground *ground = &game->content->recipes[id].ground;
    if (!game_ground_suits(game, id, cell) || grid_distance(WORLD_GRID, from, cell) > REACH)
        return false;
    if (ground->feature == FEATURE_CLIFF)
        return world_hex(world, cell)->height - world_hex(world, from)->height >= CLIFF_HEIGHT;

    // A vein can be worked in a face, but a site has to be stood upon, as has a ladder's foot.
    ItemId made = game->content->recipes[id].outputs.items[0].item;
    if (ground->site >= 0 || item_of(game, made)->hex_flag == HEX_LADDER)
        return cell_equal(from, cell);
    return ground->ore || ground_in_arms_reach(world, from, cell);
}

bool game_ground_in_reach(const Game *game, RecipeId recipe, Cell from, Cell *at)
{
    Cell cells[AREA_CELLS];
    int count = world_area(&game->world, from, cells);
    for (int i = 0; i < count; i++) {
        if (game_ground_suits_from(game, recipe, from, cells[i])) {
            if (at)
                *at = cells[i];
            return true;
        }
    }
    return false;
}

bool game_prop_is_bare(const Game *game, Cell cell)
{
    const Hex *hex = world_hex(&game->world, cell);
    int limit = game->content->prop_limits[hex->prop];
    return limit && hex->prop_taken >= limit;
}

bool game_prop_is_dormant(const Game *game, Cell cell)
{
    return game_season(game) == SEASON_WINTER &&
           (game->content->regrowing_props & 1U << world_hex(&game->world, cell)->prop);
}

static void spend_prop(Game *game, Cell cell)
{
    Hex *hex = world_hex(&game->world, cell);
    hex->prop_taken++;
    if (game_prop_is_bare(game, cell) && !(game->content->regrowing_props & 1U << hex->prop)) {
        hex->prop = PROP_NONE;
        hex->prop_taken = 0;
    }
}

void ground_spend(Game *game, const Recipe *recipe, Cell cell)
{
    Hex *hex = world_hex(&game->world, cell);
    if (recipe->becomes >= 0) {
        hex->terrain = (uint8_t)recipe->becomes;
        hex->land_taken = 0;
    }
    if (recipe->kind != RECIPE_GATHER)
        return;
    if (recipe->ground.feature == FEATURE_CLIFF)
        hex->height--;
    if (recipe->ground.ore && --hex->ore_left == 0)
        log_event(game, (Event){.kind = EVENT_VEIN_SPENT, .at = cell});
    if (recipe->limit && recipe->ground.prop)
        spend_prop(game, cell);
    else if (recipe->limit)
        hex->land_taken++;
}

// Whether a harvest grows back comes from a hash and not a stream, so play does not change it.
static uint8_t still_taken(const Game *game, int index, int taken)
{
    if (game_season(game) == SEASON_SPRING)
        return 0;
    uint32_t seed = (uint32_t)hash_text(game->seed) + (uint32_t)game_day(game);
    int left = 0;
    for (int harvest = 0; harvest < taken; harvest++)
        left += (int)(hash_cell(seed, index, harvest) % 100) >= game->tuning.regrowth;
    return (uint8_t)left;
}

void ground_regrow(Game *game)
{
    for (int i = 0; i < world_cell_count(&game->world); i++) {
        Hex *hex = &game->world.hexes[i];
        if (hex->land_taken)
            hex->land_taken = still_taken(game, i, hex->land_taken);
        if (hex->prop_taken && (game->content->regrowing_props & 1U << hex->prop))
            hex->prop_taken = still_taken(game, i, hex->prop_taken);
    }
}
