// Eating, foraging, and laying in food for the winter.
#include "core/number.h"
#include "game/plan/bot/mind.h"

enum { PECKISH = 60, SHORT_OF_FOOD = 70, DAYS_FORAGED = 2, WINTER_MARGIN_PERCENT = 130 };

static bool keeps_for(const Item *item, int days)
{
    return !item->keeps_hours || item->keeps_hours >= days * 24;
}

static int food_carried(const Game *game, int for_days)
{
    int points = 0;
    for (int i = 0; i < game->pack.count; i++) {
        const Stack *stack = &game->pack.stacks[i];
        const Item *item = &game->content->items[stack->item];
        points += keeps_for(item, for_days) ? item->food * stack->count : 0;
    }
    return points;
}

bool bot_eat(Bot *bot)
{
    return !bot->options.ignores_food && game_vital(bot->game, VITAL_FOOD) < PECKISH &&
           food_carried(bot->game, 0) > 0 && bot_act(bot, (Action){.kind = ACTION_EAT});
}

// The food that is quickest to get so many points of, among those that keep long enough.
static Want choose_food(Bot *bot, int points, int for_days)
{
    const Game *game = bot->game;
    planner_refresh(bot->planner);
    Want best = {0};
    int least = NEVER;
    for (int id = 1; id < game->content->item_count; id++) {
        const Item *item = &game->content->items[id];
        if (item->food <= 0 || item->health < 0 || !keeps_for(item, for_days) ||
            bot->put_off[id] > game->clock)
            continue;
        int count = (points + item->food - 1) / item->food;
        int cost = estimate_more(bot->planner, id, count);
        if (cost < least) {
            least = cost;
            best = (Want){.goal.item = id, .count = pack_count(&game->pack, id) + count};
        }
    }
    return best;
}

static bool get_food(Bot *bot, int points, int for_days)
{
    // A food that cannot be begun on is put off, so each round tries another.
    for (int round = 0; round < 4; round++) {
        if (!bot->food.goal.item)
            bot->food = choose_food(bot, points, for_days);
        if (bot_run_errand(bot, &bot->food))
            return true;
    }
    return false;
}

bool bot_forage(Bot *bot)
{
    const Game *game = bot->game;
    bool is_short = game_vital(game, VITAL_FOOD) + food_carried(game, 0) < SHORT_OF_FOOD;
    if (bot->options.ignores_food || !is_short)
        return false;
    if (!bot->is_foraging)
        bot->food = (Want){0};
    bot->is_foraging = true;
    return get_food(bot, DAYS_FORAGED * game->content->balance.hunger_per_day, 0);
}

bool bot_lay_in_food(Bot *bot)
{
    const Game *game = bot->game;
    const Balance *balance = &game->content->balance;
    if (bot->options.ignores_food)
        return false;
    if (bot_run_errand(bot, &bot->food))
        return true;
    bot->is_foraging = false;
    int days = game_days_to_winter(game);
    if (days == 0 || !bot_fears_winter(bot, balance->season_days - 2))
        return false;
    int wanted = (balance->season_days + 1) * balance->hunger_per_day * WINTER_MARGIN_PERCENT / 100;
    int lacking = wanted - food_carried(game, days + balance->season_days / 2);
    return lacking > 0 && get_food(bot, clamp_int(lacking, 2 * balance->hunger_per_day, wanted / 3),
                                   days + balance->season_days / 2);
}
