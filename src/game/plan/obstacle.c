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
} Inquiry;

static void ask_recipe(Inquiry *inquiry, RecipeId id, ItemId via)
{
    if (inquiry->queued[id])
        return;
    inquiry->queued[id] = true;
    inquiry->via[id] = via;
    inquiry->queue[inquiry->count++] = id;
}

static void ask_item(Inquiry *inquiry, ItemId item, ItemId via)
{
    const Planner *planner = inquiry->planner;
    if (!planner->first_maker[item] && !inquiry->sourceless)
        inquiry->sourceless = item;
    for (int at = planner->first_maker[item]; at; at = planner->makers[at].next)
        ask_recipe(inquiry, planner->makers[at].recipe, via);
}

static void ask_choice(Inquiry *inquiry, const Choice *choice, ItemId via)
{
    for (int i = 0; i < choice->count; i++)
        if (estimate_tool(inquiry->planner, choice->items[i]) < NEVER)
            return;
    for (int i = 0; i < choice->count; i++)
        ask_item(inquiry, choice->items[i], via ? via : choice->items[i]);
}

static void ask_parts(Inquiry *inquiry, RecipeId id)
{
    const Recipe *recipe = &inquiry->planner->content->recipes[id];
    ItemId via = inquiry->via[id];
    for (int i = 0; i < recipe->inputs.count; i++) {
        ItemId item = recipe->inputs.items[i].item;
        if (inquiry->planner->prices[item].setup > 0 &&
            estimate_items(inquiry->planner, item, recipe->inputs.items[i].count) >=
                MINUTES_PER_DAY)
            ask_item(inquiry, item, via ? via : item);
    }
    for (int i = 0; i < recipe->tool_count; i++)
        ask_choice(inquiry, &recipe->tools[i], via);
    for (int i = 0; i < recipe->need_count; i++)
        if (recipe->needs[i].kind == NEED_BUILT)
            ask_choice(inquiry, &recipe->needs[i].built, via);
}

static bool name_cause(const Planner *planner, RecipeId id, Buffer *out)
{
    const Recipe *recipe = &planner->content->recipes[id];
    bool lacks_ore = recipe->ground.ore && !planner->game->ore_world;
    for (int i = 0; i < recipe->need_count && !lacks_ore; i++) {
        const Need *need = &recipe->needs[i];
        if (need->kind == NEED_BUILT || estimate_need(planner, need) < NEVER)
            continue;
        lacks_ore =
            need->kind == NEED_ORE ||
            (need->kind == NEED_SKILL && need->skill == SKILL_METAL && !planner->game->ore_world);
        if (!lacks_ore) {
            buffer_append_text(out, "nothing here leads to ");
            describe_need(planner->content, need, out);
            return true;
        }
    }
    if (lacks_ore) {
        buffer_append_text(out, "this is a stone-age world, with no ore");
    } else if (planner->hopeless[id]) {
        buffer_append_text(out, "there is no place left for it ");
        describe_ground(&recipe->ground, out);
    }
    return lacks_ore || planner->hopeless[id];
}

static void set_obstacle(Plan *plan, Buffer *text)
{
    snprintf(plan->obstacle, sizeof plan->obstacle, "%s.", buffer_text(text));
    buffer_free(text);
}

void obstacle_explain(const Planner *planner, Goal goal, Plan *plan)
{
    const Item *items = planner->content->items;
    Inquiry inquiry = {.planner = planner};
    if (goal.item)
        ask_item(&inquiry, goal.item, 0);
    else
        ask_recipe(&inquiry, goal.recipe, 0);
    Buffer text = {0};
    for (int i = 0; i < inquiry.count; i++) {
        RecipeId id = inquiry.queue[i];
        text.size = 0;
        if (inquiry.via[id])
            buffer_printf(&text, "It takes %s, and ", items[inquiry.via[id]].look.name);
        else
            buffer_append_text(&text, "It cannot be had: ");
        if (name_cause(planner, id, &text)) {
            set_obstacle(plan, &text);
            return;
        }
        ask_parts(&inquiry, id);
    }
    text.size = 0;
    if (inquiry.sourceless)
        buffer_printf(&text, "Nothing in this world gives %s", items[inquiry.sourceless].look.name);
    else
        buffer_append_text(&text, "Every way to it needs something that is out of reach");
    set_obstacle(plan, &text);
}

static const char *next_season_for(const Game *game, const Recipe *recipe)
{
    int season = game_season(game);
    for (int ahead = 0; ahead < SEASON_COUNT && !(recipe->seasons & 1U << season); ahead++)
        season = (season + 1) % SEASON_COUNT;
    return season_names[season];
}

void obstacle_explain_wait(const Planner *planner, Plan *plan)
{
    const PlanStep *step = &plan->steps[0];
    const Recipe *recipe = &planner->content->recipes[step->recipe];
    Buffer text = {0};
    if (step->kind == STEP_WINTER)
        buffer_append_text(&text, "The rest must wait until you have lived through a winter");
    else if (step->recipe && !estimate_is_in_season(planner->game, recipe))
        buffer_printf(&text, "That must wait for %s", next_season_for(planner->game, recipe));
    else if (step->recipe && recipe->kind == RECIPE_TEND)
        buffer_append_text(&text, "The batch is not ready yet");
    else
        buffer_append_text(&text, "No way there is known from here");
    set_obstacle(plan, &text);
}
