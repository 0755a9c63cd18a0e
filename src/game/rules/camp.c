// Buildings: raising them, what ripens in them, and taking them down.
#include "game/rules/internal.h"

Structure *camp_structure_at(Game *game, Cell cell)
{
    const Structure *found = game_structure_at(game, cell);
    return found ? &game->structures[found - game->structures] : NULL;
}

void camp_raise(Game *game, ItemId id, Cell cell)
{
    const Item *item = item_of(game, id);
    Hex *hex = world_hex(&game->world, cell);
    game->built[id] = true;
    hex->flags |= (uint16_t)item->hex_flag;
    if (item->hex_flag)
        return;
    hex->building = id;
    game->structures[game->structure_count++] =
        (Structure){.at = cell,
                    .item = id,
                    .fuel = item->fire ? game->tuning.new_fire_hours * MINUTES_PER_HOUR : 0};
}

void camp_pull_down(Game *game, Structure *structure)
{
    world_hex(&game->world, structure->at)->building = 0;
    *structure = game->structures[--game->structure_count];
}

int camp_batch_minutes(const Game *game, const Recipe *recipe)
{
    int growth = recipe->crop ? game_perk(game, PERK_GROWTH) : 0;
    return recipe->ripens_hours * MINUTES_PER_HOUR * 100 / plus_percent(100, growth);
}

void camp_pass_tick(Game *game)
{
    int burnt = plus_percent(TICK, game->content->weathers[game->weather].burn);
    for (int i = 0; i < game->structure_count; i++) {
        Structure *structure = &game->structures[i];
        if (structure->fuel > 0 && (structure->fuel -= burnt) <= 0) {
            structure->fuel = 0;
            if (!game->moment.resting && distance_to(game, structure->at) <= REACH)
                log_event(
                    game,
                    (Event){.kind = EVENT_FIRE_OUT, .at = structure->at, .item = structure->item});
            game_refresh(game);
        }
        if (structure->wait > 0 && (structure->wait -= TICK) <= 0) {
            structure->wait = 0;
            log_event(
                game,
                (Event){.kind = EVENT_BATCH_RIPE, .at = structure->at, .item = structure->item});
        }
    }
}

static bool is_guarded(const Game *game, Cell cell)
{
    for (int i = 0; i < game->structure_count; i++) {
        const Structure *structure = &game->structures[i];
        if (bonus_perk(&item_of(game, structure->item)->bonus, PERK_WARD) > 0 &&
            grid_distance(WORLD_GRID, structure->at, cell) <= game->tuning.crop_guard_radius)
            return true;
    }
    return false;
}

void camp_pass_day(Game *game)
{
    for (int i = 0; i < game->structure_count; i++) {
        Structure *field = &game->structures[i];
        const Recipe *recipe = &game->content->recipes[field->batch];
        if (!recipe->crop || !field->wait)
            continue;
        ItemId crop = recipe->outputs.items[0].item;
        if (game_season(game) == SEASON_WINTER) {
            field->batch = field->wait = 0;
            log_event(game, (Event){.kind = EVENT_CROP_FROZEN, .at = field->at, .item = crop});
        } else if (!is_guarded(game, field->at) &&
                   random_chance(game_chance(game, CHANCE_RAIDS), game->tuning.crop_raid_chance)) {
            field->wait += MINUTES_PER_DAY;
            log_event(game, (Event){.kind = EVENT_CROP_GRAZED, .at = field->at, .item = crop});
        }
    }
}

static bool is_ripe(const Game *game, Cell cell)
{
    const Structure *structure = game_structure_at(game, cell);
    return structure && structure->batch && !structure->wait;
}

void action_check_collect(const Game *game, const Action *action, Check *check)
{
    check->minutes = game->tuning.collect_minutes;
    check_no_threat(game, check);
    if (!check_aim(game, action, is_ripe, check))
        check_refuse(check, "nothing here is ready");
}

void action_do_collect(Game *game, const Action *action, const Check *check)
{
    (void)action;
    Structure *structure = camp_structure_at(game, check->at);
    const Recipe *recipe = &game->content->recipes[structure->batch];
    Amounts harvest = recipe->outputs;
    for (int i = 0; i < harvest.count; i++)
        harvest.items[i].count = game_yield(game, harvest.items[i]);
    log_event(game, (Event){.kind = EVENT_COLLECTED,
                            .at = check->at,
                            .item = structure->item,
                            .gold = recipe->gold,
                            .things = harvest.items,
                            .thing_count = harvest.count});
    stock_receive_all(game, &harvest);
    game_add_gold(game, recipe->gold);
    structure->batch = 0;
    deeds_note_harvest(game, recipe);
    levels_gain_xp(game, recipe->skill, recipe->xp);
    survival_pass_time(game, check->minutes);
}

static bool is_built_on(const Game *game, Cell cell)
{
    return game_structure_at(game, cell) != NULL;
}

void action_check_dismantle(const Game *game, const Action *action, Check *check)
{
    check->minutes = game->tuning.dismantle_minutes;
    check_no_threat(game, check);
    if (!check_aim(game, action, is_built_on, check))
        check_refuse(check, "there is nothing of yours to take down here");
    else
        check->warning = "Take it down, for half its materials?";
}

// Half of what the building's first recipe takes.
static Amounts salvage_of(const Content *content, ItemId building)
{
    Amounts salvage = {0};
    const Recipe *recipe = content->recipes;
    while (recipe < content->recipes + content->recipe_count - 1 &&
           recipe->outputs.items[0].item != building)
        recipe++;
    for (int i = 0; recipe->outputs.items[0].item == building && i < recipe->inputs.count; i++) {
        Amount input = recipe->inputs.items[i];
        if (input.count > 1)
            salvage.items[salvage.count++] = (Amount){input.item, input.count / 2};
    }
    return salvage;
}

// Whatever it stored is left lying on the ground.
void action_do_dismantle(Game *game, const Action *action, const Check *check)
{
    (void)action;
    Structure *structure = camp_structure_at(game, check->at);
    Amounts salvage = salvage_of(game->content, structure->item);
    log_event(game, (Event){.kind = EVENT_DISMANTLED,
                            .at = check->at,
                            .item = structure->item,
                            .things = salvage.items,
                            .thing_count = salvage.count});
    camp_pull_down(game, structure);
    stock_receive_all(game, &salvage);
    game_refresh(game);
    survival_pass_time(game, check->minutes);
}
