// The bot's loop: the most pressing urge acts, and the least pressing is to win.
#include <stdlib.h>

#include "core/memory.h"
#include "core/number.h"
#include "game/bot/mind.h"

enum {
    MAX_WINTERS = 3,
    MAX_STEPS = 12000,
    MAX_ANSWERS = 12, // in a row, lest it go round in circles
    PUT_OFF_MINUTES = 6 * MINUTES_PER_HOUR,
    DIRE = 25,
    PATIENT_WAITS = 6,
    DAYS_TO_STOCK = 10,
    DAYS_TO_SHOP = 14, // markets hold little at a time
    LONGEST_BATCH_MINUTES = 5 * MINUTES_PER_HOUR,
};

typedef bool BotRule(Bot *bot);

bool bot_act(Bot *bot, Action action)
{
    Cell from = bot->game->at;
    ActResult result = game_act(bot->game, &action);
    if (result != ACT_DONE && result != ACT_INTERRUPTED)
        return false;
    bot_record_action(bot, &action, from);
    return true;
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
        // A step into a creature starts a fight, so it is given time to move on.
        const Creature *creature = game_creature_at(game, route->steps[i]);
        Action step = {ACTION_STEP, .aimed = true, .at = route->steps[i]};
        bool is_blocked = creature && creature->mood != MOOD_TAME;
        bot->waits = is_blocked ? bot->waits + 1 : 0;
        if (is_blocked && bot->waits <= PATIENT_WAITS)
            step = (Action){.kind = ACTION_WAIT};
        // A load that cannot follow is left, and fetched later.
        step.confirmed = true;
        Cell from = game->at;
        ActResult result = game_act(game, &step);
        bot_record_action(bot, &step, from);
        if (result != ACT_DONE || !cell_equal(game->at, route->steps[i]) ||
            count_dire_vitals(game) > dire)
            return false;
    }
    return true;
}

static Effort effort_of(const Plan *plan)
{
    for (int i = 0; i < plan->step_count; i++) {
        // A trip for supplies is part of the work that it is for.
        if (plan->steps[i].kind == STEP_PRACTISE)
            return EFFORT_PRACTICE;
        if (plan->steps[i].kind != STEP_FETCH && plan->steps[i].kind != STEP_HAUL)
            break;
    }
    StepKind first = plan->steps[0].kind;
    return first == STEP_UNLOAD || (plan->drops.count && first != STEP_HAUL) ? EFFORT_MAKING_ROOM
                                                                             : EFFORT_EARNEST;
}

bool bot_follow(Bot *bot)
{
    Plan *plan = &bot->plan;
    if (plan->status == PLAN_CHOICE)
        return bot->answers++ < MAX_ANSWERS && bot_choose(bot);
    if (plan->status != PLAN_READY)
        return false;
    int turn = bot->game->turn;
    bot->effort = effort_of(plan);
    if (plan->action.kind == ACTION_WORK) {
        int minutes = max_int(bot->game->content->recipes[plan->action.recipe].minutes, 1);
        plan->action.count =
            clamp_int(LONGEST_BATCH_MINUTES / minutes, 1, max_int(plan->action.count, 1));
    }
    plan->action.confirmed = plan->action.kind == ACTION_STEP;
    bool going = bot_walk(bot, &plan->route);
    Action action;
    for (int i = 0; going && plan_action_at(plan, i, &action); i++)
        going = bot_act(bot, action);
    return bot->game->turn != turn;
}

bool bot_pursue(Bot *bot, const Want *want)
{
    planner_plan(bot->planner, want, &bot->plan);
    return bot_follow(bot);
}

bool bot_run_errand(Bot *bot, Want *errand)
{
    if (!errand->goal.item)
        return false;
    if (bot_pursue(bot, errand)) {
        // A building is never in the pack, so its errand would never end.
        if (bot->plan.action.kind == ACTION_WORK &&
            bot->game->content->recipes[bot->plan.action.recipe].kind == RECIPE_BUILD)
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

static bool lay_in_food(Bot *bot)
{
    bot_keep_to_living(bot, true);
    bool acted = winter_plan_food(bot->planner, &bot->plan) && bot_follow(bot);
    bot_lift_bars(bot);
    return acted;
}

// Each thing is begun so many days before winter. What is quickly done and kills soonest comes
// first once its day has come.
static bool prepare_for_winter(Bot *bot)
{
    static const struct {
        bool (*plan)(Planner *planner, Plan *plan);
        int days;
    } steps[] = {{winter_plan_quarters, 16},
                 {winter_plan_fuel, 2},
                 {winter_plan_fences, 3},
                 {winter_plan_clothes, 13}};
    bot->planner->is_for_winter = true;
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (bot_fears_winter(bot, steps[i].days) && steps[i].plan(bot->planner, &bot->plan) &&
            bot_follow(bot))
            return true;
    return bot_fears_winter(bot, bot_lives_by_trade(bot) ? DAYS_TO_SHOP : DAYS_TO_STOCK) &&
           lay_in_food(bot);
}

static bool seek_ending(Bot *bot)
{
    Game *game = bot->game;
    if (bot->ending && !bot->options.ending && bot_dreads_winter_step(bot, bot->ending))
        bot->ending = 0;
    // A work whose winter step it could not reach this year is no likelier next year.
    if (game_winters(game) > bot->winters && bot->ending && !bot->options.ending &&
        !game->tuning.late_step_days &&
        milestone_state(game, bot->ending, MILESTONE_WINTER) == MILESTONE_OPEN) {
        bot->given_up[bot->ending] = INT32_MAX;
        bot->ending = 0;
    }
    bot->winters = game_winters(game);
    if (!bot->ending)
        bot->ending = bot_choose_ending(bot);
    if (!bot->ending)
        return false;
    if (game->goal.recipe != bot->ending) {
        bot_record_choice(bot, (Decision){.topic = TOPIC_COUNT});
        bot_act(bot, (Action){ACTION_PIN, .recipe = bot->ending});
    }
    milestones_plan(bot->planner, bot->ending, &bot->plan);
    if (bot_is_prudent(bot) && bot_follow(bot))
        return true;
    if (bot->plan.status == PLAN_IMPOSSIBLE && !bot->options.ending) {
        bot->given_up[bot->ending] = game->clock + MINUTES_PER_DAY;
        bot->ending = 0;
    }
    return false;
}

static bool recover(Bot *bot)
{
    // Some remedies are food.
    return !bot->options.ignores_food && bot_heal(bot);
}

static bool idle(Bot *bot)
{
    bool acted = bot_pass_time(bot);
    bot->effort = EFFORT_PASSING_TIME;
    return acted;
}

// Urges that need no plan come first, and spare the survey.
static bool decide(Bot *bot)
{
    static BotRule *const reflexes[] = {bot_learn,       bot_tame,           bot_defend,
                                        bot_eat,         bot_pack_food,      bot_collapse,
                                        bot_answer_here, bot_sell_cast_offs, bot_shoot_game};
    static BotRule *const urges[] = {bot_keep_warm,
                                     bot_forage,
                                     bot_sleep,
                                     bot_take_cover,
                                     recover,
                                     bot_earn,
                                     bot_seek_markets,
                                     prepare_for_winter,
                                     bot_visit_site,
                                     bot_outfit,
                                     bot_go_on_expedition,
                                     seek_ending,
                                     bot_spend_spare_time,
                                     idle};
    for (size_t i = 0; i < COUNT_OF(reflexes); i++)
        if (reflexes[i](bot))
            return true;
    bot->planner = planner_new(bot->game);
    bot->planner->never_hunts = bot->planner->never_guesses = true;
    for (int id = 1; id < MAX_ITEMS; id++)
        bot->planner->shunned[id] = bot->put_off[id] > bot->game->clock;
    bool acted = false;
    for (size_t i = 0; i < COUNT_OF(urges) && !acted; i++)
        acted = urges[i](bot);
    planner_free(bot->planner);
    return acted;
}

void bot_play(Game *game, const BotOptions *options, BotRecord *record)
{
    Bot *bot = xcalloc(1, sizeof *bot);
    bot->game = game;
    bot->options = *options;
    bot->ending = options->ending;
    bot->winters = game_winters(game);
    if (!bot->ending && game->content->recipes[game->goal.recipe].kind == RECIPE_ENDING)
        bot->ending = game->goal.recipe;
    int last_winter = game_winters(game) + MAX_WINTERS;
    for (int i = 0; i < MAX_STEPS && game->fate == FATE_ALIVE && game_winters(game) < last_winter;
         i++) {
        int turn = game->turn;
        Season season = game_season(game);
        bot->effort = EFFORT_EARNEST;
        if (!decide(bot))
            break;
        if (game->turn != turn) {
            bot->answers = 0;
            bot_record_step(bot, season);
        }
        if (options->watch)
            options->watch(game, &bot->plan);
    }
    if (record)
        *record = bot->record;
    plan_free(&bot->plan);
    free(bot);
}
