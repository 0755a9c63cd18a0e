// The bot's loop: the most pressing urge acts, and the least pressing is to win.
#include <stdlib.h>

#include "core/memory.h"
#include "core/number.h"
#include "game/bot/mind.h"

enum {
    MAX_WINTERS = 6,
    MAX_DECISIONS = 30000,
    PUT_OFF_MINUTES = 6 * MINUTES_PER_HOUR,
    DIRE = 25,
    WINTER_HEAD_START = 2,
    LONGEST_BATCH = 3
};

typedef bool BotRule(Bot *bot);

bool bot_act(Bot *bot, Action action)
{
    ActResult result = game_act(bot->game, &action);
    return result == ACT_DONE || result == ACT_INTERRUPTED;
}

static int count_dire_vitals(const Game *game)
{
    int count = 0;
    for (int vital = 0; vital < VITAL_COUNT; vital++)
        count += (game_vital(game, vital) < DIRE) + (game_vital(game, vital) < 2 * DIRE);
    return count;
}

bool bot_walk(Bot *bot, const Route *route)
{
    Game *game = bot->game;
    int dire = count_dire_vitals(game);
    for (int i = 0; i < route->count; i++) {
        // A step into a creature would start a fight.
        const Creature *creature = game_creature_at(game, route->steps[i]);
        Action step = {ACTION_STEP, .aimed = true, .at = route->steps[i]};
        if (creature && creature->mood != MOOD_TAME)
            step = (Action){.kind = ACTION_WAIT};
        if (game_act(game, &step) != ACT_DONE || !cell_equal(game->at, route->steps[i]) ||
            count_dire_vitals(game) > dire)
            return false;
    }
    return true;
}

bool bot_pursue(Bot *bot, const Want *want)
{
    Plan *plan = &bot->plan;
    planner_plan(bot->planner, want, plan);
    if (plan->status != PLAN_READY)
        return false;
    int turn = bot->game->turn;
    if (plan->action.kind == ACTION_WORK)
        plan->action.count = min_int(plan->action.count, LONGEST_BATCH);
    bool acted = bot_walk(bot, &plan->route) && bot_act(bot, plan->action);
    return acted || bot->game->turn != turn;
}

bool bot_run_errand(Bot *bot, Want *errand)
{
    if (!errand->goal.item)
        return false;
    if (bot_pursue(bot, errand)) {
        // A building is never in the pack, so its errand would never end.
        if (bot->game->content->items[errand->goal.item].building)
            *errand = (Want){0};
        return true;
    }
    if (bot->plan.status != PLAN_DONE) {
        bot->put_off[errand->goal.item] = bot->game->clock + PUT_OFF_MINUTES;
        bot->planner->shunned[errand->goal.item] = true;
    }
    *errand = (Want){0};
    return false;
}

static bool prepare_for_winter(Bot *bot)
{
    if (!bot_fears_winter(bot, bot->game->tuning.season_days + WINTER_HEAD_START))
        return false;
    if (bot_run_errand(bot, &bot->provision))
        return true;
    for (int i = 0; i < WINTER_PROVISIONS; i++) {
        bot->provision = provision_winter_steps[i](bot->planner);
        if (bot_run_errand(bot, &bot->provision))
            return true;
    }
    return false;
}

static RecipeId next_ending(const Content *content, RecipeId after)
{
    for (int offset = 1; offset <= content->recipe_count; offset++) {
        int id = (after + offset) % content->recipe_count;
        if (id > 0 && content->recipes[id].kind == RECIPE_ENDING)
            return (RecipeId)id;
    }
    return 0;
}

// Like people, it does not always take the easiest: the seed picks its ambition.
static RecipeId first_ending(const Game *game)
{
    Random random = random_stream(hash_text(game->seed), "ambition");
    RecipeId ending = 0;
    for (int skips = random_between(&random, 1, 60); skips > 0; skips--)
        ending = next_ending(game->content, ending);
    return ending;
}

static bool seek_ending(Bot *bot)
{
    if (!bot->ending)
        return false;
    if (bot_pursue(bot, &(Want){.goal.recipe = bot->ending}))
        return true;
    if (bot->plan.status == PLAN_IMPOSSIBLE && !bot->options.ending)
        bot->ending = next_ending(bot->game->content, bot->ending);
    return false;
}

// Urges that need no plan come first, and spare the survey.
static bool decide(Bot *bot)
{
    static BotRule *const reflexes[] = {bot_defend, bot_eat};
    static BotRule *const urges[] = {bot_keep_warm,      bot_forage, bot_sleep,   bot_heal,
                                     prepare_for_winter, bot_outfit, seek_ending, bot_pass_time};
    for (size_t i = 0; i < COUNT_OF(reflexes); i++)
        if (reflexes[i](bot))
            return true;
    bot->planner = planner_new(bot->game);
    for (int id = 1; id < MAX_ITEMS; id++)
        bot->planner->shunned[id] = bot->put_off[id] > bot->game->clock;
    bool acted = false;
    for (size_t i = 0; i < COUNT_OF(urges) && !acted; i++)
        acted = urges[i](bot);
    free(bot->planner);
    return acted;
}

void bot_play(Game *game, const BotOptions *options)
{
    Bot bot = {.game = game, .options = *options};
    bot.ending = options->ending ? options->ending : first_ending(game);
    for (int i = 0; i < MAX_DECISIONS && game->fate == FATE_ALIVE; i++) {
        const Ability *offer[2];
        while (game_ability_offer(game, offer))
            game_act(game, &(Action){.kind = ACTION_LEARN});
        if (game_winters(game) >= MAX_WINTERS || !decide(&bot))
            break;
        if (options->watch)
            options->watch(game, &bot.plan);
    }
    plan_free(&bot.plan);
}
