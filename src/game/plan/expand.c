// One recipe, backward: its buildings, tools, skills, inputs and ground.
#include "core/number.h"
#include "game/plan/planner.h"

// Bounds the backtracking; a sound plan takes a few hundred.
enum { MAX_EFFORT = 5000, CANDIDATES = 8 };

// Past the limit only the last task is kept, which is the goal's own.
PlanTask *expand_last(Planner *planner)
{
    return &planner->tasks[min_int(planner->ledger.task_count, MAX_TASKS) - 1];
}

PlanTask *expand_add(Planner *planner, PlanStep step)
{
    planner->ledger.task_count++;
    PlanTask *task = expand_last(planner);
    *task = (PlanTask){.step = step, .later = planner->later};
    return task;
}

bool expand_one_of(Planner *planner, const Choice *choice, const Cell *at)
{
    PlanLedger before = planner->ledger;
    unsigned tried = 0;
    for (int round = 0; round < choice->count; round++) {
        int best = -1;
        int least = NEVER;
        for (int i = 0; i < choice->count; i++) {
            ItemId item = choice->items[i];
            int cost = tried & 1U << i ? NEVER : estimate_items(planner, item, 1);
            if (cost < least) {
                best = i;
                least = cost;
            }
        }
        if (best < 0)
            break;
        tried |= 1U << best;
        if (expand_item(planner, choice->items[best], 1, at)) {
            planner->ledger.owned[choice->items[best]] = true;
            return true;
        }
        planner->ledger = before;
    }
    return false;
}

bool expand_unless_owned(Planner *planner, const Choice *choice)
{
    for (int i = 0; i < choice->count; i++)
        if (planner->ledger.owned[choice->items[i]])
            return true;
    return expand_one_of(planner, choice, NULL);
}

bool expand_building(Planner *planner, const Choice *group)
{
    Decision about = {TOPIC_BUILDING, .subject = group->items[0]};
    const Decision *answer = question_answer(planner, about);
    PlanLedger before = planner->ledger;
    if (answer && choice_has(group, answer->item) && expand_item(planner, answer->item, 1, NULL))
        return true;
    planner->ledger = before;
    if (question_is_assumed(planner, about))
        return false;
    bool was_later = planner->later;
    if (group->count > 1 && question_may_ask(planner, about)) {
        question_ask(planner, (PlanQuestion){.about = about, .slot = *group});
        planner->later = true;
    }
    bool possible = expand_one_of(planner, group, NULL);
    planner->later = was_later;
    return possible;
}

bool expand_need(Planner *planner, const Need *need)
{
    if (planner->game->tuning.free_needs || game_need_met(planner->game, need))
        return true;
    switch (need->kind) {
    case NEED_SKILL:
        return expand_level(planner, need->skill, need->amount);
    case NEED_BUILT:
        return expand_unless_owned(planner, &need->built);
    case NEED_TRUST:
        return expand_trust(planner, need->amount);
    case NEED_WINTERS:
        for (; planner->ledger.winters < need->amount; planner->ledger.winters++)
            expand_add(planner, (PlanStep){.kind = STEP_WINTER});
        planner->later = true;
        return true;
    case NEED_ORE:
    case NEED_OMEN:
    case NEED_NO_OMEN:
    case NEED_LORE:
        break;
    }
    return false;
}

static bool expand_needs(Planner *planner, const Recipe *recipe, NeedKind kind)
{
    for (int i = 0; i < recipe->need_count; i++)
        if (recipe->needs[i].kind == kind && !expand_need(planner, &recipe->needs[i]))
            return false;
    return true;
}

static bool expand_tools(Planner *planner, const Recipe *recipe, const Choice *rented)
{
    for (const Choice *slot = recipe->tools; slot < recipe->tools + recipe->tool_count; slot++)
        if (slot != rented && !choice_is_station(planner->content, slot) &&
            !expand_unless_owned(planner, slot))
            return false;
    return true;
}

static bool expand_inputs(Planner *planner, const Recipe *recipe, int times, bool those_that_spoil)
{
    for (int i = 0; i < recipe->inputs.count && !planner->game->tuning.free_materials; i++) {
        Amount input = recipe->inputs.items[i];
        bool spoils = game_keeps_hours(planner->game, input.item) > 0;
        if (spoils == those_that_spoil &&
            !expand_item(planner, input.item, input.count * times, NULL))
            return false;
    }
    return true;
}

// Practice comes after the work that is needed anyway, which teaches too, and what spoils last.
static bool expand_means(Planner *planner, const Recipe *recipe, PlanStep *step)
{
    if (planner->game->tuning.free_tools)
        return recipe->kind != RECIPE_TEND || expand_unless_owned(planner, &recipe->tools[0]);
    const Choice *rented = expand_renting(planner, recipe, step);
    return expand_needs(planner, recipe, NEED_ORE) && expand_tools(planner, recipe, rented) &&
           expand_needs(planner, recipe, NEED_BUILT) &&
           (rented || expand_stations(planner, recipe)) && expand_spare_station(planner, recipe) &&
           expand_needs(planner, recipe, NEED_TRUST) &&
           expand_inputs(planner, recipe, step->count, false) &&
           expand_needs(planner, recipe, NEED_SKILL) &&
           expand_needs(planner, recipe, NEED_WINTERS) &&
           expand_inputs(planner, recipe, step->count, true) &&
           (rented || expand_nearer_station(planner, recipe));
}

static bool expand_home(Planner *planner, const Recipe *recipe)
{
    Decision about = {.topic = TOPIC_HOME};
    if (planner->ledger.has_home || !home_takes(planner->content, recipe))
        return true;
    if (question_may_ask(planner, about))
        question_ask(planner, (PlanQuestion){.about = about});
    planner->ledger.has_home = true;
    return !planner->never_asks;
}

bool expand_recipe(Planner *planner, RecipeId id, int times, const Cell *at)
{
    const Recipe *recipe = &planner->content->recipes[id];
    if (++planner->effort > MAX_EFFORT || planner->hopeless[id] || planner->barred[id])
        return false;
    PlanStep step = {.kind = STEP_WORK, .recipe = id, .count = times};
    if (planner->practice)
        step = (PlanStep){STEP_PRACTISE, id, .count = times, .skill = *planner->practice};
    bool was_later = planner->later;
    bool possible = expand_home(planner, recipe) && expand_means(planner, recipe, &step);
    bool is_later = planner->later;
    planner->later = was_later;
    if (!possible || (!at && !expand_ground(planner, id)))
        return false;
    PlanTask *task = expand_add(planner, step);
    task->later = is_later;
    if (at) {
        task->pinned = true;
        task->at = *at;
    }
    if (recipe->kind == RECIPE_TEND)
        expand_add(planner, (PlanStep){.kind = STEP_COLLECT, .recipe = id, .count = 1});
    for (int i = 0; i < recipe->outputs.count; i++) {
        Amount output = recipe->outputs.items[i];
        int16_t *spare = &planner->ledger.spare[output.item];
        int yield = output.count + planner->extra_yields[output.item];
        *spare = (int16_t)min_int(*spare + yield * times, INT16_MAX);
        planner->ledger.owned[output.item] = planner->ledger.raised[output.item] = true;
    }
    return true;
}

bool expand_cheapest(Planner *planner, int costs[MAX_RECIPES], const int *times)
{
    PlanLedger before = planner->ledger;
    for (int round = 0; round < CANDIDATES; round++) {
        RecipeId best = 0;
        for (int id = 1; id < planner->content->recipe_count; id++)
            best = costs[id] < costs[best] ? id : best;
        if (!best)
            break;
        if (expand_recipe(planner, best, times ? times[best] : 1, NULL))
            return true;
        planner->ledger = before;
        costs[best] = NEVER;
    }
    return false;
}
