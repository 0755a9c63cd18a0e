// Makes a plan: expands the want, and finds the task to begin with.
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "game/plan/provisions.h"

enum { MAX_ATTEMPTS = 48, WEIGHT_TO_SPARE = 10 * WEIGHT_UNIT, DAYS_TO_PREPARE = 5 };

Planner *planner_new(const Game *game)
{
    Planner *planner = xcalloc(1, sizeof *planner);
    planner->game = game;
    planner->content = game->content;
    planner->mover = game_careful_mover(game);
    planner->is_stale = true;
    survey_take(planner);
    return planner;
}

void planner_refresh(Planner *planner)
{
    if (planner->is_stale)
        estimate_all(planner);
    planner->is_stale = false;
    planner->ledger = planner->start;
}

static bool expand_want(Planner *planner, const Want *want)
{
    planner_refresh(planner);
    planner->effort = 0;
    planner->later = false;
    const Cell *at = want->pinned ? &want->at : NULL;
    return want->goal.item ? expand_item(planner, want->goal.item, want->count, at)
                           : expand_recipe(planner, want->goal.recipe, 1, STEP_WORK, at);
}

static bool is_lasting_work(const Planner *planner, const PlanTask *task)
{
    const Recipe *recipe = &planner->content->recipes[task->step.recipe];
    return task->step.kind == STEP_WORK && !task->later &&
           (recipe->kind == RECIPE_GATHER || recipe->kind == RECIPE_CRAFT) &&
           recipe->outputs.count > 0 &&
           !planner->content->items[recipe->outputs.items[0].item].keeps_hours;
}

static bool can_merge(const Planner *planner, const PlanTask *a, const PlanTask *b)
{
    if (a->step.kind != b->step.kind || a->step.recipe != b->step.recipe)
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

// What can be gathered on the spot comes before a walk.
static void prefer_what_is_here(Planner *planner, Plan *plan)
{
    const Game *game = planner->game;
    if (plan->route.count == 0 || game_load_carried(game) + WEIGHT_TO_SPARE > game_load_limit(game))
        return;
    for (int i = 1; i < min_int(planner->ledger.task_count, PLAN_MAX_STEPS); i++) {
        const PlanTask *task = &planner->tasks[i];
        if (!is_lasting_work(planner, task) ||
            planner->content->recipes[task->step.recipe].kind != RECIPE_GATHER)
            continue;
        Action action = {ACTION_WORK, .recipe = task->step.recipe};
        Check check;
        if (game_check(game, &action, &check) && !check.gold && !check.warning) {
            task_begin(planner, task, plan);
            move_to_front(planner, i);
            return;
        }
    }
}

// A route has shown the survey to be too hopeful. False if that teaches nothing new.
static bool learn_from(Planner *planner, const PlanStep *step)
{
    if (step->kind == STEP_FETCH) {
        planner->start.stored[step->item] = 0;
    } else if (step->kind == STEP_SEARCH) {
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

// False if the plan must be made again.
static bool choose_first(Planner *planner, Plan *plan)
{
    plan->status = PLAN_WAITING;
    for (int i = 0; i < planner->ledger.task_count; i++) {
        // Nothing is fetched for work that may be held up as well.
        if (i > 0 && planner->tasks[i].step.kind == STEP_FETCH)
            continue;
        TaskStart beginning = task_begin(planner, &planner->tasks[i], plan);
        if (beginning == BEGIN_NO_WAY && learn_from(planner, &planner->tasks[i].step))
            return false;
        if (beginning == BEGIN_READY) {
            plan->status = PLAN_READY;
            move_to_front(planner, i);
            prefer_what_is_here(planner, plan);
            return true;
        }
    }
    plan->route.count = 0;
    return true;
}

// Sleep, or room in the pack, if the action at hand is refused for want of it.
static void clear_the_way(const Planner *planner, Plan *plan)
{
    Check check;
    if (game_check(planner->game, &plan->action, &check))
        return;
    for (int i = 0; i < check.count; i++) {
        if (check.reasons[i].kind == REASON_ENERGY && plan->route.count == 0) {
            plan->steps[plan->step_count++] = (PlanStep){.kind = STEP_SLEEP};
            plan->action = (Action){.kind = ACTION_SLEEP};
            return;
        }
        if (check.reasons[i].kind == REASON_PACK_FULL) {
            room_make(planner, plan);
            return;
        }
    }
}

static bool settle(Planner *planner, const Want *want, Plan *plan)
{
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        if (expand_want(planner, want)) {
            merge_tasks(planner);
            if (choose_first(planner, plan))
                return true;
        } else if (!planner->is_stale) {
            break;
        }
    }
    return false;
}

void planner_plan(Planner *planner, const Want *want, Plan *plan)
{
    *plan = (Plan){.goal = want->goal, .route = {.steps = plan->route.steps}};
    if (!settle(planner, want, plan)) {
        plan->status = PLAN_IMPOSSIBLE;
        plan->route.count = 0;
        planner_refresh(planner);
        obstacle_explain(planner, want->goal, plan);
        return;
    }
    if (plan->status == PLAN_READY)
        clear_the_way(planner, plan);
    for (int i = 0; i < planner->ledger.task_count && !plan->more; i++) {
        plan->more = plan->step_count == PLAN_MAX_STEPS;
        if (!plan->more)
            plan->steps[plan->step_count++] = planner->tasks[i].step;
    }
    if (plan->step_count == 0)
        plan->status = PLAN_DONE;
    else if (plan->status == PLAN_WAITING)
        obstacle_explain_wait(planner, plan);
}

static bool is_met(const Game *game, Goal goal)
{
    if (goal.item)
        return game->content->items[goal.item].building ? game->built[goal.item]
                                                        : pack_count(&game->pack, goal.item) > 0;
    return !goal.recipe || (game->fate == FATE_WON && game->ending == goal.recipe);
}

// No ending is reached by dying first: when one waits for spring, or winter is close, the way to
// it is to be ready for the winter.
static bool winter_comes_first(const Game *game, const Plan *plan)
{
    int days = game_days_to_winter(game);
    if (plan->status == PLAN_WAITING && plan->steps[0].kind == STEP_WINTER)
        return true;
    return plan->status != PLAN_IMPOSSIBLE && !game->free_mode && days > 0 &&
           days <= DAYS_TO_PREPARE &&
           game->content->recipes[plan->goal.recipe].kind == RECIPE_ENDING &&
           (plan->action.kind != ACTION_WORK || plan->action.recipe != plan->goal.recipe);
}

static void prepare_for_winter(Planner *planner, Plan *plan)
{
    Plan ready = {0};
    for (int i = 0; i < WINTER_PROVISIONS && ready.status != PLAN_READY; i++) {
        Want want = provision_winter_steps[i](planner);
        if (want.goal.item)
            planner_plan(planner, &want, &ready);
    }
    if (ready.status != PLAN_READY) {
        plan_free(&ready);
        return;
    }
    for (int i = 0; i < ready.step_count; i++)
        ready.steps[i].for_winter = true;
    int kept = min_int(plan->step_count, PLAN_MAX_STEPS - ready.step_count);
    memcpy(&ready.steps[ready.step_count], plan->steps, (size_t)kept * sizeof(PlanStep));
    ready.step_count += kept;
    ready.more |= plan->more || kept < plan->step_count;
    ready.goal = plan->goal;
    plan_free(plan);
    *plan = ready;
}

void plan_make(const Game *game, Goal goal, Plan *plan)
{
    if (is_met(game, goal)) {
        *plan = (Plan){.goal = goal, .status = PLAN_DONE, .route = {.steps = plan->route.steps}};
        return;
    }
    Planner *planner = planner_new(game);
    planner_plan(planner, &(Want){.goal = goal, .count = 1}, plan);
    if (winter_comes_first(game, plan))
        prepare_for_winter(planner, plan);
    free(planner);
}

void plan_free(Plan *plan)
{
    route_free(&plan->route);
    *plan = (Plan){0};
}
