// Looking after the body: eating, waiting, resting and sleeping.
#include "game/rules/internal.h"

enum {
    MAX_REST_HOURS = 24,
    KEEPS_FOR_EVER = 1 << 24,
};

static int nourishment(const Game *game, const Item *item)
{
    return plus_percent(item->food * POINT, game_perk(game, PERK_NOURISH));
}

// How many at hand the pinned goal does not need.
static int count_spare(const Game *game, ItemId item)
{
    const Amounts *promised = &game->content->recipes[game->goal.recipe].inputs;
    return game_at_hand(game, item) - amounts_count(promised, item);
}

// Lower is better: what the pinned goal can spare, then what fits in the stomach, then what is
// ready to eat, then what spoils first.
static int food_rank(const Game *game, const ItemStack *stack)
{
    const Item *item = item_of(game, stack->item);
    int waste = game->vitals[VITAL_FOOD] + nourishment(game, item) - VITAL_MAX;
    if (count_spare(game, stack->item) <= 0)
        return 8 * KEEPS_FOR_EVER;
    if (waste > 0)
        return 4 * KEEPS_FOR_EVER + waste;
    return (item->raw ? 2 * KEEPS_FOR_EVER : 0) +
           (game_keeps_hours(game, stack->item) ? stack->fresh : KEEPS_FOR_EVER + item->price);
}

static void rank_foods(const Game *game, const Inventory *pack, const ItemStack **best)
{
    for (const ItemStack *stack = pack->stacks; stack < pack->stacks + pack->count; stack++) {
        if (item_of(game, stack->item)->food &&
            (!*best || food_rank(game, stack) < food_rank(game, *best)))
            *best = stack;
    }
}

ItemId rest_best_food(const Game *game)
{
    const ItemStack *best = NULL;
    rank_foods(game, &game->pack, &best);
    for (int i = 0; i < game->store_count; i++) {
        if (game_store_in_reach(game, &game->stores[i], game->at))
            rank_foods(game, &game->stores[i].pack, &best);
    }
    return best ? best->item : 0;
}

bool game_has_spare_food(const Game *game)
{
    ItemId food = rest_best_food(game);
    return food && count_spare(game, food) > 0;
}

static bool would_help(const Game *game, const Item *item)
{
    const int *vitals = game->vitals;
    return (item->food && vitals[VITAL_FOOD] < game->tuning.full_at * POINT) ||
           (item->health && vitals[VITAL_HEALTH] < VITAL_MAX) ||
           (item->warmth && vitals[VITAL_WARMTH] < game->tuning.full_at * POINT) ||
           (item->energy && vitals[VITAL_ENERGY] < game->tuning.full_at * POINT);
}

void action_check_eat(const Game *game, const Action *action, Check *check)
{
    ItemId id = action->item ? action->item : rest_best_food(game);
    const Item *item = item_of(game, id);
    check->minutes = game->tuning.eating_minutes;
    if (!id)
        check_refuse(check, "you have nothing to eat");
    else if (!item_is_consumable(item))
        check_refuse(check, "that is neither food nor medicine");
    else if (!game_at_hand(game, id))
        check_add(check, (Reason){.kind = REASON_INPUT, .item = id, .amount = 1});
    else if (!would_help(game, item))
        check_refuse(check, item->food ? "you are full" : "you have no need of that now");
}

// Unless the player names a food, small ones are eaten by the meal, as far as they fit and the
// goal can spare them.
static int helping(const Game *game, const Action *action, ItemId id)
{
    if (action->item)
        return action->count;
    int room = min_int(game->tuning.meal_size * POINT, VITAL_MAX - game->vitals[VITAL_FOOD]);
    int fitting = room / nourishment(game, item_of(game, id));
    return max_int(min_int(fitting, count_spare(game, id)), action->count);
}

void action_do_eat(Game *game, const Action *action, const Check *check)
{
    ItemId id = action->item ? action->item : rest_best_food(game);
    const Item *item = item_of(game, id);
    int eaten = 0, wanted = helping(game, action, id);
    for (; eaten < wanted && game_at_hand(game, id) && would_help(game, item); eaten++) {
        stock_use_up(game, (Amount){id, 1});
        survival_add_vital(game, VITAL_FOOD, nourishment(game, item));
        survival_add_vital(game, VITAL_HEALTH, item->health * POINT);
        survival_add_vital(game, VITAL_WARMTH, item->warmth * POINT);
        survival_add_vital(game, VITAL_ENERGY, item->energy * POINT);
    }
    log_event(game, (Event){.kind = item->food ? EVENT_ATE : EVENT_USED,
                            .item = id,
                            .amount = eaten,
                            .total = game_at_hand(game, id)});
    survival_pass_time(game, check->minutes);
}

void action_check_wait(const Game *game, const Action *action, Check *check)
{
    (void)game, (void)action;
    check->minutes = TICK;
}

void action_do_wait(Game *game, const Action *action, const Check *check)
{
    (void)action;
    game->moment.guarding = true;
    survival_pass_time(game, check->minutes);
}

void action_check_rest(const Game *game, const Action *action, Check *check)
{
    check_no_threat(game, check);
    check->minutes = min_int(action->count, MAX_REST_HOURS) * MINUTES_PER_HOUR;
}

void action_do_rest(Game *game, const Action *action, const Check *check)
{
    (void)action;
    game->moment.resting = true;
    if (survival_pass_time_until(game, check->minutes, ALARM_WARNING) == check->minutes)
        log_event(game, (Event){.kind = EVENT_RESTED});
}

static bool could_sleep(const Game *game, int awake_at)
{
    Daylight light = game_daylight(game);
    return game->vitals[VITAL_ENERGY] < awake_at || light == LIGHT_NIGHT || light == LIGHT_DUSK;
}

void action_check_sleep(const Game *game, const Action *action, Check *check)
{
    (void)action;
    check_no_threat(game, check);
    if (!could_sleep(game, game->tuning.wide_awake * POINT))
        check_refuse(check, "you are too wide awake to sleep by day");
}

void action_do_sleep(Game *game, const Action *action, const Check *check)
{
    (void)action, (void)check;
    game->moment.resting = game->moment.asleep = true;
    int slept = 0;
    while (slept < game->tuning.longest_sleep * MINUTES_PER_HOUR && could_sleep(game, VITAL_MAX) &&
           survival_pass_time_until(game, TICK, ALARM_DANGER))
        slept += TICK;
    if (game->fate != FATE_ALIVE)
        return;
    if (game->moment.alarm == ALARM_DANGER)
        log_event(game, (Event){.kind = EVENT_STARTLED});
    else
        log_event(game, (Event){.kind = EVENT_WOKE});
}

// A guest who is too wide awake to sleep sits indoors for some hours.
void action_check_lodge(const Game *game, const Action *action, Check *check)
{
    int village = game_village(game);
    (void)action;
    check_no_threat(game, check);
    check->minutes = could_sleep(game, game->tuning.wide_awake * POINT)
                         ? 0
                         : game->tuning.indoors_hours * MINUTES_PER_HOUR;
    if (village < 0)
        check_refuse(check, "there is no village here");
    else if (game->villages[village].angry)
        check_refuse(check, "no door here will open to you");
    else if (!game->markets[village].trusts)
        check_gold(game, game->tuning.lodging_price, check);
}

void action_do_lodge(Game *game, const Action *action, const Check *check)
{
    game_add_gold(game, -check->gold);
    game->moment.lodged = true;
    log_event(game, (Event){.kind = EVENT_LODGED, .gold = check->gold});
    if (check->minutes)
        action_do_rest(game, action, check);
    else
        action_do_sleep(game, action, check);
}
