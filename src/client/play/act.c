// Doing things in the game: single actions, needs, and the pinned goal's next step.
#include "client/play/act.h"

#include "client/play/dialog.h"
#include "client/play/journey.h"
#include "game/rules/describe.h"

enum {
    REPLAN_STEPS = 8,
    MOST_TRIES = 4,
    REST_HOURS = 4,
    THAWED = 60,
    LONGEST_WARMING_HOURS = 6,
    FAR_MEAL_HOURS = 4,
    LONGEST_WAIT_HOURS = 18
};

const Look *act_goal_look(const Content *content, Goal goal)
{
    static const Look winter = {
        .id = "winter",
        .name = "ready for winter",
        .glyph = "∗",
        .ascii = '*',
        .colour = 0x8fd0f0,
        .text = "Food that keeps, walls, a fire, a coat, a woodpile and fences."};
    if (goal.is_winter)
        return &winter;
    if (goal.item)
        return &content->items[goal.item].look;
    return goal.recipe ? &content->recipes[goal.recipe].look : NULL;
}

bool act_is_possible(const Game *game, Action action)
{
    Check check;
    return game_check(game, &action, &check);
}

void act_replan(App *app)
{
    if (act_goal_look(app->content, app->game->goal) && app->game->fate == FATE_ALIVE)
        plan_make(app->game, app->game->goal, &app->plan);
    else
        app->plan.status = PLAN_DONE;
    app->plan_stale = false;
    app->steps_since_plan = 0;
}

void act_centre(App *app)
{
    Scene scene = game_scene(app->scenery, app->game);
    view_centre(app->view, &scene, app->game->at);
}

static bool confirm(App *app, const Check *check)
{
    const Creature *creature = game_creature_at(app->game, check->at);
    Buffer *question = app_text(app);
    if (creature && creature->mood != MOOD_TAME) {
        describe_odds(app->game, creature, question);
        buffer_append_text(question, " ");
    }
    buffer_append_text(question, check->warning);
    return dialog_confirm(app, "Are you sure?", buffer_text(question));
}

bool act_do(App *app, Action action)
{
    Game *game = app->game;
    if (game->fate != FATE_ALIVE)
        return false;
    int news = game->log.news;
    ActResult result = game_act(game, &action);
    if (result == ACT_UNCONFIRMED) {
        Check check;
        game_check(game, &action, &check);
        if (!confirm(app, &check))
            return false;
        action.confirmed = true;
        result = game_act(game, &action);
    }
    app->unsaved = true;
    trail_note(&app->slot->trail, game);
    chase_note(&app->chase, game);
    app->unseen_alarm |= result == ACT_INTERRUPTED;
    if (result == ACT_REFUSED)
        return false;
    // Mere walking seldom changes what to do next, and planning is the dearest part of a turn.
    app->plan_stale |= action.kind != ACTION_STEP || game->log.news != news ||
                       ++app->steps_since_plan >= REPLAN_STEPS;
    if (action.kind == ACTION_WORK || action.kind == ACTION_REST)
        app->last_work =
            (Action){.kind = action.kind, .recipe = action.recipe, .count = action.count};
    app->following = true;
    return result == ACT_DONE && game->fate == FATE_ALIVE;
}

// True if the step itself is still to do: this arrived to find that it needs something first.
static bool follow(App *app, Plan *plan)
{
    // Drawing may plan again on the way, so this journey keeps a plan of its own.
    Plan own = *plan;
    plan->route = (Route){0};
    bool going = journey_walk(app, &own.route), unfinished = false;
    Action action;
    for (int i = 0; going && plan_action_at(&own, i, &action); i++) {
        unfinished = own.route.count > 0 && !act_is_possible(app->game, action);
        going = !unfinished && act_do(app, action);
    }
    plan_free(&own);
    app->plan_stale = true;
    return unfinished;
}

// Hunger can wait, so a far-off meal is asked about before it takes the player from their work.
static bool accepts_walk(App *app, Vital vital, const Route *route)
{
    if (vital != VITAL_FOOD || route->count == 0 || route->cost < FAR_MEAL_HOURS * MINUTES_PER_HOUR)
        return true;
    Buffer *question = app_text(app);
    buffer_append_text(question, "The quickest food that you know of is a walk of ");
    describe_minutes(route->cost, question);
    buffer_append_text(question, ". Go?");
    return dialog_confirm(app, "Are you sure?", buffer_text(question));
}

bool act_seek_relief(App *app, Vital vital)
{
    Plan plan = {0};
    int tries = 0, turn = app->game->turn;
    do
        plan_relief(app->game, vital, &plan);
    while (plan.status == PLAN_READY && accepts_walk(app, vital, &plan.route) &&
           follow(app, &plan) && ++tries < MOST_TRIES);
    bool is_choice = plan.status == PLAN_CHOICE;
    if (plan.status != PLAN_READY && !is_choice && vital != VITAL_ENERGY)
        app_notice(app, "You know of no way to %s from here.",
                   vital == VITAL_FOOD ? "find food" : "get warmer");
    if (!is_choice && app->game->turn == turn && vital != VITAL_ENERGY)
        app->helpless_day[vital] = game_day(app->game);
    plan_free(&plan);
    return !is_choice;
}

bool act_should_find_food(const App *app)
{
    const Game *game = app->game;
    Tone hunger = vital_tone(game, VITAL_FOOD);
    if (hunger < TONE_WARNING || game_has_spare_food(game))
        return false;
    bool can_wait = hunger == TONE_WARNING && app->helpless_day[VITAL_FOOD] != game_day(game);
    return can_wait || !act_is_possible(game, (Action){.kind = ACTION_EAT});
}

bool act_has_free_bed(const Game *game)
{
    return plan_bed_price(game) == 0 && game_perk(game, PERK_SHELTER) <= 0;
}

static bool accepts_bed(App *app)
{
    const Game *game = app->game;
    bool freezes_in = game_days_to_winter(game) == 1 &&
                      !move_has_footing(world_hex(&game->world, game->at), false);
    return !freezes_in ||
           dialog_confirm(
               app, "Are you sure?",
               "The water freezes at midnight, and you would wake on thin ice. Sleep afloat?");
}

void act_sleep(App *app)
{
    const Game *game = app->game;
    Action sleep = {.kind = ACTION_SLEEP};
    bool is_sleepy = act_is_possible(game, sleep);
    if (is_sleepy && act_has_free_bed(game))
        act_do(app, (Action){.kind = ACTION_LODGE});
    else if (is_sleepy && plan_leads_home(game))
        act_seek_relief(app, VITAL_ENERGY);
    else if (!is_sleepy || accepts_bed(app))
        act_do(app, sleep);
}

bool act_is_warming_up(const Game *game)
{
    return game_vital(game, VITAL_WARMTH) < THAWED &&
           game_felt_temperature(game) >= game->tuning.comfort;
}

void act_rest(App *app)
{
    int hours = 0;
    while (act_do(app, (Action){.kind = ACTION_REST, .count = 1}) && act_is_warming_up(app->game) &&
           ++hours < LONGEST_WARMING_HOURS)
        continue;
}

// Through the night or until it comes, unless something calls for attention first.
static void pass_time(App *app)
{
    const Game *game = app->game;
    if (plan_leads_home(game)) {
        act_seek_relief(app, VITAL_ENERGY);
        return;
    }
    for (int hours = 0; hours < LONGEST_WAIT_HOURS && app->plan.status == PLAN_WAITING;
         hours += REST_HOURS) {
        if (game_daylight(game) == LIGHT_DUSK || game_daylight(game) == LIGHT_NIGHT) {
            act_sleep(app);
            return;
        }
        if (!act_do(app, (Action){.kind = ACTION_REST, .count = REST_HOURS}))
            return;
        act_replan(app);
    }
}

// A search is one key, as exploring is: it goes on until it ends or there is news.
static void search(App *app)
{
    const Game *game = app->game;
    int first_step = game->steps, news = game->log.news, before;
    RecipeId sought = app->plan.steps[0].recipe;
    do {
        before = game->steps;
        follow(app, &app->plan);
        act_replan(app);
    } while (game->steps > before && game->steps - first_step < JOURNEY_EXPLORE_STEPS &&
             game->log.news == news && app->plan.status == PLAN_READY &&
             app->plan.steps[0].kind == STEP_SEARCH && app->plan.steps[0].recipe == sought &&
             app->plan.action.kind == ACTION_STEP && journey_keep_pace(app));
}

// All that is to be fetched from one place is one key.
static void fetch(App *app)
{
    int news = app->game->log.news;
    for (int kinds = 0; kinds < MAX_AMOUNTS; kinds++) {
        int turn = app->game->turn;
        follow(app, &app->plan);
        act_replan(app);
        const Plan *next = &app->plan;
        bool is_more_here = next->status == PLAN_READY && next->steps[0].kind == STEP_FETCH &&
                            next->route.count == 0 && next->drops.count == 0;
        if (!is_more_here || app->game->turn == turn || app->game->log.news != news)
            return;
    }
}

// Asked once for each need that turns grave, so that a held key cannot work the player to death.
static bool goes_on_in_need(App *app)
{
    for (Vital vital = VITAL_FOOD; vital < VITAL_COUNT; vital++) {
        bool is_grave = vital_tone(app->game, vital) == TONE_DANGER;
        if (is_grave && !app->braves[vital]) {
            Buffer *question = app_text(app);
            buffer_printf(question, "You are %s. Go on with your goal all the same?",
                          vital_word(app->game, vital));
            if (!dialog_confirm(app, "Are you sure?", buffer_text(question)))
                return false;
        }
        app->braves[vital] = is_grave;
    }
    return true;
}

bool act_pursue_goal(App *app)
{
    // This key is often held down, and must not spend the turn in which a beast gives warning.
    if (game_threat(app->game)) {
        app_notice(app, "Not with the %s after you.",
                   app->content->species[game_threat(app->game)->species].look.name);
        return true;
    }
    if (!goes_on_in_need(app))
        return true;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        if (app->plan_stale || app->steps_since_plan > 0)
            act_replan(app);
        if (app->plan.status != PLAN_READY)
            break;
        if (app->plan.steps[0].kind == STEP_SEARCH && app->plan.action.kind == ACTION_STEP) {
            search(app);
            return true;
        }
        if (app->plan.steps[0].kind == STEP_FETCH) {
            fetch(app);
            return true;
        }
        if (!follow(app, &app->plan))
            return true;
    }
    if (app->plan.status != PLAN_WAITING)
        return app->plan.status == PLAN_READY;
    pass_time(app);
    return true;
}

void act_pin(App *app, Goal goal)
{
    act_do(app, (Action){.kind = ACTION_PIN,
                         .item = goal.item,
                         .count = goal.count,
                         .recipe = goal.recipe,
                         .for_winter = goal.is_winter});
}

void act_quit(App *app)
{
    if (app_save(app) || dialog_confirm(app, "Not saved",
                                        "The latest turns could not be saved. Quit and lose them?"))
        app->leaving = true;
}
