// Why a goal cannot be reached, or not yet.
#include <stdio.h>

#include "game/plan/planner.h"
#include "game/rules/describe.h"

// A breadth-first walk over what cannot be had, to the nearest cause that lies in the world.
typedef struct {
    const Planner *planner;
    RecipeId queue[MAX_RECIPES];
    ItemId via[MAX_RECIPES]; // the goal's own requirement that leads to each
    bool queued[MAX_RECIPES];
    int count;
    ItemId sourceless;
    bool through_metal; // whether ways that take ore are followed
} CauseSearch;

static bool lacks_ore(const Planner *planner, RecipeId id)
{
    const Recipe *recipe = &planner->content->recipes[id];
    bool takes_ore = recipe->ground.ore;
    for (int i = 0; i < recipe->need_count; i++) {
        const Need *need = &recipe->needs[i];
        takes_ore |=
            need->kind == NEED_ORE || (need->kind == NEED_SKILL && need->skill == SKILL_METAL &&
                                       estimate_need(planner, need) == NEVER);
    }
    for (int i = 0; i < recipe->inputs.count; i++)
        takes_ore |= planner->content->items[recipe->inputs.items[i].item].metal;
    return takes_ore && !planner->game->ore_world;
}

static void ask_recipe(CauseSearch *search, RecipeId id, ItemId via)
{
    if (search->queued[id] ||
        (!search->through_metal && !game_recipe_in_world(search->planner->game, id)) ||
        (!search->through_metal && lacks_ore(search->planner, id)))
        return;
    search->queued[id] = true;
    search->via[id] = via;
    search->queue[search->count++] = id;
}

static void ask_item(CauseSearch *search, ItemId item, ItemId via)
{
    const Planner *planner = search->planner;
    if (!planner->first_maker[item] && !search->sourceless)
        search->sourceless = item;
    for (int at = planner->first_maker[item]; at; at = planner->makers[at].next)
        ask_recipe(search, planner->makers[at].recipe, via);
}

static void ask_choice(CauseSearch *search, const Choice *choice, ItemId via)
{
    for (int i = 0; i < choice->count; i++)
        if (estimate_tool(search->planner, choice->items[i]) < NEVER)
            return;
    for (int i = 0; i < choice->count; i++)
        ask_item(search, choice->items[i], via ? via : choice->items[i]);
}

static void ask_parts(CauseSearch *search, RecipeId id)
{
    const Recipe *recipe = &search->planner->content->recipes[id];
    ItemId via = search->via[id];
    for (int i = 0; i < recipe->inputs.count; i++) {
        Amount input = recipe->inputs.items[i];
        int missing = input.count - search->planner->start.spare[input.item];
        if (missing > 0 && estimate_more(search->planner, input.item, missing) == NEVER)
            ask_item(search, input.item, via ? via : input.item);
    }
    for (int i = 0; i < recipe->tool_count; i++)
        ask_choice(search, &recipe->tools[i], via);
    for (int i = 0; i < recipe->need_count; i++)
        if (recipe->needs[i].kind == NEED_BUILT)
            ask_choice(search, &recipe->needs[i].built, via);
}

static void name_missing_ground(const Ground *ground, Buffer *out)
{
    if (ground->site >= 0) {
        buffer_printf(out, "no way to the %s can be found", site_kind_names[ground->site]);
    } else if (ground->ore || ground->prop) {
        buffer_printf(out, "no more %s can be found",
                      ground->ore ? ore_names[ground->ore] : prop_names[ground->prop]);
    } else {
        buffer_append_text(out, "no place can be found ");
        describe_ground(ground, out);
    }
}

static bool name_cause(const Planner *planner, RecipeId id, Buffer *out)
{
    const Recipe *recipe = &planner->content->recipes[id];
    if (lacks_ore(planner, id)) {
        buffer_append_text(out, "this is a stone-age world, with no ore");
        return true;
    }
    if (!game_recipe_is_known(planner->game, id)) {
        buffer_append_text(
            out, game_recipe_in_world(planner->game, id)
                     ? "the way of it must be learnt, at a site or from a village that trusts you"
                     : "this world's omens do not allow it");
        return true;
    }
    if (planner->hopeless[id]) {
        name_missing_ground(&recipe->ground, out);
        return true;
    }
    for (int i = 0; i < recipe->need_count; i++) {
        const Need *need = &recipe->needs[i];
        if (need->kind != NEED_BUILT && estimate_need(planner, need) == NEVER) {
            buffer_append_text(out, "nothing here leads to ");
            describe_need(planner->content, need, out);
            return true;
        }
    }
    return false;
}

static void set_obstacle(Plan *plan, Buffer *text)
{
    snprintf(plan->obstacle, sizeof plan->obstacle, "%s.", buffer_text(text));
    buffer_free(text);
}

static bool find_cause(CauseSearch *search, Goal goal, Buffer *text)
{
    if (goal.item)
        ask_item(search, goal.item, 0);
    else
        ask_recipe(search, goal.recipe, 0);
    for (int i = 0; i < search->count; i++) {
        RecipeId id = search->queue[i];
        if (search->via[id])
            buffer_printf(text, "It takes %s, and ",
                          search->planner->content->items[search->via[id]].look.name);
        else
            buffer_append_text(text, "It cannot be had: ");
        if (name_cause(search->planner, id, text))
            return true;
        text->size = 0;
        ask_parts(search, id);
    }
    return false;
}

// The stone age is blamed only when nothing else is at fault: a bone saw would have done.
void obstacle_explain(const Planner *planner, Goal goal, Plan *plan)
{
    CauseSearch plain = {.planner = planner};
    CauseSearch whole = {.planner = planner, .through_metal = true};
    Buffer text = {0};
    if (!find_cause(&plain, goal, &text) && !find_cause(&whole, goal, &text)) {
        if (whole.sourceless)
            buffer_printf(&text, "Nothing in this world gives %s",
                          planner->content->items[whole.sourceless].look.name);
        else
            buffer_append_text(&text, "Every way to it needs something that is out of reach");
    }
    set_obstacle(plan, &text);
}

static const char *next_season_for(const Game *game, const Recipe *recipe)
{
    int season = game_season(game);
    for (int ahead = 0; ahead < SEASON_COUNT && !(recipe->seasons & 1U << season); ahead++)
        season = (season + 1) % SEASON_COUNT;
    return season_names[season];
}

static void describe_batch_wait(const Game *game, RecipeId batch, Buffer *out)
{
    const Structure *soonest = NULL;
    for (const Structure *it = game->structures; it < game->structures + game->structure_count;
         it++)
        if (it->batch == batch && it->wait > 0 && (!soonest || it->wait < soonest->wait))
            soonest = it;
    if (soonest)
        buffer_printf(out, "The %s needs %d h more", game->content->items[soonest->item].look.name,
                      (soonest->wait + MINUTES_PER_HOUR - 1) / MINUTES_PER_HOUR);
    else
        buffer_append_text(out, "The batch is not ready yet");
}

void obstacle_explain_wait(const Planner *planner, Plan *plan)
{
    const PlanStep *step = &plan->steps[0];
    const Recipe *recipe = &planner->content->recipes[step->recipe];
    Buffer text = {0};
    if (step->kind == STEP_WINTER)
        buffer_append_text(&text, "The rest must wait until you have lived through a winter");
    else if (step->kind == STEP_ICE)
        buffer_append_text(&text, game_season(planner->game) == SEASON_WINTER
                                      ? "The ice is too thin to cross"
                                      : "The way over is the ice, which must wait for winter");
    else if (step->recipe && !game_in_season(planner->game, recipe))
        buffer_printf(&text, "That must wait for %s", next_season_for(planner->game, recipe));
    else if (game_ice_hindrance(planner->game, recipe))
        buffer_printf(&text, "That must wait: %s", game_ice_hindrance(planner->game, recipe));
    else if (step->recipe && recipe->kind == RECIPE_TEND)
        describe_batch_wait(planner->game, step->recipe, &text);
    else if (planner->regrows[step->recipe])
        buffer_append_text(&text, "All that you can reach is spent until it grows back");
    else
        buffer_append_text(&text, "No way there is known from here");
    set_obstacle(plan, &text);
}
