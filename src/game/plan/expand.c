// One recipe, backward: its buildings, tools, skills, inputs and ground.
#include "core/number.h"
#include "game/plan/planner.h"

// Bounds the backtracking; a sound plan takes a few hundred.
enum { MAX_EFFORT = 5000 };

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

static bool expand_need(Planner *planner, const Need *need)
{
    if (game_need_met(planner->game, need))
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

static bool is_stored(const PlanLedger *ledger, const Choice *slot)
{
    for (int i = 0; i < slot->count; i++)
        if (ledger->stored[slot->items[i]] > 0)
            return true;
    return false;
}

static bool expand_tools(Planner *planner, const Recipe *recipe, bool stored_too)
{
    for (int i = 0; i < recipe->tool_count; i++) {
        const Choice *slot = &recipe->tools[i];
        if (!choice_is_station(planner->content, slot) &&
            (stored_too || !is_stored(&planner->ledger, slot)) &&
            !expand_unless_owned(planner, slot))
            return false;
    }
    return true;
}

// A bit for each input that is left to the last moment: what spoils, and what lies in a store,
// where it may have been put to make room for the work in between.
static unsigned late_inputs(const Planner *planner, const Recipe *recipe, int times)
{
    const PlanLedger *ledger = &planner->ledger;
    unsigned late = 0;
    for (int i = 0; i < recipe->inputs.count; i++) {
        Amount input = recipe->inputs.items[i];
        int missing = input.count * times - ledger->spare[input.item];
        if (planner->content->items[input.item].keeps_hours ||
            (missing > 0 && ledger->stored[input.item] >= missing))
            late |= 1U << i;
    }
    return late;
}

static bool expand_inputs(Planner *planner, const Recipe *recipe, int times, unsigned which)
{
    for (int i = 0; i < recipe->inputs.count; i++) {
        Amount input = recipe->inputs.items[i];
        if ((which & 1U << i) && !expand_item(planner, input.item, input.count * times, NULL))
            return false;
    }
    return true;
}

// Practice comes after the work that is needed anyway, which teaches too.
static bool expand_means(Planner *planner, const Recipe *recipe, int times)
{
    if (planner->game->free_mode)
        return recipe->kind != RECIPE_TEND || expand_unless_owned(planner, &recipe->tools[0]);
    if (!expand_needs(planner, recipe, NEED_ORE) || !expand_tools(planner, recipe, false) ||
        !expand_needs(planner, recipe, NEED_BUILT) || !expand_stations(planner, recipe) ||
        !expand_needs(planner, recipe, NEED_TRUST))
        return false;
    unsigned late = late_inputs(planner, recipe, times);
    return expand_inputs(planner, recipe, times, ~late) &&
           expand_needs(planner, recipe, NEED_SKILL) &&
           expand_needs(planner, recipe, NEED_WINTERS) &&
           expand_inputs(planner, recipe, times, late) && expand_nearer_station(planner, recipe) &&
           expand_tools(planner, recipe, true);
}

bool expand_recipe(Planner *planner, RecipeId id, int times, StepKind kind, const Cell *at)
{
    const Recipe *recipe = &planner->content->recipes[id];
    if (++planner->effort > MAX_EFFORT || planner->hopeless[id])
        return false;
    bool was_later = planner->later;
    bool possible = expand_means(planner, recipe, times);
    bool is_later = planner->later;
    planner->later = was_later;
    if (!possible || (!at && !expand_ground(planner, id)))
        return false;
    PlanTask *task = expand_add(planner, (PlanStep){.kind = kind, .recipe = id, .count = times});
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
        *spare = (int16_t)min_int(*spare + game_yield(planner->game, output) * times, INT16_MAX);
        planner->ledger.owned[output.item] = planner->ledger.raised[output.item] = true;
    }
    return true;
}
