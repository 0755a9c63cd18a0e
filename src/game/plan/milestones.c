// A great work as a few milestones.
#include "core/number.h"
#include "game/plan/planner.h"
#include "game/rules/describe.h"

static bool only_winter_gives(const Content *content, ItemId item)
{
    return content->items[item].made_in == 1U << SEASON_WINTER;
}

static Milestone milestone_of_input(const Game *game, ItemId item)
{
    int keeps = game_keeps_hours(game, item);
    if (only_winter_gives(game->content, item))
        return MILESTONE_WINTER;
    return keeps && keeps < KEEPS_A_WINTER_HOURS ? MILESTONE_FINAL : MILESTONE_GOODS;
}

static Milestone milestone_of_need(const Content *content, const Need *need)
{
    if (need->kind == NEED_SKILL)
        return MILESTONE_SKILL;
    if (need->kind == NEED_TRUST)
        return MILESTONE_TRUST;
    if (need->kind != NEED_BUILT)
        return MILESTONE_FINAL;
    return only_winter_gives(content, need->built.items[0]) ? MILESTONE_WINTER
                                                            : MILESTONE_BUILDINGS;
}

static Milestone milestone_of_tool(const Content *content, const Choice *slot)
{
    return choice_is_station(content, slot) ? MILESTONE_BUILDINGS : MILESTONE_GOODS;
}

// The parts of an ending's recipe that fall to one milestone.
typedef struct {
    const Need *needs[MAX_NEEDS];
    const Choice *tools[MAX_SLOTS];
    int need_count, tool_count;
    Amounts inputs;
} MilestoneParts;

static MilestoneParts parts_of(const Game *game, RecipeId ending, Milestone milestone)
{
    const Content *content = game->content;
    const Recipe *recipe = &content->recipes[ending];
    MilestoneParts parts = {0};
    for (int i = 0; i < recipe->need_count; i++)
        if (milestone_of_need(content, &recipe->needs[i]) == milestone)
            parts.needs[parts.need_count++] = &recipe->needs[i];
    for (int i = 0; i < recipe->tool_count; i++)
        if (milestone_of_tool(content, &recipe->tools[i]) == milestone)
            parts.tools[parts.tool_count++] = &recipe->tools[i];
    for (int i = 0; i < recipe->inputs.count; i++)
        if (milestone_of_input(game, recipe->inputs.items[i].item) == milestone)
            parts.inputs.items[parts.inputs.count++] = recipe->inputs.items[i];
    return parts;
}

static int count_anywhere(const Game *game, ItemId item)
{
    int count = pack_count(&game->pack, item) + game->built[item];
    for (int i = 0; i < game->store_count; i++)
        count += pack_count(&game->stores[i].pack, item);
    return count;
}

static bool has_one_of(const Game *game, const Choice *slot)
{
    for (int i = 0; i < slot->count; i++)
        if (count_anywhere(game, slot->items[i]) > 0)
            return true;
    return false;
}

MilestoneState milestone_state(const Game *game, RecipeId ending, Milestone milestone)
{
    if (milestone == MILESTONE_FINAL)
        return game->fate == FATE_WON ? MILESTONE_REACHED : MILESTONE_OPEN;
    MilestoneParts parts = parts_of(game, ending, milestone);
    if (parts.need_count + parts.tool_count + parts.inputs.count == 0)
        return MILESTONE_ABSENT;
    bool reached = true;
    for (int i = 0; i < parts.need_count; i++)
        reached &= game->tuning.free_needs || game_need_met(game, parts.needs[i]);
    for (int i = 0; i < parts.tool_count; i++)
        reached &= game->tuning.free_tools || has_one_of(game, parts.tools[i]);
    for (int i = 0; i < parts.inputs.count && !game->tuning.free_materials; i++)
        reached &= count_anywhere(game, parts.inputs.items[i].item) >= parts.inputs.items[i].count;
    return reached ? MILESTONE_REACHED : MILESTONE_OPEN;
}

const char *milestone_name(Milestone milestone)
{
    static const char *const names[MILESTONE_COUNT] = {
        [MILESTONE_SKILL] = "Mastery",        [MILESTONE_BUILDINGS] = "Buildings",
        [MILESTONE_TRUST] = "Trust",          [MILESTONE_GOODS] = "Goods",
        [MILESTONE_WINTER] = "Winter's work", [MILESTONE_FINAL] = "The day itself"};
    return names[milestone];
}

void milestone_describe(const Game *game, RecipeId ending, Milestone milestone, Buffer *out)
{
    const Content *content = game->content;
    MilestoneParts parts = parts_of(game, ending, milestone);
    size_t start = out->size;
    for (int i = 0; i < parts.need_count; i++) {
        buffer_append_text(out, out->size > start ? ", " : "");
        if (parts.needs[i]->kind == NEED_BUILT) // as the milestone's name says
            describe_choice(content, &parts.needs[i]->built, out);
        else
            describe_need(content, parts.needs[i], out);
    }
    for (int i = 0; i < parts.tool_count; i++) {
        buffer_append_text(out, out->size > start ? ", " : "");
        describe_choice(content, parts.tools[i], out);
    }
    buffer_append_text(out, out->size > start && parts.inputs.count ? ", " : "");
    describe_amounts(content, &parts.inputs, out);
    const Recipe *recipe = &content->recipes[ending];
    if (milestone == MILESTONE_FINAL && recipe_needs_ground(recipe)) {
        buffer_append_text(out, out->size > start ? ", " : "");
        describe_ground(&recipe->ground, out);
    }
}

bool expand_milestone(Planner *planner, RecipeId ending, Milestone milestone)
{
    if (milestone == MILESTONE_FINAL)
        return expand_recipe(planner, ending, 1, NULL);
    MilestoneParts parts = parts_of(planner->game, ending, milestone);
    // What is already made counts wherever it lies: it is carried only on the day itself.
    int missing[MAX_AMOUNTS];
    for (int i = 0; i < parts.inputs.count; i++) {
        Amount input = parts.inputs.items[i];
        missing[i] = input.count - planner->owned[input.item];
        planner->ledger.spare[input.item] = (int16_t)max_int(-missing[i], 0);
        planner->ledger.drawn[input.item] = INT16_MAX;
    }
    for (int i = 0; i < parts.need_count; i++) {
        const Need *need = parts.needs[i];
        bool is_open = need->kind == NEED_BUILT && !game_need_met(planner->game, need);
        if (is_open ? !expand_building(planner, &need->built) : !expand_need(planner, need))
            return false;
    }
    for (int i = 0; i < parts.tool_count; i++)
        if (!expand_unless_owned(planner, parts.tools[i]))
            return false;
    for (int i = 0; i < parts.inputs.count; i++)
        if (missing[i] > 0 && !expand_item(planner, parts.inputs.items[i].item, missing[i], NULL))
            return false;
    return true;
}

static bool plan_milestone(Planner *planner, RecipeId ending, Milestone milestone, Plan *plan)
{
    if (milestone_state(planner->game, ending, milestone) != MILESTONE_OPEN)
        return false;
    Want want = {WANT_MILESTONE, .goal.recipe = ending, .milestone = milestone};
    planner_plan(planner, &want, plan);
    return plan->status == PLAN_READY || plan->status == PLAN_CHOICE;
}

// Winter is short and needs preparing for, so autumn and winter each open the question again.
static bool still_stands(const Game *game, const Decision *answer, RecipeId ending)
{
    if (!answer || answer->recipe != ending || answer->number >= MILESTONE_FINAL)
        return false;
    int first_of_season = game_day(game) - (game_day(game) - 1) % game->tuning.season_days;
    return game_season(game) < SEASON_AUTUMN || answer->day >= first_of_season ||
           answer->number == MILESTONE_WINTER;
}

static void list_milestones(Planner *planner, RecipeId ending, Plan *options)
{
    Plan trial = {0};
    for (int milestone = 0; milestone < MILESTONE_FINAL; milestone++) {
        if (!plan_milestone(planner, ending, milestone, &trial))
            continue;
        planner_refresh(planner);
        expand_milestone(planner, ending, milestone);
        Decision answer = {TOPIC_MILESTONE, .way = WAY_MAKE, .recipe = ending, .number = milestone};
        PlanOption option = question_tally(planner, answer);
        option.risks |= milestone == MILESTONE_WINTER ? RISK_WINTER_ONLY : 0;
        question_add_option(planner, option, options);
    }
    plan_free(&trial);
}

void milestones_plan(Planner *planner, RecipeId ending, Plan *plan)
{
    const Decision *answer = game_decision(planner->game, (Decision){.topic = TOPIC_MILESTONE});
    planner_refresh(planner);
    bool is_possible = estimate_gates(planner, ending) < NEVER;
    if (is_possible && still_stands(planner->game, answer, ending) &&
        plan_milestone(planner, ending, answer->number, plan))
        return;
    plan_clear(plan, (Goal){.recipe = ending}, PLAN_CHOICE);
    if (is_possible)
        list_milestones(planner, ending, plan);
    if (plan->option_count > 1) {
        PlanQuestion question = {.about.topic = TOPIC_MILESTONE, .recipe = ending};
        plan_add_step(plan, (PlanStep){.kind = STEP_CHOOSE, .question = question});
    } else if (plan->option_count == 1) {
        plan_milestone(planner, ending, plan->options[0].answer.number, plan);
    } else {
        planner_plan(planner, &(Want){.goal.recipe = ending}, plan);
    }
}
