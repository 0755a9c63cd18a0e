// What the player has and knows, and how far off each thing is.
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "game/plan/planner.h"
#include "game/world/gen/generate.h"

enum {
    PROSPECT_MINUTES = 700,
    BARRIER_RANK = NEVER / 8, // so that ground behind a barrier counts only if there is no other
    HOME_STORES_SHARE = 3,    // most work is done at home, so its stores are seldom a journey
};

// Minutes to the nearest known hex of each kind that is not spent, plus its Barrier's rank.
typedef struct {
    int terrain[TERRAIN_COUNT], prop[PROP_COUNT], ore[ORE_COUNT];
    int water;
    unsigned spent_terrains, spent_props; // a bit for each that is known and will grow back
    bool spent_water;
} NearestGround;

static void lower(int *least, int value)
{
    *least = min_int(*least, value);
}

static void fill(int *values, int count)
{
    for (int i = 0; i < count; i++)
        values[i] = NEVER;
}

static void note_walk(void *context, Cell cell, int minutes)
{
    Planner *planner = context;
    planner->walks[world_index(&planner->game->world, cell)] = minutes;
}

int survey_walk_to(const Planner *planner, Cell cell)
{
    const World *world = &planner->game->world;
    Cell area[HEX_EDGES + 1];
    int least = NEVER;
    for (int i = world_area(world, cell, area); i-- > 0;)
        lower(&least, planner->walks[world_index(world, area[i])]);
    return least;
}

Barrier survey_guess_barrier(const Game *game, Cell cell)
{
    const Hex *hex = world_hex(&game->world, cell);
    if ((hex->flags ^ world_hex(&game->world, game->at)->flags) & HEX_FAR_BANK)
        return BARRIER_WATER;
    return hex->height > LOWLAND_CEILING ? BARRIER_CLIFF : BARRIER_FOG;
}

static int ranked_walk_to(const Planner *planner, Cell cell)
{
    const Game *game = planner->game;
    const Hex *hex = world_hex(&game->world, cell);
    int walk = planner->walks[world_index(&game->world, cell)];
    if (walk == NEVER && (hex_is_water(hex) || (hex->ore_left && (hex->flags & HEX_PROSPECTED))))
        walk = survey_walk_to(planner, cell);
    if (walk < NEVER)
        return min_int(walk, BARRIER_RANK - 1);
    return (int)survey_guess_barrier(game, cell) * BARRIER_RANK +
           grid_distance(WORLD_GRID, game->at, cell) * MINUTES_PER_HEX;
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

static void note_patch(PropSupply *supply, int minutes, int harvests)
{
    int at = min_int(supply->count, MAX_PATCHES - 1);
    if (supply->count == MAX_PATCHES && supply->patches[at].minutes <= minutes)
        return;
    for (; at > 0 && supply->patches[at - 1].minutes > minutes; at--)
        supply->patches[at] = supply->patches[at - 1];
    supply->patches[at].minutes = minutes;
    supply->patches[at].harvests = harvests;
    supply->count = min_int(supply->count + 1, MAX_PATCHES);
}

static void note_hex(Planner *planner, Cell cell, NearestGround *nearest)
{
    const Game *game = planner->game;
    const Hex *hex = world_hex(&game->world, cell);
    note_spent(game, hex, nearest);
    int walk = ranked_walk_to(planner, cell);
    if (hex_is_water(hex))
        lower(&nearest->water, walk);
    else if (hex->land_taken == 0 && !hex->building && !(hex->flags & HEX_VILLAGE))
        lower(&nearest->terrain[hex->terrain], walk);
    if (hex->prop && !game_prop_is_bare(game, cell)) {
        lower(&nearest->prop[hex->prop], walk);
        note_patch(&planner->supplies[hex->prop], walk,
                   game->content->prop_limits[hex->prop] - hex->prop_taken);
    }
    if (hex->ore_left && (hex->flags & HEX_PROSPECTED))
        lower(&nearest->ore[hex->ore], walk);
}

static void find_nearest(Planner *planner, NearestGround *nearest)
{
    const World *world = &planner->game->world;
    fill(nearest->terrain, TERRAIN_COUNT);
    fill(nearest->prop, PROP_COUNT);
    fill(nearest->ore, ORE_COUNT);
    nearest->water = NEVER;
    for (Cell cell = {0, 0}; cell.y < world->height; cell.y++) {
        for (cell.x = 0; cell.x < world->width; cell.x++) {
            const Hex *hex = world_hex(world, cell);
            if ((hex->flags & HEX_SEEN) && hex->terrain != TERRAIN_OCEAN)
                note_hex(planner, cell, nearest);
        }
    }
}

static int walk_to_site(const Planner *planner, SiteKind kind)
{
    const World *world = &planner->game->world;
    int walk = NEVER;
    for (const Site *site = world->sites; site < world->sites + world->site_count; site++)
        if (site->kind == kind && (world_hex(world, site->at)->flags & HEX_SEEN))
            lower(&walk, ranked_walk_to(planner, site->at));
    return walk;
}

static int walk_to_ground(const Planner *planner, const NearestGround *nearest,
                          const Ground *ground)
{
    if (ground->site >= 0)
        return walk_to_site(planner, (SiteKind)ground->site);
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

static void survey_ground(Planner *planner, const NearestGround *nearest, RecipeId id)
{
    const Game *game = planner->game;
    const Recipe *recipe = &planner->content->recipes[id];
    const Ground *ground = &recipe->ground;
    int walk = walk_to_ground(planner, nearest, ground);
    planner->unfound[id] = walk == NEVER;
    if (planner->unfound[id]) {
        planner->walk[id] = ground->ore ? PROSPECT_MINUTES : SEARCH_MINUTES;
    } else {
        planner->barrier[id] = (Barrier)(walk / BARRIER_RANK);
        planner->walk[id] = walk % BARRIER_RANK;
    }
    planner->regrows[id] = will_regrow(nearest, recipe);
    planner->hopeless[id] =
        !game_recipe_is_known(game, id) || (ground->ore && !game->ore_world) ||
        (ground->site >= 0 && !world_find_site(&game->world, (SiteKind)ground->site));
}

// Leaves out what lies behind one more barrier than the nearest does.
static void keep_nearest_side(PropSupply *supply)
{
    int rank = supply->patches[0].minutes / BARRIER_RANK, kept = 0;
    for (; kept < supply->count && supply->patches[kept].minutes / BARRIER_RANK == rank; kept++)
        supply->patches[kept].minutes %= BARRIER_RANK;
    supply->count = kept;
}

static void survey_recipes(Planner *planner)
{
    NearestGround nearest = {0};
    find_nearest(planner, &nearest);
    for (int prop = 0; prop < PROP_COUNT; prop++)
        keep_nearest_side(&planner->supplies[prop]);
    int maker_count = 0;
    for (int id = planner->content->recipe_count - 1; id > 0; id--) {
        const Recipe *recipe = &planner->content->recipes[id];
        survey_ground(planner, &nearest, id);
        for (int i = 0; i < recipe->outputs.count; i++) {
            int16_t *first = &planner->first_maker[recipe->outputs.items[i].item];
            planner->makers[++maker_count] = (ItemMaker){(RecipeId)id, *first};
            *first = (int16_t)maker_count;
        }
    }
}

static void note_at_hand(Planner *planner, const Inventory *pack)
{
    for (const ItemStack *stack = pack->stacks; stack < pack->stacks + pack->count; stack++) {
        int16_t *spare = &planner->start.spare[stack->item];
        *spare = (int16_t)min_int(*spare + stack->count, INT16_MAX / 2);
        planner->start.owned[stack->item] = true;
        planner->owned[stack->item] += stack->count;
    }
}

static void note_cache(Planner *planner, const ItemStack *stack, int minutes, int index)
{
    int *link = &planner->first_cache[stack->item];
    while (*link && planner->caches[*link].minutes <= minutes)
        link = &planner->caches[*link].next;
    planner->caches[index] = (ItemCache){stack->count, minutes, *link};
    *link = index;
    planner->owned[stack->item] += stack->count;
}

static void survey_stores(Planner *planner)
{
    const Game *game = planner->game;
    int count = 0;
    for (int i = 0; i < game->store_count; i++)
        count += game->stores[i].pack.count;
    planner->caches = xcalloc((size_t)count + 1, sizeof(ItemCache));
    for (const Stockpile *store = game->stores; store < game->stores + game->store_count; store++) {
        int walk = survey_walk_to(planner, store->at);
        if (game_store_in_reach(game, store, game->at)) {
            note_at_hand(planner, &store->pack);
            continue;
        }
        bool is_home = planner->has_home && game_store_in_reach(game, store, planner->home);
        for (int i = 0; i < store->pack.count && walk < NEVER; i++)
            note_cache(planner, &store->pack.stacks[i], is_home ? walk / HOME_STORES_SHARE : walk,
                       count--);
    }
}

static void survey_belongings(Planner *planner)
{
    const Game *game = planner->game;
    PlanLedger *start = &planner->start;
    note_at_hand(planner, &game->pack);
    survey_stores(planner);
    game_add_extra_yields(game, planner->extra_yields);
    fill(planner->to_building, MAX_ITEMS);
    for (int i = 0; i < game->structure_count; i++) {
        const Structure *structure = &game->structures[i];
        int walk = survey_walk_to(planner, structure->at);
        start->owned[structure->item] |= walk < NEVER;
        lower(&planner->to_building[structure->item], walk);
    }
    for (int i = 0; i < game->world.village_count; i++)
        planner->to_village[i] = survey_walk_to(planner, game->world.villages[i].at);
    memcpy(start->levels, game->levels, sizeof start->levels);
    start->gold = game->gold;
    start->winters = game_winters(game);
    start->has_home = planner->has_home;
}

void survey_take(Planner *planner)
{
    const Game *game = planner->game;
    int cells = world_cell_count(&game->world);
    planner->walks = xmalloc((size_t)cells, sizeof(int));
    fill(planner->walks, cells);
    route_visit(&game->world, &planner->mover, game->at, note_walk, planner);
    planner->has_home = home_find(game, &planner->home);
    planner->crossings = access_crossings(game->content);
    planner->ladders = access_ladders(game->content);
    survey_recipes(planner);
    survey_belongings(planner);
}
