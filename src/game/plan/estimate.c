// What each item and skill level would cost from here, by relaxing every recipe until none
// improves. What stays at NEVER cannot be had.
#include "core/number.h"
#include "game/plan/planner.h"

enum {
    MINUTES_PER_XP = 8,
    DEED_MINUTES = 150,            // for each level
    RIPENING_MINUTES_PER_HOUR = 5, // other work goes on meanwhile
    HELD_MINUTES = 600,            // for what is in hand but cannot be made again
    QUARRY_MINUTES = 2000,         // for what only a creature gives
    MAX_ROUNDS = 40,
};

static int cost_times(int cost, int times)
{
    return (int64_t)cost * times < NEVER ? cost * times : NEVER;
}

int estimate_fresh(const Planner *planner, ItemId item, int count)
{
    return cost_sum(planner->prices[item].setup, cost_times(planner->prices[item].each, count));
}

int estimate_fetch(const Planner *planner, ItemId item, int *count)
{
    int passed_over = planner->ledger.drawn[item], found = 0, minutes = 0;
    int each = planner->content->items[item].weight, load = game_load_limit(planner->game) * 3 / 4;
    for (int at = planner->first_cache[item]; at && found < *count; at = planner->caches[at].next) {
        const ItemCache *cache = &planner->caches[at];
        int taken = clamp_int(cache->count - passed_over, 0, *count - found);
        passed_over = max_int(passed_over - cache->count, 0);
        if (taken > 0)
            minutes =
                cost_sum(minutes, cost_times(cache->minutes, 1 + each * taken / max_int(load, 1)));
        found += taken;
    }
    *count = found;
    return minutes;
}

int estimate_items(const Planner *planner, ItemId item, int count)
{
    int missing = count - planner->ledger.spare[item];
    if (missing <= 0)
        return 0;
    int cost = estimate_fresh(planner, item, missing);
    if (!planner->first_cache[item])
        return cost;
    int stored = missing;
    int fetch = estimate_fetch(planner, item, &stored);
    return stored == missing ? min_int(cost, fetch) : cost;
}

int estimate_tool(const Planner *planner, ItemId item)
{
    if (!planner->ledger.owned[item])
        return estimate_items(planner, item, planner->ledger.spare[item] + 1);
    return planner->to_building[item] == NEVER ? 0 : planner->to_building[item] / 2;
}

int estimate_choice(const Planner *planner, const Choice *choice)
{
    int least = NEVER;
    for (int i = 0; i < choice->count; i++)
        least = min_int(least, estimate_tool(planner, choice->items[i]));
    return least;
}

int estimate_need(const Planner *planner, const Need *need)
{
    const Game *game = planner->game;
    switch (need->kind) {
    case NEED_SKILL: {
        const int *costs = planner->level_costs[need->skill];
        int level = planner->ledger.levels[need->skill];
        if (need->amount <= level)
            return 0;
        return costs[need->amount] == NEVER ? NEVER : costs[need->amount] - costs[level];
    }
    case NEED_BUILT:
        return game_need_met(game, need) ? 0 : estimate_choice(planner, &need->built);
    case NEED_TRUST:
        if (game_need_met(game, need))
            return 0;
        return need->amount > game->world.village_count ? NEVER : need->amount * MINUTES_PER_DAY;
    case NEED_ORE:
    case NEED_OMEN:
    case NEED_NO_OMEN:
    case NEED_LORE:
        return game_need_met(game, need) ? 0 : NEVER;
    case NEED_WINTERS:
        break;
    }
    return 0;
}

static int wait_for_season(const Game *game, const Recipe *recipe)
{
    int days = game_days_to_season(game, recipe);
    if (days == 0 && game_crop_is_late(game, recipe, MINUTES_PER_DAY / 2))
        days = game_days_to_winter(game) + game->tuning.season_days;
    return days * MINUTES_PER_DAY;
}

static int estimate_barrier(const Planner *planner, Barrier barrier)
{
    if (barrier == BARRIER_NONE)
        return 0;
    if (barrier == BARRIER_FOG)
        return SEARCH_MINUTES / 2;
    const Choice *means = barrier == BARRIER_WATER ? &planner->crossings : &planner->ladders;
    int least = NEVER;
    for (int i = 0; i < means->count; i++)
        least = min_int(least, estimate_items(planner, means->items[i], 1));
    return least;
}

static int estimate_slot(const Planner *planner, const Recipe *recipe, const Choice *slot)
{
    int least = estimate_choice(planner, slot);
    for (int i = 0; i < slot->count && recipe->kind == RECIPE_CRAFT; i++)
        least = min_int(least, cost_sum(planner->rents[slot->items[i]], WORTH_ASKING));
    return least;
}

int estimate_gates(const Planner *planner, RecipeId id)
{
    const Recipe *recipe = &planner->content->recipes[id];
    const Tuning *tuning = &planner->game->tuning;
    if (planner->hopeless[id] || planner->barred[id])
        return NEVER;
    int cost = planner->walk[id] + recipe->ripens_hours * RIPENING_MINUTES_PER_HOUR;
    cost = cost_sum(cost, estimate_barrier(planner, planner->barrier[id]));
    if (recipe->seasons != (1U << SEASON_COUNT) - 1)
        cost = cost_sum(cost, wait_for_season(planner->game, recipe));
    for (int i = 0; i < recipe->need_count && !tuning->free_needs; i++)
        cost = cost_sum(cost, estimate_need(planner, &recipe->needs[i]));
    for (int i = 0; i < recipe->tool_count && cost < NEVER && !tuning->free_tools; i++)
        cost = cost_sum(cost, estimate_slot(planner, recipe, &recipe->tools[i]));
    return cost;
}

int estimate_roaming(const Planner *planner, RecipeId id, int times, bool *runs_out)
{
    const Recipe *recipe = &planner->content->recipes[id];
    int limit = max_int(recipe->limit, 1), minutes = 0;
    if (recipe->kind != RECIPE_GATHER)
        return 0;
    if (!recipe->ground.prop || !recipe->limit)
        return (times - 1) * MINUTES_PER_HEX / limit;
    // Two patches lie at least as far apart as their distances differ, and mostly much further.
    const PropSupply *supply = &planner->supplies[recipe->ground.prop];
    for (int i = 0; i < supply->count && times > 0; i++) {
        int further = i ? supply->patches[i].minutes - supply->patches[i - 1].minutes : 0;
        minutes += i ? MINUTES_PER_HEX + further + supply->patches[i].minutes / 3 : 0;
        times -= max_int(supply->patches[i].harvests, 1);
    }
    if (runs_out && times > 0 && supply->count < MAX_PATCHES)
        *runs_out = true;
    return minutes + max_int(times, 0) * SEARCH_MINUTES / limit;
}

// Without the first, which the gates have counted.
static int repeat_minutes(const Planner *planner, RecipeId id, int times)
{
    int ripening = planner->content->recipes[id].ripens_hours * RIPENING_MINUTES_PER_HOUR;
    return cost_sum(cost_times(ripening, times - 1), estimate_roaming(planner, id, times, NULL));
}

int estimate_work(const Planner *planner, RecipeId id, int times)
{
    const Recipe *recipe = &planner->content->recipes[id];
    int cost = cost_sum(cost_times(recipe->minutes, times), repeat_minutes(planner, id, times));
    for (int i = 0; i < recipe->inputs.count && !planner->game->tuning.free_materials; i++) {
        Amount input = recipe->inputs.items[i];
        cost = cost_sum(cost, estimate_items(planner, input.item, input.count * times));
    }
    return cost;
}

static int usual_cost(ItemPrice price)
{
    return cost_sum(price.setup, cost_times(price.each, USUAL_BATCH));
}

static bool offer(Planner *planner, ItemId item, ItemPrice price)
{
    if (usual_cost(price) >= usual_cost(planner->prices[item]))
        return false;
    planner->prices[item] = price;
    return true;
}

static ItemPrice price_recipe(const Planner *planner, RecipeId id)
{
    const Recipe *recipe = &planner->content->recipes[id];
    ItemPrice price = {0, recipe->minutes +
                              repeat_minutes(planner, id, 1 + USUAL_BATCH) / USUAL_BATCH};
    for (int i = 0; i < recipe->inputs.count && !planner->game->tuning.free_materials; i++) {
        Amount input = recipe->inputs.items[i];
        // Inputs mostly wait on the same skills and tools, so their setups are not summed.
        price.setup = max_int(price.setup, planner->prices[input.item].setup);
        price.each =
            cost_sum(price.each, cost_times(planner->prices[input.item].each, input.count));
    }
    if (price.setup < NEVER)
        price.setup = cost_sum(price.setup, estimate_gates(planner, id));
    return price;
}

// A level is within reach once the one before it is, and there is something to practise on.
static bool open_levels(Planner *planner, const Recipe *recipe)
{
    const Game *game = planner->game;
    int *costs = planner->level_costs[recipe->skill];
    int now = game->levels[recipe->skill];
    if (recipe->xp == 0 || recipe->kind == RECIPE_ENDING || costs[MAX_LEVEL] < NEVER)
        return false;
    for (int level = now; level < MAX_LEVEL; level++) {
        int xp = game_level_cost(game, level) - (level == now ? game->xp[recipe->skill] : 0);
        costs[level + 1] =
            costs[level] +
            (level_takes_deed(level + 1) ? level * DEED_MINUTES : max_int(xp, 0) * MINUTES_PER_XP);
    }
    return true;
}

static bool relax(Planner *planner, RecipeId id)
{
    const Recipe *recipe = &planner->content->recipes[id];
    ItemPrice price = price_recipe(planner, id);
    if (usual_cost(price) == NEVER)
        return false;
    bool improved = open_levels(planner, recipe);
    for (int i = 0; i < recipe->outputs.count; i++) {
        Amount output = recipe->outputs.items[i];
        improved |=
            offer(planner, output.item, (ItemPrice){price.setup, price.each / output.count + 1});
    }
    return improved;
}

static void offer_outside_sources(Planner *planner)
{
    const Content *content = planner->content;
    for (int item = 1; item < content->item_count; item++) {
        planner->prices[item] = (ItemPrice){NEVER, NEVER};
        if (planner->owned[item])
            offer(planner, item, (ItemPrice){HELD_MINUTES, HELD_MINUTES});
        // Only a last resort here: stock and gold are too scarce to build an estimate on.
        int village;
        planner->rents[item] = trade_rent_cost(
            planner, &(Choice){.items = {(ItemId)item}, .count = 1}, USUAL_BATCH, &village);
        int cost = trade_cost(planner, item, 1, &village);
        offer(planner, item, (ItemPrice){cost_sum(cost, HELD_MINUTES), cost});
    }
    for (int i = 0; i < content->species_count && !planner->never_hunts && !planner->never_asks;
         i++)
        for (int k = 0; k < content->species[i].drops.count; k++)
            offer(planner, content->species[i].drops.items[k].item, (ItemPrice){0, QUARRY_MINUTES});
}

void estimate_all(Planner *planner)
{
    planner->ledger = planner->start;
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        for (int level = 0; level <= MAX_LEVEL; level++)
            planner->level_costs[skill][level] = level <= planner->game->levels[skill] ? 0 : NEVER;
    offer_outside_sources(planner);
    // It has settled once every recipe has had a turn since the last one that improved anything.
    int count = planner->content->recipe_count, idle = 0;
    for (int round = 0; round < MAX_ROUNDS && idle < count - 1; round++)
        for (int id = 1; id < count && idle < count - 1; id++)
            idle = relax(planner, id) ? 0 : idle + 1;
}
