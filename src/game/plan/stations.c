// The buildings that a recipe must be done beside, all within reach of one hex.
#include "core/number.h"
#include "game/plan/planner.h"

enum { MOST_OF_A_STATION = 4, SPARE_STATION_MINUTES = 6 * MINUTES_PER_HOUR };

static bool slot_in_reach(const Game *game, const Choice *slot, Cell from, bool may_rent)
{
    int fee;
    return game_tool_from(game, slot, from, &fee) && (may_rent || !fee);
}

static int count_missing(const Game *game, const Recipe *recipe, Cell from, bool may_rent)
{
    int missing = 0;
    for (int i = 0; i < recipe->tool_count; i++)
        missing += choice_is_station(game->content, &recipe->tools[i]) &&
                   !slot_in_reach(game, &recipe->tools[i], from, may_rent);
    return missing;
}

bool stations_in_reach(const Game *game, const Recipe *recipe, Cell from, bool may_rent)
{
    return game->tuning.free_tools || count_missing(game, recipe, from, may_rent) == 0;
}

static int count_plots(const Planner *planner, const Choice *slot, Cell from)
{
    RecipeId maker = planner->makers[planner->first_maker[slot->items[0]]].recipe;
    Cell around[HEX_EDGES + 1];
    int count = world_area(&planner->game->world, from, around);
    int plots = 0;
    for (int i = 0; i < count && maker; i++)
        plots += game_ground_suits(planner->game, maker, around[i]) &&
                 move_check(&planner->game->world, &planner->mover, from, around[i]) == MOVE_OK;
    return plots;
}

// The hex with most of the stations in reach and room for the rest. False if none has any.
static bool find_yard(const Planner *planner, const Recipe *recipe, const Choice *slot,
                      int stations, Cell *yard)
{
    const Game *game = planner->game;
    int least = stations * NEVER;
    for (int i = 0; i < game->structure_count; i++) {
        Cell anchor = game->structures[i].at;
        Cell around[HEX_EDGES + 1];
        int count = world_area(&game->world, anchor, around);
        for (int k = 0; k < count; k++) {
            int missing = count_missing(game, recipe, around[k], false);
            // Ties go to the older building and not the nearer, so that walking changes nothing.
            if (missing * NEVER >= least ||
                planner->walks[world_index(&game->world, around[k])] == NEVER ||
                hex_is_water(world_hex(&game->world, around[k])) ||
                move_check(&game->world, &planner->mover, anchor, around[k]) != MOVE_OK ||
                count_plots(planner, slot, around[k]) < missing + (recipe->kind == RECIPE_BUILD))
                continue;
            least = missing * NEVER;
            *yard = around[k];
        }
    }
    return least < stations * NEVER;
}

static bool is_raised(const PlanLedger *ledger, const Choice *slot)
{
    for (int i = 0; i < slot->count; i++)
        if (ledger->raised[slot->items[i]])
            return true;
    return false;
}

static int list_stations(const Content *content, const Recipe *recipe, const Choice **slots)
{
    int count = 0;
    for (int i = 0; i < recipe->tool_count; i++)
        if (choice_is_station(content, &recipe->tools[i]))
            slots[count++] = &recipe->tools[i];
    return count;
}

int stations_count(const Content *content, const Recipe *recipe)
{
    const Choice *slots[MAX_SLOTS];
    return list_stations(content, recipe, slots);
}

int stations_at_most(const Planner *planner, const Recipe *recipe)
{
    bool is_cheap = estimate_items(planner, recipe->tools[0].items[0], 1) <= SPARE_STATION_MINUTES;
    return is_cheap ? MOST_OF_A_STATION : 1;
}

// Where another batch is wanted and every rack, field or snare is busy, it is worth another.
bool expand_spare_station(Planner *planner, const Recipe *recipe)
{
    const Game *game = planner->game;
    if (recipe->kind != RECIPE_TEND || is_raised(&planner->ledger, &recipe->tools[0]))
        return true;
    int standing = 0, busy = 0;
    for (const Structure *it = game->structures; it < game->structures + game->structure_count;
         it++) {
        standing += choice_has(&recipe->tools[0], it->item);
        busy += choice_has(&recipe->tools[0], it->item) && it->batch && it->wait > WORTH_ASKING;
    }
    if (standing == 0 || busy < standing || standing >= stations_at_most(planner, recipe))
        return true;
    PlanLedger before = planner->ledger;
    if (!expand_one_of(planner, &recipe->tools[0], NULL))
        planner->ledger = before;
    return true;
}

bool expand_stations(Planner *planner, const Recipe *recipe)
{
    const Choice *slots[MAX_SLOTS];
    int count = list_stations(planner->content, recipe, slots);
    // A fire is quickly lit, so it waits to be lit wherever the inputs were got.
    if (count == 1 && recipe->kind != RECIPE_BUILD)
        return planner->content->items[slots[0]->items[0]].fire ||
               expand_unless_owned(planner, slots[0]);
    Cell yard;
    bool has_yard = count > 0 && find_yard(planner, recipe, slots[0], count, &yard);
    for (int i = 0; i < count; i++) {
        if (has_yard && slot_in_reach(planner->game, slots[i], yard, false))
            continue;
        if (!is_raised(&planner->ledger, slots[i]) &&
            !expand_one_of(planner, slots[i], has_yard ? &yard : NULL))
            return false;
    }
    return true;
}

// Another is raised only where that is much quicker than the walk to one that stands.
bool expand_nearer_station(Planner *planner, const Recipe *recipe)
{
    const Choice *slots[MAX_SLOTS];
    if (list_stations(planner->content, recipe, slots) != 1 ||
        is_raised(&planner->ledger, slots[0]))
        return true;
    int walk = NEVER;
    Choice slight = {0}; // those that can be raised anywhere
    for (int i = 0; i < slots[0]->count; i++) {
        ItemId station = slots[0]->items[i];
        RecipeId maker = planner->makers[planner->first_maker[station]].recipe;
        walk = min_int(walk, planner->to_building[station]);
        if (maker && !home_takes(planner->content, &planner->content->recipes[maker]))
            slight.items[slight.count++] = station;
    }
    if (walk == NEVER)
        return expand_one_of(planner, slots[0], NULL);
    int build = NEVER;
    for (int i = 0; i < slight.count; i++)
        build = min_int(build, estimate_items(planner, slight.items[i], 1));
    bool has_room = planner->game->structure_count < MAX_STRUCTURES / 2;
    if (walk / 2 <= build || recipe->kind == RECIPE_TEND || !has_room)
        return true;
    PlanLedger before = planner->ledger;
    if (!expand_one_of(planner, &slight, NULL))
        planner->ledger = before;
    return true;
}
