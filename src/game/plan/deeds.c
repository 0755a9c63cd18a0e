// A level that takes a deed, backward. Which of the three is the player's choice. Those that take a
// fight or a tame beast are left to the player to do.
#include "core/number.h"
#include "game/plan/planner.h"

Decision deed_answer(const Game *game, SkillId skill, int index)
{
    return (Decision){TOPIC_DEED, .skill = skill, .way = WAY_MAKE,
                      .number = (game->levels[skill] + 1) * LEVEL_DEEDS + index};
}

const Deed *deed_of_answer(const Content *content, const Decision *answer)
{
    int level = clamp_int(answer->number / LEVEL_DEEDS | 1, 3, MAX_LEVEL);
    return &content->skills[answer->skill].levels[level].deeds[answer->number % LEVEL_DEEDS];
}

// A batch that is already ripening will do.
static bool expand_harvest(Planner *planner, const Deed *deed)
{
    const Game *game = planner->game;
    for (const Structure *it = game->structures; it < game->structures + game->structure_count;
         it++) {
        if (it->batch && deed_takes_recipe(deed, &planner->content->recipes[it->batch])) {
            expand_add(planner, (PlanStep){STEP_COLLECT, it->batch, .count = 1});
            return true;
        }
    }
    return false;
}

static bool expand_making(Planner *planner, const Deed *deed)
{
    int costs[MAX_RECIPES] = {NEVER};
    for (int id = 1; id < planner->content->recipe_count; id++) {
        costs[id] = NEVER;
        if (deed_takes_recipe(deed, &planner->content->recipes[id]))
            costs[id] = cost_sum(estimate_gates(planner, id), estimate_work(planner, id, 1));
    }
    return expand_cheapest(planner, costs, NULL);
}

static bool is_place_for(const World *world, const Deed *deed, Cell cell)
{
    const Hex *hex = world_hex(world, cell);
    if (!(hex->flags & HEX_SEEN) || hex_is_water(hex))
        return false;
    if (deed->kind == DEED_CLIMB)
        return hex->height >= deed->amount;
    if (deed->kind == DEED_CROSS)
        return hex->flags & HEX_FAR_BANK;
    int site = world_site_at(world, cell);
    return site >= 0 && (int)world->sites[site].kind == deed->site;
}

static bool expand_journey(Planner *planner, const Deed *deed)
{
    const World *world = &planner->game->world;
    int least = 2 * NEVER;
    Cell nearest = {0};
    for (int i = 0; i < world_cell_count(world); i++) {
        Cell cell = world_cell(world, i);
        if (!is_place_for(world, deed, cell))
            continue;
        int cost = planner->walks[i] + grid_distance(WORLD_GRID, planner->game->at, cell);
        if (cost < least) {
            least = cost;
            nearest = cell;
        }
    }
    return least < 2 * NEVER && expand_visit(planner, nearest);
}

static bool try_deed(Planner *planner, const Deed *deed)
{
    PlanLedger before = planner->ledger;
    bool possible = false;
    if (deed->kind == DEED_MAKE || deed->kind == DEED_HARVEST)
        possible = expand_harvest(planner, deed) || expand_making(planner, deed);
    else if (deed->kind == DEED_VISIT || deed->kind == DEED_CLIMB || deed->kind == DEED_CROSS)
        possible = expand_journey(planner, deed);
    else if (deed->kind == DEED_TRUST)
        possible = expand_trust(planner, max_int(deed->amount, 1));
    if (!possible)
        planner->ledger = before;
    return possible;
}

bool expand_deed(Planner *planner, SkillId skill)
{
    const Deed *deeds = game_next_deeds(planner->game, skill);
    Decision about = {TOPIC_DEED, .skill = skill};
    const Decision *answer = question_answer(planner, about);
    if (answer && answer->number / LEVEL_DEEDS == planner->game->levels[skill] + 1 &&
        try_deed(planner, deed_of_answer(planner->content, answer)))
        return true;
    if (question_is_assumed(planner, about))
        return false;
    bool was_later = planner->later, possible = false;
    if (question_may_ask(planner, about)) {
        question_ask(planner, (PlanQuestion){.about = about});
        planner->later = true;
    }
    // What can be made is tried first, since it never turns out to be a long search.
    for (int made = 1; made >= 0; made--)
        for (int i = 0; i < LEVEL_DEEDS && !possible; i++)
            possible = (deeds[i].kind == DEED_MAKE) == made && try_deed(planner, &deeds[i]);
    planner->later = was_later;
    return possible;
}
