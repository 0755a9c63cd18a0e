// Fire, fuel and sleep.
#include "core/number.h"
#include "game/plan/bot/mind.h"

enum {
    CHILLED = 45,
    WARM = 90,
    TIRED = 20,
    SLEEPY = 65,
    FIRE_WORTH_WALKING = 4,
    HOURS_TO_WARM = 3,
    HOURS_OF_NIGHT = 10,
    WINTER_FUEL_HOURS = 24,
};

static int fuel_carried(const Game *game)
{
    int hours = 0;
    for (int i = 0; i < game->pack.count; i++)
        hours +=
            game->content->items[game->pack.stacks[i].item].fuel_hours * game->pack.stacks[i].count;
    return hours;
}

static bool get_fuel(Bot *bot, int hours)
{
    const Game *game = bot->game;
    planner_refresh(bot->planner);
    Want best = {0};
    int least = NEVER;
    for (int id = 1; id < game->content->item_count; id++) {
        int each = game->content->items[id].fuel_hours;
        int count = each > 0 ? (hours + each - 1) / each : 0;
        int cost = count && bot->put_off[id] <= game->clock ? estimate_more(bot->planner, id, count)
                                                            : NEVER;
        if (cost < least) {
            least = cost;
            best = (Want){.goal.item = id, .count = pack_count(&game->pack, id) + count};
        }
    }
    return bot_run_errand(bot, &best);
}

static const Structure *nearest_fireplace(const Game *game)
{
    const Structure *nearest = NULL;
    int least = FIRE_WORTH_WALKING + 1;
    for (int i = 0; i < game->structure_count; i++) {
        const Structure *structure = &game->structures[i];
        int distance = grid_distance(WORLD_GRID, game->at, structure->at);
        if (game->content->items[structure->item].fire && distance < least) {
            nearest = structure;
            least = distance;
        }
    }
    return nearest;
}

static bool build_fireplace(Bot *bot)
{
    const Content *content = bot->game->content;
    planner_refresh(bot->planner);
    ItemId best = 0;
    int least = NEVER;
    for (int id = 1; id < content->item_count; id++) {
        int cost = content->items[id].fire ? estimate_more(bot->planner, id, 1) : NEVER;
        if (cost < least) {
            best = id;
            least = cost;
        }
    }
    return best && bot_pursue(bot, &(Want){.goal.item = best, .count = 1});
}

// Takes a step toward being beside a fireplace with fuel for so long. False once it is.
static bool make_camp(Bot *bot, int hours)
{
    const Game *game = bot->game;
    const Structure *fireplace = nearest_fireplace(game);
    int lacking = hours - fuel_carried(game) - (fireplace ? fireplace->fuel / MINUTES_PER_HOUR : 0);
    if (lacking > 0 && get_fuel(bot, lacking))
        return true;
    Route *route = &bot->plan.route;
    if (!fireplace || !explore_route_beside(game, fireplace->at, route) ||
        route->count > 2 * FIRE_WORTH_WALKING)
        return build_fireplace(bot);
    int turn = game->turn;
    bot_walk(bot, route);
    return game->turn != turn;
}

static bool minds_cold(const Bot *bot)
{
    return !bot->options.ignores_winter || game_season(bot->game) != SEASON_WINTER;
}

// Degrees short of comfort here with no fire, as it is now or as the night will be.
static int cold_without_fire(const Game *game, bool by_night)
{
    const Balance *balance = &game->content->balance;
    int to_come = by_night && game_daylight(game) != LIGHT_NIGHT ? balance->night_chill : 0;
    return balance->comfort - game_felt_temperature(game) + game->derived.fire + to_come;
}

bool bot_keep_warm(Bot *bot)
{
    const Game *game = bot->game;
    int warmth = game_vital(game, VITAL_WARMTH);
    bot->is_warming = warmth < (bot->is_warming ? WARM : CHILLED) && minds_cold(bot) &&
                      cold_without_fire(game, false) > 0;
    if (!bot->is_warming)
        return false;
    if (make_camp(bot, game->derived.fire ? 1 : HOURS_TO_WARM))
        return true;
    if (!game->derived.fire)
        return bot_act(bot, (Action){.kind = ACTION_STOKE});
    bool is_sleepy = game_vital(game, VITAL_ENERGY) < SLEEPY;
    return bot_act(bot, (Action){is_sleepy ? ACTION_SLEEP : ACTION_REST, .count = 1});
}

bool bot_sleep(Bot *bot)
{
    const Game *game = bot->game;
    int energy = game_vital(game, VITAL_ENERGY);
    if (energy >= (game_daylight(game) == LIGHT_NIGHT ? SLEEPY : TIRED))
        return false;
    if (minds_cold(bot) && cold_without_fire(game, false) > 2 && energy > TIRED / 2 &&
        make_camp(bot, HOURS_OF_NIGHT))
        return true;
    return bot_act(bot, (Action){.kind = ACTION_SLEEP});
}

bool bot_lay_in_fuel(Bot *bot)
{
    int lacking = WINTER_FUEL_HOURS - fuel_carried(bot->game);
    return bot_fears_winter(bot, 1) && lacking > 0 && get_fuel(bot, WINTER_FUEL_HOURS);
}

bool bot_pass_time(Bot *bot)
{
    const Game *game = bot->game;
    if (minds_cold(bot) && cold_without_fire(game, false) > 0 && make_camp(bot, HOURS_TO_WARM))
        return true;
    return bot_act(bot, (Action){ACTION_REST, .count = 2}) ||
           bot_act(bot, (Action){.kind = ACTION_WAIT});
}
