// A skill level, backward: the work that teaches most for its time.
#include "core/number.h"
#include "game/plan/planner.h"

enum { MAX_REPEATS = 4, MINUTES_PER_SLOT = 40, RATE_SCALE = 16 };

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

static bool expand_practice(Planner *planner, SkillId skill)
{
    const Game *game = planner->game;
    int xp_wanted = game_level_cost(game, game->levels[skill]) - game->xp[skill];
    int rates[MAX_RECIPES] = {NEVER}, times[MAX_RECIPES] = {0};
    for (int id = 1; id < planner->content->recipe_count; id++) {
        const Recipe *recipe = &planner->content->recipes[id];
        bool is_open = recipe->skill == skill && recipe->level <= game->levels[skill];
        times[id] = is_open ? repeats(planner, id, xp_wanted) : 0;
        rates[id] = times[id] ? rate(planner, id, times[id], xp_wanted) : NEVER;
    }
    return expand_cheapest(planner, rates, times);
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
        const SkillId *outer = planner->practice;
        bool takes_deed = game_next_deeds(planner->game, skill);
        planner->practice = takes_deed ? outer : &skill;
        bool possible = takes_deed ? expand_deed(planner, skill) : expand_practice(planner, skill);
        planner->practice = outer;
        planner->practising[skill] = false;
        if (!possible)
            return false;
    }
    expand_add(planner, (PlanStep){.kind = STEP_LEVEL, .skill = skill, .count = level});
    ledger->levels[skill] = level;
    return true;
}
