// Content by id, which only tests need.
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

#endif
