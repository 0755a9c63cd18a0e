// Makes a plan: expands the want, and finds the task to begin with.
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "game/plan/winter.h"

enum { MAX_ATTEMPTS = 48, DAYS_TO_PREPARE = 6 };

Planner *planner_new_for(const Game *game, Mover mover)
{
    Planner *planner = xcalloc(1, sizeof *planner);
    planner->game = game;
    planner->content = game->content;
    planner->mover = mover;
    planner->is_stale = true;
    survey_take(planner);
    return planner;
}

Planner *planner_new(const Game *game)
{
    return planner_new_for(game, game_careful_mover(game));
}

void planner_free(Planner *planner)
{
    free(planner->walks);
    free(planner->caches);
    free(planner);
}

void planner_refresh(Planner *planner)
{
    if (planner->is_stale)
        estimate_all(planner);
    planner->is_stale = false;
    planner->ledger = planner->start;
    planner->effort = 0;
    planner->later = false;
}

void plan_clear(Plan *plan, Goal goal, PlanStatus status)
{
    *plan = (Plan){.goal = goal, .status = status, .route = {.steps = plan->route.steps}};
}

void plan_add_step(Plan *plan, PlanStep step)
{
    plan->more = plan->step_count == PLAN_MAX_STEPS;
    if (!plan->more)
        plan->steps[plan->step_count++] = step;
}

// The last task of a want for items has them brought, if they are not where they should be.
static bool expand_goods(Planner *planner, const Want *want)
{
    const Game *game = planner->game;
    ItemId item = want->goal.item;
    int count = max_int(want->goal.count, 1);
    if (!expand_item(planner, item, count, want->pinned ? &want->at : NULL))
        return false;
    if (planner->content->items[item].building)
        return true;
    if (want->at_home && planner->has_home) {
        if (game_at_hand_from(game, item, planner->home) < count)
            expand_add(planner, (PlanStep){STEP_STORE, .item = item, .count = count});
    } else if (!game_goal_is_met(game, want->goal) && planner->owned[item] >= count) {
        expand_add(planner, (PlanStep){STEP_FETCH, .item = item, .count = count});
    }
    return true;
}

static bool expand_want(Planner *planner, const Want *want)
{
    planner_refresh(planner);
    switch (want->kind) {
    case WANT_MILESTONE:
        return expand_milestone(planner, want->goal.recipe, want->milestone);
    case WANT_VISIT:
        return expand_visit(planner, want->at);
    case WANT_LEVEL:
        return expand_level(planner, want->skill,
                            min_int(planner->game->levels[want->skill] + 1, MAX_LEVEL));
    case WANT_REQUEST:
        return expand_request(planner, want->village);
    case WANT_VILLAGE:
        return expand_search(planner, 0);
    case WANT_BUILDING:
        return expand_building(planner, &want->group);
    case WANT_GOAL:
        break;
    }
    if (want->goal.item)
        return expand_goods(planner, want);
    return expand_recipe(planner, want->goal.recipe, 1, want->pinned ? &want->at : NULL);
}

static bool is_lasting_work(const Planner *planner, const PlanTask *task)
{
    const Recipe *recipe = &planner->content->recipes[task->step.recipe];
    return task->step.kind == STEP_WORK && !task->later &&
           (recipe->kind == RECIPE_GATHER || recipe->kind == RECIPE_CRAFT) &&
           recipe->outputs.count > 0 &&
           !game_keeps_hours(planner->game, recipe->outputs.items[0].item);
}

static bool can_merge(const Planner *planner, const PlanTask *a, const PlanTask *b)
{
    if (a->step.kind != b->step.kind || a->step.recipe != b->step.recipe || a->later != b->later)
        return false;
    return a->step.kind == STEP_SEARCH ||
           (is_lasting_work(planner, a) && is_lasting_work(planner, b) &&
            planner->content->recipes[a->step.recipe].kind == RECIPE_GATHER);
}

// Gathering that the plan calls for in several places is done in one trip.
static void merge_tasks(Planner *planner)
{
    int count = 0;
    for (int i = 0; i < min_int(planner->ledger.task_count, MAX_TASKS); i++) {
        int same = 0;
        while (same < count && !can_merge(planner, &planner->tasks[same], &planner->tasks[i]))
            same++;
        if (same < count)
            planner->tasks[same].step.count += planner->tasks[i].step.count;
        else
            planner->tasks[count++] = planner->tasks[i];
    }
    planner->ledger.task_count = count;
}

static void move_to_front(Planner *planner, int index)
{
    PlanTask task = planner->tasks[index];
    memmove(&planner->tasks[1], &planner->tasks[0], (size_t)index * sizeof task);
    planner->tasks[0] = task;
}

// What can be gathered on the spot, and carried, comes before a walk.
static void prefer_what_is_here(Planner *planner, Plan *plan)
{
    const Game *game = planner->game;
    if (plan->route.count == 0 || 2 * game_load_carried(game) > game_load_limit(game))
        return;
    for (int i = 1; i < min_int(planner->ledger.task_count, PLAN_MAX_STEPS); i++) {
        const PlanTask *task = &planner->tasks[i];
        if (!is_lasting_work(planner, task) ||
            planner->content->recipes[task->step.recipe].kind != RECIPE_GATHER)
            continue;
        Action action = {ACTION_WORK, .recipe = task->step.recipe};
        Check check;
        if (game_check(game, &action, &check) && !check.gold && !check.warning) {
            plan_clear(plan, plan->goal, PLAN_READY);
            plan->action = action;
            plan->action.count =
                min_int(task->step.count, game_harvests_in_reach(game, action.recipe, game->at));
            move_to_front(planner, i);
            return;
        }
    }
}

// A route has shown the survey to be too hopeful. False if that teaches nothing new.
static bool learn_from(Planner *planner, const PlanStep *step)
{
    if (step->kind == STEP_SEARCH) {
        if (planner->walled_in)
            return false;
        access_learn_walled_in(planner);
    } else {
        if (planner->unfound[step->recipe])
            return false;
        planner->unfound[step->recipe] = true;
        planner->walk[step->recipe] += MINUTES_PER_DAY / 4;
    }
    planner->is_stale = true;
    return true;
}

// False if there turns out to be nothing to choose between, and the plan must be made again.
static bool put_question(Planner *planner, const Want *want, PlanQuestion question, Plan *plan)
{
    question_list_options(planner, &question, plan);
    const Decision *only = &plan->options[0].answer;
    if (plan->option_count > 1 || (plan->option_count == 1 && way_needs_consent(only->way))) {
        plan->status = PLAN_CHOICE;
        plan_add_step(plan, (PlanStep){.kind = STEP_CHOOSE, .question = question});
        // The trials have overwritten the tasks.
        expand_want(planner, want);
        merge_tasks(planner);
        return true;
    }
    if (plan->option_count == 1 && only->topic == TOPIC_HOME) {
        planner->has_home = planner->start.has_home = true;
        planner->home = only->at;
    }
    question_assume(planner, plan->option_count ? *only : question.about);
    return false;
}

// False if the plan must be made again.
static bool choose_first(Planner *planner, const Want *want, Plan *plan)
{
    for (int i = 0; i < planner->ledger.task_count; i++) {
        const PlanTask *task = &planner->tasks[i];
        plan_clear(plan, want->goal, PLAN_READY);
        if (task->step.kind == STEP_CHOOSE && !task->later)
            return put_question(planner, want, task->step.question, plan);
        TaskStart start = begin_task(planner, task, plan);
        if (start == BEGIN_NO_WAY && learn_from(planner, &task->step))
            return false;
        if (start == BEGIN_READY) {
            move_to_front(planner, i);
            if (plan->step_count == 0)
                prefer_what_is_here(planner, plan);
            return true;
        }
    }
    plan_clear(plan, want->goal, PLAN_WAITING);
    return true;
}

static void sleep_if_spent(const Planner *planner, Plan *plan)
{
    Check check;
    if (plan->route.count > 0 || game_check(planner->game, &plan->action, &check))
        return;
    for (int i = 0; i < check.count; i++) {
        if (check.reasons[i].kind == REASON_ENERGY) {
            plan_clear(plan, plan->goal, PLAN_READY);
            plan_add_step(plan, (PlanStep){.kind = STEP_SLEEP});
            plan->action = (Action){.kind = ACTION_SLEEP};
        }
    }
}

// A route takes a boat in hand for granted, but the boat stays where the player first lands.
static void stop_where_boat_stays(const Planner *planner, Plan *plan)
{
    const World *world = &planner->game->world;
    int landing = -1;
    bool was_afloat = move_is_afloat(&planner->mover, world_hex(world, planner->game->at));
    for (int i = 0;
         i < plan->route.count || (i == plan->route.count && plan->action.kind == ACTION_STEP);
         i++) {
        const Hex *hex =
            world_hex(world, i < plan->route.count ? plan->route.steps[i] : plan->action.at);
        bool is_afloat = move_is_afloat(&planner->mover, hex);
        if (is_afloat && !was_afloat && landing >= 0 && !(hex->flags & HEX_BOAT)) {
            plan->action = (Action){ACTION_STEP, .aimed = true, .at = plan->route.steps[landing]};
            plan->route.count = landing;
            plan->drops.count = 0;
            return;
        }
        landing = was_afloat && !is_afloat ? i : landing;
        was_afloat = is_afloat;
    }
}

static bool settle(Planner *planner, const Want *want, Plan *plan)
{
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        if (expand_want(planner, want)) {
            merge_tasks(planner);
            if (choose_first(planner, want, plan))
                return true;
        } else if (!planner->is_stale) {
            break;
        }
    }
    return false;
}

// A question is listed once, and a trip for the goal's own items stands in for the task of it.
static bool is_listed(const Plan *plan, const PlanStep *step)
{
    for (const PlanStep *it = plan->steps; it < plan->steps + plan->step_count; it++) {
        if (step->kind == STEP_FETCH && it->item == step->item &&
            (it->kind == STEP_FETCH || it->kind == STEP_HAUL))
            return true;
        if (step->kind == STEP_CHOOSE && it->kind == STEP_CHOOSE &&
            decision_same_question(&it->question.about, &step->question.about))
            return true;
    }
    return false;
}

void planner_plan(Planner *planner, const Want *want, Plan *plan)
{
    int assumed = planner->assumed_count;
    bool is_possible = settle(planner, want, plan);
    planner->assumed_count = assumed;
    if (!is_possible) {
        plan_clear(plan, want->goal, PLAN_IMPOSSIBLE);
        planner_refresh(planner);
        if (want->goal.item || want->goal.recipe)
            obstacle_explain(planner, want->goal, plan);
        return;
    }
    if (plan->status == PLAN_READY) {
        stop_where_boat_stays(planner, plan);
        sleep_if_spent(planner, plan);
    }
    for (int i = 0; i < planner->ledger.task_count && !plan->more; i++)
        if (!is_listed(plan, &planner->tasks[i].step))
            plan_add_step(plan, planner->tasks[i].step);
    if (plan->step_count == 0)
        plan->status = PLAN_DONE;
    else if (plan->status == PLAN_WAITING)
        obstacle_explain_wait(planner, plan);
}

// No ending is reached by dying first: when one waits for spring, or winter is close, the way to
// it is to be ready for the winter.
static bool winter_comes_first(const Game *game, const Plan *plan)
{
    int days = game_days_to_winter(game);
    if (plan->status == PLAN_IMPOSSIBLE || game->tuning.free_materials)
        return false;
    if (plan->status == PLAN_WAITING && plan->steps[0].kind == STEP_WINTER)
        return true;
    return days > 0 && days <= DAYS_TO_PREPARE &&
           (plan->action.kind != ACTION_WORK || plan->action.recipe != plan->goal.recipe);
}

static void prepare_for_winter(Planner *planner, Plan *plan)
{
    Plan ready = {0};
    if (!winter_plan(planner, &ready)) {
        plan_free(&ready);
        return;
    }
    for (int i = 0; i < ready.step_count; i++)
        ready.steps[i].for_winter = true;
    ready.goal = plan->goal;
    plan_free(plan);
    *plan = ready;
}

void plan_make(const Game *game, Goal goal, Plan *plan)
{
    plan_clear(plan, goal, PLAN_DONE);
    if (game_goal_is_met(game, goal))
        return;
    Planner *planner = planner_new(game);
    planner->is_for_winter = goal.is_winter;
    if (goal.is_winter) {
        if (!winter_plan(planner, plan))
            plan_clear(plan, goal, PLAN_DONE);
    } else if (game->content->recipes[goal.recipe].kind == RECIPE_ENDING) {
        milestones_plan(planner, goal.recipe, plan);
        if (winter_comes_first(game, plan))
            prepare_for_winter(planner, plan);
    } else {
        planner_plan(planner, &(Want){.goal = goal}, plan);
    }
    plan->goal = goal;
    planner_free(planner);
}

bool plan_action_at(const Plan *plan, int index, Action *action)
{
    *action = plan->action;
    if (index < plan->drops.count) {
        Amount drop = plan->drops.items[index];
        *action = (Action){ACTION_DROP, .item = drop.item, .count = drop.count};
    }
    return index <= plan->drops.count;
}

void plan_free(Plan *plan)
{
    route_free(&plan->route);
    *plan = (Plan){0};
}
