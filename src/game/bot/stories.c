// Deciding tales, and helping villages.
#include "core/number.h"
#include "game/bot/mind.h"
#include "game/rules/story.h"

// Worth is in gold.
enum {
    LORE_WORTH = 30,
    TRUST_WORTH = 30,
    VILLAGE_DAY_WORTH = 6,
    MINUTES_A_GOLD = 20,
    TASTE = 25, // by which a seed's bot likes or dislikes an option
    SITE_DETOUR_MINUTES = 150,
    SPARE_DAYS = 2, // of food that it keeps back when it gives
};

static int worth_of(const Content *content, const Amounts *amounts)
{
    int worth = 0;
    for (int i = 0; i < amounts->count; i++)
        worth += content->items[amounts->items[i].item].price * amounts->items[i].count;
    return worth;
}

static int option_worth(const Game *game, int site, const TaleOption *option)
{
    const Content *content = game->content;
    int village = game_village_near_site(game, site);
    bool trusts = village >= 0 && game->markets[village].trusts;
    int harm = option->wakes < 0 ? option->harm : 2 * content->species[option->wakes].damage;
    int risk = game_option_risk(game, option);
    if (risk && 2 * harm > game_vital(game, VITAL_HEALTH))
        return INT16_MIN;
    return option->gold +
           (worth_of(content, &option->gives) - worth_of(content, &option->takes)) / 2 +
           option->xp / 2 + option->teaches * LORE_WORTH +
           (option->pleases && !trusts) * TRUST_WORTH -
           option->angers * (1 + trusts) * TRUST_WORTH + option->feeds * VILLAGE_DAY_WORTH -
           option->minutes / MINUTES_A_GOLD - risk * harm / 100;
}

static bool decide_tale(Bot *bot, int site)
{
    const Game *game = bot->game;
    const Tale *tale = game_tale_of(game, site);
    Random taste = random_stream(hash_text(game->seed), tale->id);
    Action best = {0};
    int most = INT16_MIN / 2;
    for (int i = 0; i < tale->option_count; i++) {
        Action action = {.kind = ACTION_DECIDE, .count = i + 1};
        int worth = option_worth(game, site, &tale->options[i]) + random_below(&taste, TASTE);
        Check check;
        if (worth > most && game_check(game, &action, &check)) {
            most = worth;
            best = action;
        }
    }
    bot->record.other_choices += best.count > 0;
    return best.count && bot_act(bot, best);
}

static bool is_at_ease(const Game *game)
{
    for (Vital vital = 0; vital < VITAL_COUNT; vital++) {
        if (game->vitals[vital] < VITAL_MAX / 2)
            return false;
    }
    return true;
}

// Food that is not for the pinned work, beyond what the bot needs until spring.
static bool give_food(Bot *bot, int village)
{
    const Game *game = bot->game;
    const Amounts *promised = &game->content->recipes[bot->ending].inputs;
    int days = SPARE_DAYS + (game_days_to_winter(game) <= game->tuning.season_days + SPARE_DAYS
                                 ? game->tuning.season_days
                                 : 0);
    int spare = -days * game->tuning.hunger_per_day;
    for (int i = 0; i < game->pack.count; i++)
        spare += game_gift_worth(game, game->pack.stacks[i].item) * game->pack.stacks[i].count;
    for (int i = 0; i < game->pack.count && game_village_food_lack(game, village); i++) {
        ItemStack stack = game->pack.stacks[i];
        int worth = game_gift_worth(game, stack.item);
        int count = worth ? min_int(spare / worth, stack.count) : 0;
        if (count > 0 && !amounts_count(promised, stack.item))
            return bot_act(bot, (Action){ACTION_GIVE, .item = stack.item, .count = count});
    }
    return false;
}

bool bot_answer_here(Bot *bot)
{
    const Game *game = bot->game;
    int site = game_undecided_site(game), village = game_village(game);
    if (site >= 0 && is_at_ease(game) && decide_tale(bot, site))
        return true;
    if (village < 0)
        return false;
    Action deliver = {.kind = ACTION_DELIVER};
    Check check;
    bool is_own_food = game->content->items[game->markets[village].request.item].food &&
                       game_days_to_winter(game) <= SPARE_DAYS;
    return (!is_own_food && game_check(game, &deliver, &check) && bot_act(bot, deliver)) ||
           give_food(bot, village);
}

bool bot_visit_site(Bot *bot)
{
    const Game *game = bot->game;
    if (game_season(game) == SEASON_WINTER || game_daylight(game) != LIGHT_DAY || !is_at_ease(game))
        return false;
    for (int site = 0; site < game->world.site_count; site++) {
        Cell at = game->world.sites[site].at;
        Route *route = &bot->plan.route;
        if (game->site_visited[site] || !(world_hex(&game->world, at)->flags & HEX_SEEN) ||
            grid_distance(WORLD_GRID, game->at, at) * game->tuning.travel.terrain[TERRAIN_GRASS] >
                SITE_DETOUR_MINUTES)
            continue;
        Mover mover = game_careful_mover(game);
        if (!route_find(&game->world, &mover, game->at, at, route) ||
            route->cost > 2 * SITE_DETOUR_MINUTES)
            continue;
        int turn = game->turn;
        bot_walk(bot, route);
        return game->turn != turn;
    }
    return false;
}
