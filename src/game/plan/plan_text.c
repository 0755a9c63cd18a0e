// A plan's steps in words.
#include "game/plan/plan.h"
#include "game/rules/describe.h"

static void describe_goods(const Game *game, const char *verb, const PlanStep *step, Buffer *out)
{
    buffer_printf(out, "%s ", verb);
    describe_amounts(game->content, &(Amounts){{{step->item, step->count}}, 1}, out);
}

static void describe_trade(const Game *game, const char *verb, const PlanStep *step, Buffer *out)
{
    describe_goods(game, verb, step, out);
    buffer_printf(out, " in %s",
                  step->village < 0 ? "a village that has it"
                                    : game->world.villages[step->village].name);
    if (step->gold)
        buffer_printf(out, " for %d gold", step->gold);
}

static void describe_work(const Game *game, const PlanStep *step, Buffer *out)
{
    describe_action(game, &(Action){ACTION_WORK, .recipe = step->recipe}, out);
    if (step->count > 1)
        buffer_printf(out, " x%d", step->count);
    if (step->kind == STEP_PRACTISE)
        buffer_printf(out, " (%s practice)", game->content->skills[step->skill].look.name);
    if (step->gold)
        buffer_printf(out, ", renting in %s for %d gold", game->world.villages[step->village].name,
                      step->gold);
}

static void describe_search(const Game *game, const PlanStep *step, Buffer *out)
{
    const Ground *ground = &game->content->recipes[step->recipe].ground;
    if (!step->recipe) {
        buffer_append_text(out, "Find another village");
    } else if (ground->ore) {
        buffer_printf(out, "Prospect the rocks for %s", ore_names[ground->ore]);
    } else if (ground->site >= 0) {
        buffer_printf(out, "Explore to find the %s", site_kind_names[ground->site]);
    } else if (ground->prop) {
        buffer_printf(out, "Explore to find %s", prop_names[ground->prop]);
    } else {
        buffer_append_text(out, "Explore for a place ");
        describe_ground(ground, out);
    }
}

static void describe_visit(const Game *game, Cell at, Buffer *out)
{
    int site = world_site_at(&game->world, at);
    const Hex *hex = world_hex(&game->world, at);
    if (site >= 0)
        buffer_printf(out, "Go to %s", game->world.sites[site].name);
    else if (hex->flags & HEX_FAR_BANK)
        buffer_append_text(out, "Go over to the far bank");
    else
        buffer_printf(out, "Climb to height %d", hex->height);
}

static void describe_hunt(const Game *game, const PlanStep *step, Buffer *out)
{
    const Content *content = game->content;
    describe_goods(game, "Hunt for", step, out);
    const char *joint = ":";
    for (int i = 0; i < content->species_count; i++) {
        if (amounts_count(&content->species[i].drops, step->item)) {
            buffer_printf(out, "%s %s", joint, content->species[i].look.name);
            joint = ",";
        }
    }
}

void plan_describe_step(const Game *game, const PlanStep *step, Buffer *out)
{
    const Content *content = game->content;
    switch (step->kind) {
    case STEP_WORK:
    case STEP_PRACTISE:
        describe_work(game, step, out);
        break;
    case STEP_LEVEL:
        buffer_printf(out, "Reach %s %d", content->skills[step->skill].look.name, step->count);
        break;
    case STEP_BUY:
        describe_trade(game, "Buy", step, out);
        break;
    case STEP_SELL:
        describe_trade(game, "Sell", step, out);
        break;
    case STEP_DELIVER:
        describe_trade(game, "Deliver", step, out);
        break;
    case STEP_FETCH:
        describe_goods(game, "Fetch", step, out);
        break;
    case STEP_HAUL:
        describe_goods(game, "Carry over", step, out);
        break;
    case STEP_UNLOAD:
        describe_goods(game, "Make room: take home", step, out);
        break;
    case STEP_STORE:
        describe_goods(game, "Have at home", step, out);
        break;
    case STEP_CHOOSE:
        plan_describe_question(game, &step->question, out);
        return;
    case STEP_ICE:
        buffer_append_text(out, game_season(game) == SEASON_WINTER
                                    ? "Wait while the ice is thin"
                                    : "Wait for the river to freeze");
        break;
    case STEP_COLLECT:
        buffer_append_text(out, "Collect ");
        describe_amounts(content, &content->recipes[step->recipe].outputs, out);
        buffer_append_text(out, content->recipes[step->recipe].outputs.count ? "" : "the takings");
        break;
    case STEP_SEARCH:
        describe_search(game, step, out);
        break;
    case STEP_VISIT:
        describe_visit(game, step->at, out);
        break;
    case STEP_HUNT:
        describe_hunt(game, step, out);
        break;
    case STEP_SLEEP:
        buffer_append_text(out, "Sleep");
        break;
    case STEP_WINTER:
        buffer_append_text(out, "Live through a winter");
        break;
    }
    if (step->for_winter && step->kind != STEP_PRACTISE)
        buffer_append_text(out, " (for winter)");
}
