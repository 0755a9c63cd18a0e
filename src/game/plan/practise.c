// A skill level, backward: the work that teaches most for its time.
#include "core/number.h"
#include "game/plan/planner.h"

enum { CANDIDATES = 8, MAX_REPEATS = 4, MINUTES_PER_SLOT = 40, RATE_SCALE = 16 };

static bool gives_one_of_a_kind(const Planner *planner, const Recipe *recipe)
{
    return recipe->outputs.count > 0 &&
           !planner->content->items[recipe->outputs.items[0].item].weight;
}

// How many times in a row it is worth doing; 0 if it is not.
static int repeats(const Planner *planner, RecipeId id, int xp_wanted)
{
    const Recipe *recipe = &planner->content->recipes[id];
    if (recipe->kind == RECIPE_ENDING || recipe->xp == 0)
        return 0;
    if (!planner->game->first_day[id])
        return 1;
    if (recipe->kind == RECIPE_BUILD || recipe->kind == RECIPE_TEND)
        return 0;
    if (gives_one_of_a_kind(planner, recipe))
        return 1;
    return clamp_int(xp_wanted / max_int(game_recipe_xp(planner->game, id), 1), 1, MAX_REPEATS);
}

// Minutes for each point of experience, in sixteenths.
static int rate(const Planner *planner, RecipeId id, int times, int xp_wanted)
{
    const Recipe *recipe = &planner->content->recipes[id];
    int cost = cost_sum(estimate_gates(planner, id), estimate_work(planner, id, times));
    int xp = min_int(game_recipe_xp(planner->game, id) * times, xp_wanted);
    if (cost == NEVER || xp <= 0)
        return NEVER;
    if (planner->game->first_day[id] && gives_one_of_a_kind(planner, recipe))
        cost += MINUTES_PER_SLOT;
    return min_int(cost * RATE_SCALE / xp, NEVER - 1);
}

static int deed_cost(const Planner *planner, const Deed *deeds, RecipeId id)
{
    for (int i = 0; i < LEVEL_DEEDS; i++)
        if (deed_takes_recipe(&deeds[i], &planner->content->recipes[id]))
            return cost_sum(estimate_gates(planner, id), estimate_work(planner, id, 1));
    return NEVER;
}

static bool expand_practice(Planner *planner, SkillId skill)
{
    const Game *game = planner->game;
    int xp_wanted = game_level_cost(game, game->levels[skill]) - game->xp[skill];
    const Deed *deeds = game_next_deeds(game, skill);
    int rates[MAX_RECIPES] = {NEVER};
    for (int id = 1; id < planner->content->recipe_count; id++) {
        const Recipe *recipe = &planner->content->recipes[id];
        if (deeds) {
            rates[id] = deed_cost(planner, deeds, (RecipeId)id);
            continue;
        }
        bool is_open = recipe->skill == skill && recipe->level <= game->levels[skill];
        int times = is_open ? repeats(planner, id, xp_wanted) : 0;
        rates[id] = times ? rate(planner, id, times, xp_wanted) : NEVER;
    }
    PlanLedger before = planner->ledger;
    for (int round = 0; round < CANDIDATES; round++) {
        RecipeId best = 0;
        for (int id = 1; id < planner->content->recipe_count; id++)
            best = rates[id] < rates[best] ? id : best;
        if (!best)
            break;
        int times = deeds ? 1 : repeats(planner, best, xp_wanted);
        if (expand_recipe(planner, best, times, deeds ? STEP_WORK : STEP_PRACTISE, NULL))
            return true;
        planner->ledger = before;
        rates[best] = NEVER;
    }
    return false;
}

// Only the next bout of practice is spelled out: what is best after it depends on what it opens.
bool expand_level(Planner *planner, SkillId skill, int level)
{
    PlanLedger *ledger = &planner->ledger;
    if (ledger->levels[skill] >= level)
        return true;
    if (planner->practising[skill] || planner->level_costs[skill][level] == NEVER)
        return false;
    if (ledger->levels[skill] == planner->game->levels[skill]) {
        planner->practising[skill] = true;
        bool possible = expand_practice(planner, skill);
        planner->practising[skill] = false;
        if (!possible)
            return false;
    }
    expand_add(planner, (PlanStep){.kind = STEP_LEVEL, .skill = skill, .count = level});
    ledger->levels[skill] = level;
    return true;
}
