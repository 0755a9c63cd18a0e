// The recipes that a world keeps secret, until a site or a villager teaches them.
#include "game/rules/internal.h"

void lore_hide(Game *game)
{
    const Content *content = game->content;
    Random random = random_stream(hash_text(game->seed), "lore");
    int weights[MAX_RECIPES];
    for (int id = 0; id < content->recipe_count; id++)
        weights[id] = content->recipes[id].lore && game_recipe_in_world(game, (RecipeId)id);
    for (int hidden = 0; hidden < game->tuning.secret_recipes; hidden++) {
        int id = game_chances_pick(&random, weights, content->recipe_count);
        if (id < 0)
            return;
        game->secret[id] = true;
        weights[id] = 0;
    }
}

// What the player could use soon is the likelier, so that a lesson is seldom wasted.
bool lore_teach(Game *game, int salt)
{
    enum { WITHIN_SKILL = 6 };
    const Content *content = game->content;
    Random random = random_stream(hash_text(game->seed) + (uint64_t)salt, "teaching");
    int weights[MAX_RECIPES];
    for (int id = 0; id < content->recipe_count; id++) {
        const Recipe *recipe = &content->recipes[id];
        bool is_near = recipe->level <= game->levels[recipe->skill] + 1;
        weights[id] = game->secret[id] * (is_near ? WITHIN_SKILL : 1);
    }
    int id = game_chances_pick(&random, weights, content->recipe_count);
    if (id < 0)
        return false;
    game->secret[id] = false;
    log_event(game, (Event){.kind = EVENT_RECIPE_LEARNT,
                            .recipe = (RecipeId)id,
                            .look = &content->recipes[id].look});
    return true;
}
