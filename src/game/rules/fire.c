// Feeding fires, by hand and while resting.
#include "game/rules/internal.h"

ItemId fire_best_fuel(const Game *game)
{
    ItemId best = 0;
    for (int id = 1; id < game->content->item_count; id++) {
        const Item *item = item_of(game, (ItemId)id), *rival = item_of(game, best);
        if (item->fuel_hours &&
            (!best || item->price * rival->fuel_hours < rival->price * item->fuel_hours) &&
            (game->tuning.free_materials || game_at_hand(game, (ItemId)id)))
            best = (ItemId)id;
    }
    return best;
}

static bool holds_fire(const Game *game, Cell cell)
{
    const Structure *structure = game_structure_at(game, cell);
    return structure && item_of(game, structure->item)->fire;
}

static void feed(Game *game, Structure *fire, ItemId fuel)
{
    int minutes = item_of(game, fuel)->fuel_hours * MINUTES_PER_HOUR;
    stock_consume(game, (Amount){fuel, 1});
    fire->fuel = min_int(fire->fuel + plus_percent(minutes, game_perk(game, PERK_FUEL)), MAX_FUEL);
    game_refresh(game);
}

void action_check_stoke(const Game *game, const Action *action, Check *check)
{
    ItemId fuel = action->item ? action->item : fire_best_fuel(game);
    check->minutes = game->tuning.stoking_minutes;
    if (!check_aim(game, action, holds_fire, check))
        check_refuse(check, "there is no fire here");
    else if (game_structure_at(game, check->at)->fuel > MAX_FUEL - MINUTES_PER_HOUR)
        check_refuse(check, "the fire will take no more");
    if (!item_of(game, fuel)->fuel_hours)
        check_refuse(check, fuel ? "that will not burn" : "you have nothing to burn");
    else if (!game->tuning.free_materials && !game_at_hand(game, fuel))
        check_add(check, (Reason){.kind = REASON_INPUT, .item = fuel, .amount = 1});
}

void action_do_stoke(Game *game, const Action *action, const Check *check)
{
    Structure *fire = camp_structure_at(game, check->at);
    Action again = *action;
    again.item = action->item ? action->item : fire_best_fuel(game);
    Check next;
    int count = 0;
    do
        feed(game, fire, again.item);
    while (++count < action->count && game_check(game, &again, &next));
    log_event(game, (Event){.kind = EVENT_FIRE_FED,
                            .at = fire->at,
                            .item = again.item,
                            .amount = count,
                            .total = (fire->fuel + MINUTES_PER_HOUR / 2) / MINUTES_PER_HOUR});
    survival_pass_time(game, check->minutes);
}

// A recipe brings its own fuel, so the fire it uses burns while it lasts and a little after.
void fire_light_for_work(Game *game, const Recipe *recipe, int minutes)
{
    for (int i = 0; i < game->structure_count; i++) {
        Structure *fire = &game->structures[i];
        if (!item_of(game, fire->item)->fire || distance_to(game, fire->at) > REACH)
            continue;
        for (int slot = 0; slot < recipe->tool_count; slot++) {
            if (choice_has(&recipe->tools[slot], fire->item)) {
                fire->fuel = clamp_int(minutes + game->tuning.ember_minutes, fire->fuel, MAX_FUEL);
                game_refresh(game);
                return;
            }
        }
    }
}

void fire_keep(Game *game)
{
    bool cold = game_felt_temperature(game) < game->tuning.comfort &&
                game->vitals[VITAL_WARMTH] < game->tuning.wants_fire * POINT;
    bool exposed = game_daylight(game) == LIGHT_NIGHT && !game_perk(game, PERK_WARD);
    Check place = {0};
    if (game->derived.fire || game->moment.lodged || !(cold || exposed) ||
        !check_aim(game, &(Action){0}, holds_fire, &place))
        return;
    ItemId fuel = fire_best_fuel(game);
    if (fuel) {
        if (!game->moment.fed_fire)
            log_event(game, (Event){.kind = EVENT_FIRE_KEPT, .at = place.at, .item = fuel});
        feed(game, camp_structure_at(game, place.at), fuel);
    } else if (game->moment.fed_fire) {
        log_event(game, (Event){.kind = EVENT_FUEL_GONE, .at = place.at});
    }
    game->moment.fed_fire = fuel != 0;
}
