// Items as the pack and the market show them.
#include "client/panels/items.h"

#include "game/rules/describe.h"

Row *item_add_row(Menu *menu, ItemId item, ActionKind kind)
{
    const Look *look = &menu->app->content->items[item].look;
    Row *row = menu_add(menu, item, "%s", look->name);
    row->icon = look;
    row->action = (Action){.kind = kind, .item = item};
    return row;
}

void item_explain(App *app, ItemId item, Pen *pen)
{
    menu_introduce(pen, &app->content->items[item].look);
    describe_item(app->game, item, app_text(app));
    if (app->text.size > 0)
        pen_wrap(pen, INK_COOL, buffer_text(&app->text));
    pen_newline(pen);
}

static bool recipe_uses(const Recipe *recipe, ItemId item)
{
    for (int slot = 0; slot < recipe->tool_count; slot++)
        if (choice_has(&recipe->tools[slot], item))
            return true;
    return amounts_count(&recipe->inputs, item) > 0;
}

void item_explain_uses(const Game *game, ItemId item, Pen *pen)
{
    const Content *content = game->content;
    int count = 0;
    for (int recipe = 1; recipe < content->recipe_count; recipe++) {
        if (!recipe_uses(&content->recipes[recipe], item) ||
            !game_recipe_in_world(game, (RecipeId)recipe))
            continue;
        if (count++ == 0)
            pen_heading(pen, "Good for");
        else
            pen_text(pen, INK_FAINT, ", ");
        pen_flow(pen, INK_FAINT, content->recipes[recipe].look.name);
    }
}
