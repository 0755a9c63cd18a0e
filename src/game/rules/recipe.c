// Whether a recipe can be done, and what it would cost.
#include "game/rules/internal.h"

enum { MAX_BATCH = 99 };

static int count_trust(const Game *game)
{
    int count = 0;
    for (int i = 0; i < game->world.village_count; i++)
        count += game->markets[i].trusts;
    return count;
}

bool game_recipe_in_world(const Game *game, RecipeId id)
{
    const Recipe *recipe = &game->content->recipes[id];
    for (const Need *need = recipe->needs; need < recipe->needs + recipe->need_count; need++) {
        if ((need->kind == NEED_OMEN || need->kind == NEED_NO_OMEN) && !game_need_met(game, need))
            return game->tuning.free_needs;
    }
    return true;
}

bool game_recipe_is_known(const Game *game, RecipeId id)
{
    return game_recipe_in_world(game, id) && (!game->secret[id] || game->tuning.free_needs);
}

bool game_need_met(const Game *game, const Need *need)
{
    switch (need->kind) {
    case NEED_SKILL:
        return game->levels[need->skill] >= need->amount;
    case NEED_WINTERS:
        return game_winters(game) >= need->amount;
    case NEED_TRUST:
        return count_trust(game) >= need->amount;
    case NEED_OMEN:
    case NEED_NO_OMEN:
        return omens_include(game, need->amount) == (need->kind == NEED_OMEN);
    case NEED_LORE:
        return !game->secret[need->amount];
    case NEED_ORE:
        return game->ore_world;
    case NEED_BUILT:
        break;
    }
    for (int i = 0; i < need->built.count; i++) {
        if (game->built[need->built.items[i]])
            return true;
    }
    return false;
}

// Returns the speed of the quickest tool in use.
static int check_tools(const Game *game, const Recipe *recipe, Check *check)
{
    int speed = 0, fees = 0;
    for (int slot = 0; slot < recipe->tool_count; slot++) {
        int fee = 0;
        ItemId tool = game_tool_from(game, &recipe->tools[slot], game->at, &fee);
        if (!tool && !game->tuning.free_tools)
            check_add(check, (Reason){.kind = REASON_TOOL, .index = slot});
        speed = max_int(speed, item_of(game, tool)->speed);
        fees += fee;
    }
    check_gold(game, fees, check);
    return speed;
}

static void check_costs(const Game *game, const Recipe *recipe, Check *check)
{
    for (int i = 0; i < recipe->need_count && !game->tuning.free_needs; i++) {
        if (!game_need_met(game, &recipe->needs[i]))
            check_add(check, (Reason){.kind = REASON_NEED, .index = i});
    }
    for (int i = 0; i < recipe->inputs.count && !game->tuning.free_materials; i++) {
        Amount input = recipe->inputs.items[i];
        int lack = input.count - game_at_hand(game, input.item);
        if (lack > 0)
            check_add(check, (Reason){.kind = REASON_INPUT, .item = input.item, .amount = lack});
    }
}

static void check_building_count(const Game *game, const Recipe *recipe, Check *check)
{
    if (recipe->kind == RECIPE_BUILD && game->structure_count == MAX_STRUCTURES &&
        !item_of(game, recipe->outputs.items[0].item)->hex_flag)
        check_refuse(check, "you cannot keep up any more buildings; take one down");
}

static int work_minutes(const Game *game, RecipeId id, int tool_speed)
{
    const Recipe *recipe = &game->content->recipes[id];
    int minutes = plus_percent(recipe->minutes, -tool_speed);
    minutes =
        plus_percent(minutes, -min_int(perks_haste(game, recipe->skill), game->tuning.max_haste));
    if (game_daylight(game) == LIGHT_NIGHT && !game->derived.fire &&
        game_perk(game, PERK_NIGHT_SIGHT) < 2)
        minutes = plus_percent(minutes, game->tuning.dark_work);
    if (game->unfinished == id)
        minutes -= game->unfinished_minutes;
    return max_int(minutes, 1);
}

void action_check_work(const Game *game, const Action *action, Check *check)
{
    const Recipe *recipe = &game->content->recipes[action->recipe];
    if (!action->recipe) {
        check_refuse(check, "there is no such recipe");
        return;
    }
    check_costs(game, recipe, check);
    check->minutes = work_minutes(game, action->recipe, check_tools(game, recipe, check));
    if (action->aimed ? !game_ground_suits_from(game, action->recipe, game->at, action->at)
                      : !game_ground_in_reach(game, action->recipe, game->at, &check->at))
        check_add(check, (Reason){.kind = REASON_GROUND});
    if (!game_in_season(game, recipe))
        check_add(check, (Reason){.kind = REASON_SEASON});
    else if (game_ice_hindrance(game, recipe))
        check_refuse(check, game_ice_hindrance(game, recipe));
    check->energy = survival_energy_cost(game, recipe->energy * POINT);
    if (game->vitals[VITAL_ENERGY] < check->energy)
        check_add(check, (Reason){.kind = REASON_ENERGY});
    check_building_count(game, recipe, check);
    if (recipe->effect != EFFECT_SCARE)
        check_no_threat(game, check);

    if (game_crop_is_late(game, recipe, check->minutes))
        check->warning = "Winter will kill this crop before it is ripe. Sow it anyway?";
}

int game_recipe_xp(const Game *game, RecipeId id)
{
    const Recipe *recipe = &game->content->recipes[id];
    int xp = recipe->xp * game->tuning.first_time_bonus;
    if (game->first_day[id]) {
        bool outgrown = game->levels[recipe->skill] > recipe->level + 1;
        xp = outgrown ? (recipe->xp + 1) / 2 : recipe->xp;
    }
    return plus_percent(xp, game_perk(game, PERK_LEARNING));
}

int game_batch_limit(const Game *game, RecipeId id)
{
    const Amounts *inputs = &game->content->recipes[id].inputs;
    int limit = MAX_BATCH;
    for (int i = 0; i < inputs->count && !game->tuning.free_materials; i++)
        limit = min_int(limit, game_at_hand(game, inputs->items[i].item) / inputs->items[i].count);
    return limit;
}
