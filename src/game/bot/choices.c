// How the bot weighs the routes that the planner shows it.
#include "core/memory.h"
#include "core/number.h"
#include "game/bot/mind.h"

enum {
    TIMES_NEEDED = 4,
    MINUTES_PER_COIN = 10,
    TRADERS_MINUTES_PER_COIN = 40,
    LEAST_SHARE = 8 /* percent of a winter's food, for which it would go to market */,
    HOUR = MINUTES_PER_HOUR,
    TASTE = 15 * HOUR
};

void bot_keep_to_living(Bot *bot, bool wild_food_too)
{
    const Content *content = bot->game->content;
    Living living = bot->options.living;
    bot->is_feeding = true;
    for (int id = 1; living != LIVING_ANY && id < content->recipe_count; id++) {
        const Recipe *recipe = &content->recipes[id];
        bool is_wild_food =
            recipe->kind == RECIPE_GATHER && content->items[recipe->outputs.items[0].item].food;
        bot->planner->barred[id] =
            recipe->living ? recipe->living != living : wild_food_too && is_wild_food;
        bot->planner->is_stale = true;
    }
}

void bot_lift_bars(Bot *bot)
{
    bot->is_feeding = false;
    for (int id = 1; id < bot->game->content->recipe_count; id++) {
        bot->planner->is_stale |= bot->planner->barred[id];
        bot->planner->barred[id] = false;
    }
}

static int cost_of_risks(const Bot *bot, const PlanOption *option)
{
    static const struct {
        Risk risk;
        int minutes;
    } costs[] = {
        {RISK_SEARCH, 6 * HOUR},     {RISK_FIGHT, 12 * HOUR},
        {RISK_RIPENS, 5 * HOUR},     {RISK_SEASON, 48 * HOUR},
        {RISK_SPOILS, HOUR},         {RISK_SELLING, 8 * HOUR},
        {RISK_NO_TIMBER, 20 * HOUR}, {RISK_NO_NEIGHBOURS, 4 * HOUR},
        {RISK_NO_WATER, 4 * HOUR},   {RISK_RIVERSIDE, 2 * HOUR},
        {RISK_THAW, 200 * HOUR},     {RISK_SHORT, 4 * HOUR},
        {RISK_SCARCE, 12 * HOUR},    {RISK_LATE, 8 * HOUR},
    };
    int cost = 0;
    for (size_t i = 0; i < COUNT_OF(costs); i++)
        cost += option->risks & costs[i].risk ? costs[i].minutes : 0;
    Living living = bot->options.living;
    if ((living == LIVING_FISHER && (option->risks & RISK_NO_WATER)) ||
        (living == LIVING_TRADER && (option->risks & RISK_NO_NEIGHBOURS)))
        cost += 24 * HOUR;
    if (option->risks & RISK_WINTER_ONLY)
        cost += option->answer.topic == TOPIC_MILESTONE && game_season(bot->game) >= SEASON_AUTUMN
                    ? -500 * HOUR
                    : 48 * HOUR;
    return cost;
}

static bool is_acceptable(const Bot *bot, const PlanOption *option)
{
    const Decision *answer = &option->answer;
    Living living = bot->options.living;
    if (option->risks & RISK_HUNGER)
        return false;
    if ((option->risks & RISK_SHORT) && option->share < LEAST_SHARE)
        return false;
    ItemId item = answer->item ? answer->item : answer->subject;
    if (!bot->is_feeding || living == LIVING_ANY || !bot->game->content->items[item].food)
        return true;
    return (answer->way != WAY_BUY || living == LIVING_TRADER) &&
           (answer->way != WAY_HUNT || living == LIVING_HUNTER);
}

static bool is_about_a_lack(const Game *game, const Decision *about)
{
    for (int i = 0; i < game->lack_count && about->topic == TOPIC_SOURCE; i++)
        if (content_prop_item(game->content, game->lacks[i].prop) == about->subject)
            return true;
    return false;
}

bool bot_choose(Bot *bot)
{
    const Plan *plan = &bot->plan;
    // Whoever must buy a winter's food keeps their gold for it.
    int coin =
        bot_lives_by_trade(bot) && !bot->is_feeding ? TRADERS_MINUTES_PER_COIN : MINUTES_PER_COIN;
    const PlanOption *best = NULL;
    bool is_lacking = is_about_a_lack(bot->game, &plan->steps[0].question.about);
    int least = NEVER;
    for (const PlanOption *it = plan->options; it < plan->options + plan->option_count; it++) {
        int cost = it->minutes + it->gold * coin;
        // A way round is paid for each time, and a ladder or a boat only once.
        if (is_lacking && !(it->risks & (RISK_CLIMB | RISK_WATER)))
            cost *= TIMES_NEEDED;
        if (it->risks & RISK_SHORT)
            cost = cost * 100 / max_int(it->share, 1);
        cost += cost_of_risks(bot, it);
        if (cost < least && is_acceptable(bot, it)) {
            least = cost;
            best = it;
        }
    }
    if (!best)
        return false;
    if (plan->option_count > 1)
        bot_record_choice(bot, best->answer);
    return bot_act(bot, (Action){ACTION_CHOOSE, .decision = best->answer});
}

// Like people, it does not always take the easiest: the seed says how much each one appeals.
RecipeId bot_choose_ending(Bot *bot)
{
    const Content *content = bot->game->content;
    Random taste = random_stream(hash_text(bot->game->seed), "ambition");
    RecipeId best = 0;
    int64_t least = INT64_MAX;
    planner_refresh(bot->planner);
    for (int id = 1; id < content->recipe_count; id++) {
        if (content->recipes[id].kind != RECIPE_ENDING)
            continue;
        int cost = cost_sum(estimate_gates(bot->planner, id), estimate_work(bot->planner, id, 1));
        int64_t felt = (int64_t)cost * random_between(&taste, 10, 80);
        if (cost < NEVER && felt < least && bot->given_up[id] <= bot->game->clock &&
            !bot_dreads_winter_step(bot, (RecipeId)id)) {
            least = felt;
            best = (RecipeId)id;
        }
    }
    return best;
}

// What it cannot put a price on is a matter of taste.
bool bot_learn(Bot *bot)
{
    const Ability *offer[2];
    if (!game_ability_offer(bot->game, offer))
        return false;
    Random taste = random_stream(hash_text(bot->game->seed), offer[0]->look.name);
    int lead = bot_worth_of(&offer[0]->bonus) - bot_worth_of(&offer[1]->bonus);
    bot->record.other_choices++;
    return bot_act(
        bot,
        (Action){ACTION_LEARN, .count = lead + random_between(&taste, -TASTE, TASTE) > 0 ? 1 : 2});
}
