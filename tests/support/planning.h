// Set-up that the tests of the planner and the bot share.
#ifndef SUPPORT_PLANNING_H
#define SUPPORT_PLANNING_H

#include "support/unit.h"

#include <stdio.h>

#include "game/plan/plan.h"
#include "support/lookup.h"

static inline int load_content(void **state)
{
    Problem problem;
    *state = content_load(NULL, &problem);
    return *state ? 0 : -1;
}

static inline int free_content(void **state)
{
    content_free(*state);
    return 0;
}

// A new game on the first numbered seed whose world has ore, or has none.
static inline Game *game_with_ore(const Content *content, bool has_ore)
{
    for (int number = 0;; number++) {
        char seed[16];
        snprintf(seed, sizeof seed, "%d", number);
        Game *game = game_new(content, &(GameSetup){.seed = seed});
        if (game->ore_world == has_ore)
            return game;
        game_free(game);
    }
}

static inline Goal goal_named(const Content *content, const char *id)
{
    ItemId item = content_find_item(content, id);
    Goal goal = {item, item ? 0 : content_find_recipe(content, id)};
    if (!goal.item && !goal.recipe)
        fail_msg("the content has no \"%s\"", id);
    return goal;
}

#endif
