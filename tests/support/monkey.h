// A player who does anything at all, for the property tests and the fuzzer.
#ifndef SUPPORT_MONKEY_H
#define SUPPORT_MONKEY_H

#include "game/rules/describe.h"

static inline Action monkey_choose(const Game *game, Random *random)
{
    Action options[MAX_OPTIONS];
    int roll = random_below(random, 100);
    Action action = {.kind = (ActionKind)random_below(random, ACTION_FREE_MODE),
                     .recipe = (RecipeId)random_below(random, game->content->recipe_count),
                     .item = (ItemId)random_below(random, game->content->item_count),
                     .count = random_between(random, -1, 4),
                     .aimed = random_chance(random, 20),
                     .at = grid_neighbour(WORLD_GRID, game->at, random_below(random, HEX_EDGES))};
    if (game->pack.count && random_chance(random, 70))
        action.item = game->pack.stacks[random_below(random, game->pack.count)].item;
    if (roll < 25) {
        action.kind = ACTION_STEP;
    } else if (roll < 50) {
        action.kind = ACTION_WORK;
    } else if (roll < 70) {
        int count = game_options(game, options);
        action = count ? options[random_below(random, count)] : action;
    }
    action.confirmed = true;
    return action;
}

// Puts the action into words as a screen would, and then takes it.
static inline ActResult monkey_act(Game *game, const Action *action)
{
    Buffer text = {0};
    Check check;
    game_check(game, action, &check);
    describe_action(game, action, &text);
    describe_cost(game, action, &check, &text);
    describe_reasons(game, action, &check, &text);
    describe_hex(game, check.at, &text);
    describe_item(game, action->item, &text);
    buffer_free(&text);
    return game_act(game, action);
}

#endif
