// Actions, their costs and their refusals in words.
#include "game/rules/describe.h"

#include <stdlib.h>
#include <string.h>

#include "game/rules/internal.h"
#include "game/rules/story.h"

static const char *const verbs[ACTION_KIND_COUNT] = {
    [ACTION_STEP] = "Step",
    [ACTION_WAIT] = "Wait on guard",
    [ACTION_WORK] = "Work",
    [ACTION_COLLECT] = "Collect from",
    [ACTION_EAT] = "Eat",
    [ACTION_STOKE] = "Feed the fire",
    [ACTION_REST] = "Rest",
    [ACTION_SLEEP] = "Sleep",
    [ACTION_LODGE] = "Go indoors in the village",
    [ACTION_DROP] = "Put down",
    [ACTION_TAKE] = "Take",
    [ACTION_STOW] = "Put your goods in store",
    [ACTION_TIP] = "Tip the heavy goods off the cliff",
    [ACTION_BUY] = "Buy",
    [ACTION_SELL] = "Sell",
    [ACTION_DELIVER] = "Deliver",
    [ACTION_GIVE] = "Give",
    [ACTION_DECIDE] = "Decide what to do here",
    [ACTION_ATTACK] = "Attack",
    [ACTION_TAME] = "Tame",
    [ACTION_DISMANTLE] = "Take down",
    [ACTION_LEARN] = "Learn",
    [ACTION_PIN] = "Pin",
    [ACTION_CHOOSE] = "Choose",
    [ACTION_FREE_MODE] = "Switch free mode",
    [ACTION_GIVE_UP] = "Give up",
};

const char *describe_direction(Cell from, Cell to)
{
    // In half hexes. A direction is left out when it is less than two fifths of the other.
    int east = 2 * (to.x - from.x);
    int south = 2 * (to.y - from.y) + (to.x & 1) - (from.x & 1);
    if (5 * abs(south) < 2 * abs(east))
        return east > 0 ? "east" : "west";
    if (!east || 5 * abs(east) < 2 * abs(south))
        return south > 0 ? "south" : "north";
    if (south > 0)
        return east > 0 ? "south-east" : "south-west";
    return east > 0 ? "north-east" : "north-west";
}

void describe_whereabouts(const Game *game, Cell cell, Buffer *out)
{
    int distance = distance_to(game, cell);
    if (distance <= REACH)
        buffer_append_text(out, "beside you");
    else
        buffer_printf(out, "%d hexes %s", distance, describe_direction(game->at, cell));
}

const char *describe_article(const char *noun)
{
    return *noun && strchr("aeiou", *noun) ? "an" : "a";
}

static void describe_target(const Game *game, const Action *action, Buffer *out)
{
    Check check;
    game_check(game, action, &check);
    const Creature *creature = game_creature_at(game, check.at);
    const Structure *structure = game_structure_at(game, check.at);
    if (action->kind == ACTION_ATTACK || action->kind == ACTION_TAME)
        buffer_printf(out, " the %s",
                      creature ? species_of(game, creature)->look.name : "creature");
    else
        buffer_printf(out, " the %s",
                      structure ? item_of(game, structure->item)->look.name : "building");
}

static ItemId item_used(const Game *game, const Action *action)
{
    if (action->item || (action->kind != ACTION_EAT && action->kind != ACTION_STOKE))
        return action->item;
    return action->kind == ACTION_EAT ? rest_best_food(game) : fire_best_fuel(game);
}

void describe_action(const Game *game, const Action *action, Buffer *out)
{
    ItemId id = item_used(game, action);
    const Item *item = item_of(game, id);
    int village = game_village(game);
    if (action->kind == ACTION_WORK) {
        buffer_append_text(out, game->content->recipes[action->recipe].look.name);
        return;
    }
    buffer_append_text(out, action->kind == ACTION_EAT && id && !item->food ? "Use"
                                                                            : verbs[action->kind]);
    if (action->kind == ACTION_COLLECT || action->kind == ACTION_DISMANTLE ||
        action->kind == ACTION_ATTACK || action->kind == ACTION_TAME) {
        describe_target(game, action, out);
    } else if (action->kind == ACTION_DELIVER && village >= 0 &&
               game->markets[village].request.item) {
        Amount request = game->markets[village].request;
        buffer_printf(out, " %d %s", request.count,
                      counted_name(item_of(game, request.item), request.count));
    } else if (id) {
        buffer_printf(out, "%s %s", action->kind == ACTION_STOKE ? " with" : "", item->plural);
    } else if (action->kind == ACTION_TAKE) {
        buffer_append_text(out, " everything here");
    }
}

static void describe_gains(const Game *game, const Recipe *recipe, Cell at, Buffer *out)
{
    for (int i = 0; recipe->kind != RECIPE_BUILD && i < recipe->outputs.count; i++) {
        int count = game_yield_at(game, recipe, recipe->outputs.items[i], at);
        buffer_printf(out, ", +%d %s", count,
                      counted_name(item_of(game, recipe->outputs.items[i].item), count));
    }
    if (recipe->gold)
        buffer_printf(out, ", +%d gold", recipe->gold);
}

void describe_cost(const Game *game, const Action *action, const Check *check, Buffer *out)
{
    const Recipe *recipe = &game->content->recipes[action->recipe];
    const Structure *structure = game_structure_at(game, check->at);
    if (action->kind == ACTION_SLEEP || (action->kind == ACTION_LODGE && !check->minutes))
        buffer_append_text(out, "until rested");
    else if (action->kind == ACTION_DECIDE)
        buffer_append_text(out, "a choice");
    else
        describe_minutes(check->minutes, out);
    if (check->gold)
        buffer_printf(out, ", %d gold", check->gold);
    if (action->kind == ACTION_TAME)
        buffer_printf(out, ", %d%% chance", game_taming_chance(game));
    if (action->kind == ACTION_ATTACK && game_creature_at(game, check->at)) {
        buffer_append_text(out, ", ");
        describe_attack(game, game_creature_at(game, check->at), out);
    }
    if (action->kind == ACTION_WORK)
        describe_gains(game, recipe, check->at, out);
    if (action->kind == ACTION_WORK && recipe->kind == RECIPE_TEND) {
        buffer_append_text(out, " in ");
        describe_minutes(camp_batch_minutes(game, recipe), out);
    }
    if (action->kind == ACTION_COLLECT && structure)
        describe_gains(game, &game->content->recipes[structure->batch], check->at, out);
    if (action->kind == ACTION_EAT && item_of(game, item_used(game, action))->food)
        buffer_printf(out, ", +%d food each",
                      plus_percent(item_of(game, item_used(game, action))->food,
                                   game_perk(game, PERK_NOURISH)));
    if (action->kind == ACTION_DELIVER && game_village(game) >= 0)
        buffer_printf(out, ", +%d gold, by day %d", game_request_reward(game, game_village(game)),
                      game_request_due(game));
}

static void describe_missing_ground(const Game *game, const Recipe *recipe, Buffer *out)
{
    if (recipe->kind == RECIPE_TEND) {
        buffer_append_text(out, "needs an idle ");
        describe_choice(game->content, &recipe->tools[0], out);
        return;
    }
    if (item_of(game, recipe->outputs.items[0].item)->hex_flag == HEX_BRIDGE) {
        buffer_printf(out, "needs a river, or water no more than %d hexes across",
                      game->tuning.longest_span);
        return;
    }
    if (recipe->kind == RECIPE_GATHER && recipe->ground.prop) {
        buffer_printf(out, "no %s left to take within a step", prop_names[recipe->ground.prop]);
        return;
    }
    static const char *const leads[RECIPE_KIND_COUNT] = {[RECIPE_GATHER] =
                                                             "needs a hex not yet picked over ",
                                                         [RECIPE_BUILD] = "needs a clear hex "};
    const char *lead = leads[recipe->kind] ? leads[recipe->kind] : "must be done ";
    if (item_of(game, recipe->outputs.items[0].item)->hex_flag == HEX_LADDER)
        lead = "you must stand on a hex with no ladder, ";
    buffer_append_text(out, lead);
    size_t start = out->size;
    describe_ground(&recipe->ground, out);
    if (out->size == start)
        buffer_append_text(out, "in reach");
}

// A long list of choices is cut down to its plainest.
static void describe_missing_tool(const Content *content, const Choice *slot, Buffer *out)
{
    const Item *first = &content->items[slot->items[0]];
    buffer_printf(out, "needs %s%s ", first->building ? "to be by " : "",
                  describe_article(first->look.name));
    if (slot->count > 2)
        buffer_printf(out, "%s or the like", first->look.name);
    else
        describe_choice(content, slot, out);
}

static void describe_overweight(const Game *game, const Reason *reason, Buffer *out)
{
    const Item *item = item_of(game, reason->item);
    buffer_printf(out, "%d %s would weigh ", reason->amount, counted_name(item, reason->amount));
    describe_weight(item->weight * reason->amount, out);
    buffer_append_text(out, ", and you have room for ");
    describe_weight(max_int(game_load_limit(game) - game_load_carried(game), 0), out);
}

void describe_reason(const Game *game, const Action *action, const Reason *reason, Buffer *out)
{
    if (reason->kind == REASON_OTHER) {
        buffer_append_text(out, reason->text);
        return;
    }
    const Content *content = game->content;
    const Recipe *recipe = &content->recipes[action->recipe];
    const Creature *threat = game_threat(game);
    switch (reason->kind) {
    case REASON_INPUT:
        buffer_printf(out, "needs %d %s%s", reason->amount,
                      game_at_hand(game, reason->item) ? "more " : "",
                      counted_name(item_of(game, reason->item), reason->amount));
        break;
    case REASON_TOOL:
        describe_missing_tool(content, &recipe->tools[reason->index], out);
        break;
    case REASON_NEED:
        buffer_append_text(out, "needs ");
        describe_need(content, &recipe->needs[reason->index], out);
        break;
    case REASON_GROUND:
        describe_missing_ground(game, recipe, out);
        break;
    case REASON_SEASON:
        buffer_append_text(out, "only in ");
        describe_words(recipe->seasons, season_names, SEASON_COUNT, out);
        break;
    case REASON_ENERGY:
        buffer_append_text(out, "you are too tired");
        break;
    case REASON_GOLD:
        buffer_printf(out, "needs %d more gold", reason->amount);
        break;
    case REASON_PACK_FULL:
        describe_overweight(game, reason, out);
        break;
    default:
        buffer_printf(out, "not with the %s after you",
                      threat ? species_of(game, threat)->look.name : "beast");
    }
}

void describe_reasons(const Game *game, const Action *action, const Check *check, Buffer *out)
{
    for (int i = 0; i < check->count; i++) {
        buffer_append_text(out, i ? "; " : "");
        describe_reason(game, action, &check->reasons[i], out);
    }
}

void describe_attack(const Game *game, const Creature *creature, Buffer *out)
{
    FightOdds odds = game_fight_odds(game, creature, game->at);
    if (odds.means == MEANS_RELOAD)
        buffer_append_text(out, "reload");
    else
        buffer_printf(out, "hit %d, %d%%", odds.damage, odds.chance);
}

void describe_odds(const Game *game, const Creature *creature, Buffer *out)
{
    static const char *const manners[BLOW_COUNT] = {"strikes", "springs", "sweeps three hexes",
                                                    "charges in a line"};
    const Species *species = species_of(game, creature);
    FightOdds odds = game_fight_odds(game, creature, game->at);
    buffer_printf(out, "You hit %d%% for %d, and need %d hit%s.", odds.chance, odds.damage,
                  odds.hits, odds.hits == 1 ? "" : "s");
    if (species->temper == TEMPER_SHY)
        return;
    buffer_printf(out,
                  " It %s for %d. Guarding each blow and striking between would cost about %d of "
                  "your %d health.",
                  manners[species->blow], odds.blow, game_fight_cost(game, creature),
                  game_vital(game, VITAL_HEALTH));
}
