// Content by id, and copies of games, which only tests need.
#ifndef SUPPORT_LOOKUP_H
#define SUPPORT_LOOKUP_H

#include <string.h>

#include "core/memory.h"
#include "game/rules/game.h"

// 0 if there is none.
static inline ItemId content_find_item(const Content *content, const char *id)
{
    for (int item = 1; item < content->item_count; item++) {
        if (strcmp(content->items[item].look.id, id) == 0)
            return (ItemId)item;
    }
    return 0;
}

static inline RecipeId content_find_recipe(const Content *content, const char *id)
{
    for (int recipe = 1; recipe < content->recipe_count; recipe++) {
        if (strcmp(content->recipes[recipe].look.id, id) == 0)
            return (RecipeId)recipe;
    }
    return 0;
}

// A game that shares no memory with the original, but for its content.
static inline Game *copy_game(const Game *game)
{
    Game *copy = xmemdup(game, 1, sizeof *game);
    world_copy(&copy->world, &game->world);
    for (int i = 0; i < LOG_LENGTH; i++) {
        if (game->log.messages[i].text)
            copy->log.messages[i].text = xstrdup(game->log.messages[i].text);
    }
    return copy;
}

#endif
