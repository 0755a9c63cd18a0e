// Fire, fuel and sleep.
#include "core/number.h"
#include "game/bot/mind.h"
#include "game/rules/winter.h"

enum {
    CHILLED = 45,
    WARM = 90,
    TIRED = 20,
    SLEEPY = 65,
    HOURS_TO_WARM = 3,
    HOURS_OF_NIGHT = 10,
    SPENT = 8,
    WINTER_STROLL = 7, // hexes
    WINTER_JOURNEY = 24,
    BLIZZARD_CHILL = 10,
    LONGEST_REST_HOURS = 12,
};

static bool get(Bot *bot, Want want)
{
    return bot_run_errand(bot, &want);
}

// Degrees short of comfort here with no fire.
static int cold_without_fire(const Game *game)
{
    return game->tuning.comfort - game_felt_temperature(game) + game->derived.fire;
}

// The hex of the best shelter, if it has a fireplace and is worth the walk.
static const Structure *home_to_go_to(const Game *game)
{
    int worth_walking =
        game_season(game) == SEASON_WINTER ? HOME_WORTH_WALKING : FIRE_WORTH_WALKING;
    const Structure *home = home_shelter_within(game, worth_walking);
    return home && provision_fireplace(game, home->at, REACH) ? home : NULL;
}

// Takes a step toward being beside a fireplace with fuel for so long. False once it is.
static bool make_camp(Bot *bot, int hours)
{
    const Game *game = bot->game;
    const Structure *home = home_to_go_to(game);
    const Structure *fireplace = home ? provision_fireplace(game, home->at, REACH)
                                      : provision_fireplace(game, game->at, FIRE_WORTH_WALKING);
    int lacking = hours - provision_stock(game, fireplace ? fireplace->at : game->at).fuel_hours -
                  (fireplace ? fireplace->fuel / MINUTES_PER_HOUR : 0);
    if (lacking > 0 && get(bot, provision_fuel(bot->planner, max_int(lacking, HOURS_OF_NIGHT))))
        return true;
    Route *route = &bot->plan.route;
    if (!fireplace || !explore_route_to(game, (home ? home : fireplace)->at, route) ||
        route->count > (home ? 2 * HOME_WORTH_WALKING : 2 * FIRE_WORTH_WALKING))
        return get(bot, provision_fire(bot->planner, NULL));
    int turn = game->turn;
    bot_walk(bot, route);
    if (game->turn != turn)
        return true;
    bool fire_is_too_little = cold_without_fire(game) > game->content->items[fireplace->item].fire;
    return fire_is_too_little && !game_perk(game, PERK_SHELTER) &&
           get(bot, provision_shelter(bot->planner, 1, fireplace));
}

static bool go_home(Bot *bot)
{
    int turn = bot->game->turn;
    if (explore_route_to(bot->game, bot->planner->home, &bot->plan.route))
        bot_walk(bot, &bot->plan.route);
    return bot->game->turn != turn;
}

static bool minds_cold(const Bot *bot)
{
    return !bot->options.ignores_winter || game_season(bot->game) != SEASON_WINTER;
}

bool bot_keep_warm(Bot *bot)
{
    const Game *game = bot->game;
    int warmth = game_vital(game, VITAL_WARMTH);
    bot->is_warming = warmth < (bot->is_warming ? WARM : CHILLED) && minds_cold(bot) &&
                      cold_without_fire(game) > 0;
    if (!bot->is_warming)
        return false;
    // A camp that cannot keep the cold out is only a slower way to die than the walk home.
    bool is_losing = game->derived.fire && game_perk(game, PERK_SHELTER) &&
                     game_felt_temperature(game) < game->tuning.comfort;
    if (is_losing && bot->planner->has_home && go_home(bot))
        return true;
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
    if (minds_cold(bot) && cold_without_fire(game) > 2 && energy > TIRED / 2 &&
        make_camp(bot, HOURS_OF_NIGHT))
        return true;
    return bot_act(bot, (Action){.kind = ACTION_SLEEP});
}

bool bot_collapse(Bot *bot)
{
    const Game *game = bot->game;
    return game_vital(game, VITAL_ENERGY) < SPENT && game_vital(game, VITAL_WARMTH) > CHILLED &&
           bot_act(bot, (Action){.kind = ACTION_SLEEP});
}

static bool is_winters_work(const Bot *bot)
{
    for (int i = 0; i < bot->plan.step_count; i++)
        if (bot->game->content->recipes[bot->plan.steps[i].recipe].lingers)
            return true;
    return false;
}

static bool knows_site_near_home(const Bot *bot, SiteKind kind)
{
    const World *world = &bot->game->world;
    for (const Site *site = world->sites; site < world->sites + world->site_count; site++)
        if (site->kind == kind && (world_hex(world, site->at)->flags & HEX_SEEN) &&
            grid_distance(WORLD_GRID, site->at, bot->planner->home) <= WINTER_JOURNEY)
            return true;
    return false;
}

// By autumn it must know the place of a work's winter step, and live within a day's walk of it.
bool bot_dreads_winter_step(const Bot *bot, RecipeId ending)
{
    const Game *game = bot->game;
    const Recipe *recipes = game->content->recipes;
    if (game_season(game) < SEASON_AUTUMN || game->tuning.late_step_days ||
        game->predates_winter_steps || !bot->planner->has_home)
        return false;
    for (int id = 1; id < game->content->recipe_count; id++)
        if (recipes[id].lingers && recipes[id].ground.site >= 0 && !game->first_day[id] &&
            amounts_count(&recipes[ending].inputs, recipes[id].outputs.items[0].item))
            return !knows_site_near_home(bot, (SiteKind)recipes[id].ground.site);
    return false;
}

// From the eve of winter it goes far only for what cannot wait for spring, and then by day.
bool bot_is_prudent(Bot *bot)
{
    const Game *game = bot->game;
    Cell end = route_end(&bot->plan.route, game->at);
    if (bot->plan.status != PLAN_READY || !bot_fears_winter(bot, 1) || !bot->planner->has_home ||
        game->tuning.temperature[SEASON_WINTER] + game_perk(game, PERK_INSULATION) >=
            game->tuning.comfort)
        return true;
    // Two errands that must both wait would swap their loads for ever.
    if (bot->plan.route.count == 0 && bot->plan.action.kind == ACTION_TAKE && bot->plan.drops.count)
        return false;
    bool is_fair = game_daylight(game) != LIGHT_NIGHT && game_daylight(game) != LIGHT_DUSK &&
                   game->content->weathers[game->weather].chill < BLIZZARD_CHILL;
    if (grid_distance(WORLD_GRID, end, bot->planner->home) <= (is_fair ? WINTER_STROLL : 3))
        return true;
    if (game->clock < bot->away_until && is_winters_work(bot))
        return true;
    bool goes = is_fair && is_winters_work(bot) && game_vital(game, VITAL_ENERGY) > SLEEPY &&
                game_vital(game, VITAL_HEALTH) > SLEEPY;
    if (goes)
        bot->away_until = game->clock + MINUTES_PER_DAY;
    return goes;
}

bool bot_take_cover(Bot *bot)
{
    const Game *game = bot->game;
    const World *world = &game->world;
    if (!bot_fears_winter(bot, 1) || !bot->planner->has_home)
        return false;
    Cell home = bot->planner->home;
    bool is_over_river =
        (world_hex(world, game->at)->flags ^ world_hex(world, home)->flags) & HEX_FAR_BANK;
    if (is_over_river && game_season(game) == SEASON_WINTER && game_ice_days_left(game) <= 1 &&
        go_home(bot))
        return true;
    return game->clock >= bot->away_until &&
           grid_distance(WORLD_GRID, game->at, home) > HOME_WORTH_WALKING && go_home(bot);
}

// As the goal's key does: until the evening, or something happens.
bool bot_pass_time(Bot *bot)
{
    const Game *game = bot->game;
    if (minds_cold(bot) && cold_without_fire(game) > 0 && make_camp(bot, HOURS_TO_WARM))
        return true;
    int turn = game->turn;
    for (int hours = 0; hours < LONGEST_REST_HOURS && game_daylight(game) != LIGHT_NIGHT; hours++)
        if (game_act(bot->game, &(Action){.kind = ACTION_REST}) != ACT_DONE)
            break;
    return game->turn != turn || bot_act(bot, (Action){.kind = ACTION_SLEEP}) ||
           bot_act(bot, (Action){.kind = ACTION_REST}) ||
           bot_act(bot, (Action){.kind = ACTION_WAIT});
}
