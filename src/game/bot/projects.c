// What the bot does while its great work has to wait: whatever is best worth its time.
#include "game/bot/mind.h"

// Worth is in minutes of work.
enum {
    MINUTES_PER_COIN = 25,
    TRUST_WORTH = 600,
    SITE_WORTH = 2400,
    EXPEDITION_WORTH = 2400,
    ABILITY_WORTH = 2400,
    SPARE_TIME_FACTOR = 4, // such time is so much cheaper

    PROJECTS_TRIED = 6,
};

typedef struct {
    Want want;
    int profit;
} Project;

static int *put_off_until(Bot *bot, const Want *want)
{
    if (want->kind == WANT_VISIT)
        return &bot->sites_put_off[world_site_at(&bot->game->world, want->at)];
    if (want->kind == WANT_LEVEL)
        return &bot->skills_put_off[want->skill];
    if (want->kind == WANT_REQUEST)
        return &bot->villages_put_off[want->village];
    return &bot->put_off[want->goal.item];
}

static void consider(Bot *bot, Project *best, Want want, int profit)
{
    if (profit > best->profit && *put_off_until(bot, &want) <= bot->game->clock)
        *best = (Project){want, profit};
}

static void consider_requests(Bot *bot, Project *best)
{
    const Game *game = bot->game;
    for (int i = 0; i < game->world.village_count; i++) {
        const Market *market = &game->markets[i];
        if (!market->visited || !market->request.item)
            continue;
        int worth = game_request_reward(game, i) * MINUTES_PER_COIN + TRUST_WORTH;
        int cost = estimate_items(bot->planner, market->request.item, market->request.count);
        consider(bot, best, (Want){WANT_REQUEST, .village = i},
                 worth - cost_sum(cost, bot->planner->to_village[i]));
    }
}

static void consider_sites(Bot *bot, Project *best)
{
    const Game *game = bot->game;
    for (int i = 0; i < game->world.site_count; i++) {
        Cell at = game->world.sites[i].at;
        if (game->site_visited[i] || !(world_hex(&game->world, at)->flags & HEX_SEEN))
            continue;
        int cost = 2 * MINUTES_PER_HEX * grid_distance(WORLD_GRID, game->at, at);
        consider(bot, best, (Want){WANT_VISIT, .at = at}, SITE_WORTH - cost);
    }
}

static void consider_deeds(Bot *bot, Project *best)
{
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        if (game_next_deeds(bot->game, skill))
            consider(bot, best, (Want){WANT_LEVEL, .skill = skill},
                     ABILITY_WORTH -
                         bot->planner->level_costs[skill][bot->game->levels[skill] + 1]);
    }
}

static bool has_any(const Bot *bot, ItemId item)
{
    return bot->planner->owned[item] || bot->game->built[item];
}

// Comforts, and quicker tools.
static void consider_belongings(Bot *bot, Project *best)
{
    const Game *game = bot->game;
    for (int id = 1; id < game->content->item_count; id++) {
        int worth = has_any(bot, id) ? 0 : SPARE_TIME_FACTOR * bot_gain_from(game, id);
        if (worth > 0)
            consider(bot, best, (Want){.goal.item = id},
                     worth - estimate_more(bot->planner, id, 1));
    }
}

static bool is_finished(const Bot *bot, const Want *want)
{
    const Game *game = bot->game;
    if (want->kind == WANT_VISIT)
        return game->site_visited[world_site_at(&game->world, want->at)];
    if (want->kind == WANT_LEVEL)
        return !game_next_deeds(game, want->skill);
    if (want->kind == WANT_REQUEST)
        return !game->markets[want->village].request.item;
    return !want->goal.item || has_any(bot, want->goal.item);
}

static bool advance(Bot *bot)
{
    planner_plan(bot->planner, &bot->project, &bot->plan);
    if (bot_is_prudent(bot) && bot_follow(bot))
        return true;
    *put_off_until(bot, &bot->project) = bot->game->clock + MINUTES_PER_DAY;
    bot->project = (Want){0};
    return false;
}

// A site behind the river or a cliff holds lore and gifts, and the means to reach it stay.
static bool choose_expedition(Bot *bot)
{
    const Game *game = bot->game;
    int least = EXPEDITION_WORTH;
    for (int i = 0; i < game->world.site_count; i++) {
        Want visit = {WANT_VISIT, .at = game->world.sites[i].at};
        planner_refresh(bot->planner);
        if (game->site_visited[i] || !(world_hex(&game->world, visit.at)->flags & HEX_SEEN) ||
            *put_off_until(bot, &visit) > game->clock || !expand_visit(bot->planner, visit.at))
            continue;
        PlanOption trip = question_tally(bot->planner, (Decision){0});
        if ((trip.risks & (RISK_CLIMB | RISK_WATER)) && trip.minutes < least) {
            least = trip.minutes;
            bot->project = visit;
        }
    }
    return least < EXPEDITION_WORTH;
}

// Summer is the season for it: the days are long, and winter's work can still wait.
bool bot_go_on_expedition(Bot *bot)
{
    const Game *game = bot->game;
    if (game_season(game) != SEASON_SUMMER || bot->expeditions > game_winters(game))
        return false;
    if (bot->project.kind == WANT_VISIT && is_finished(bot, &bot->project)) {
        bot->project = (Want){0};
        bot->expeditions++;
        return false;
    }
    return (bot->project.kind == WANT_VISIT || choose_expedition(bot)) && advance(bot);
}

static bool explore(Bot *bot)
{
    int turn = bot->game->turn;
    if (game_days_to_winter(bot->game) > 1 && explore_route(bot->game, &bot->plan.route))
        bot_walk(bot, &bot->plan.route);
    return bot->game->turn != turn;
}

bool bot_spend_spare_time(Bot *bot)
{
    if (!is_finished(bot, &bot->project) && advance(bot))
        return true;
    for (int round = 0; round < PROJECTS_TRIED; round++) {
        Project best = {0};
        planner_refresh(bot->planner);
        consider_requests(bot, &best);
        consider_sites(bot, &best);
        consider_deeds(bot, &best);
        consider_belongings(bot, &best);
        if (best.profit <= 0)
            break;
        bot->project = best.want;
        if (advance(bot))
            return true;
    }
    return explore(bot);
}
