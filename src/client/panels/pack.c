// The pack, and the stores and piles within reach.
#include <stdio.h>

#include "client/panels/items.h"
#include "client/panels/panels.h"
#include "client/play/act.h"
#include "game/rules/describe.h"

typedef enum { SHELF_WORN, SHELF_FOOD, SHELF_OTHER, SHELF_COUNT } Shelf;

enum { STORED = MAX_ITEMS }; // added to a row's id

static Shelf shelf_of(const Game *game, ItemId id)
{
    const Item *item = &game->content->items[id];
    if (item->worn != WORN_NOWHERE && game->derived.worn[item->worn] == id)
        return SHELF_WORN;
    return item_is_consumable(item) ? SHELF_FOOD : SHELF_OTHER;
}

static Row *add_stack(Menu *menu, ItemId item, int count, ActionKind kind)
{
    Row *row = item_add_row(menu, item, kind);
    row->limit = count;
    int weight = menu->app->content->items[item].weight * count;
    if (weight >= WEIGHT_UNIT)
        menu_row_note(row, "%d, weight %d", count, (weight + WEIGHT_UNIT / 2) / WEIGHT_UNIT);
    else
        menu_row_note(row, "%d", count);
    return row;
}

static void fill_pack(Menu *menu)
{
    static const char *const headings[SHELF_COUNT] = {"In use", "Food and remedies",
                                                      "Tools and materials"};
    const Game *game = menu->app->game;
    for (int shelf = 0; shelf < SHELF_COUNT; shelf++) {
        menu_add_heading(menu, headings[shelf]);
        for (const ItemStack *stack = game->pack.stacks;
             stack < game->pack.stacks + game->pack.count; stack++)
            if (shelf_of(game, stack->item) == (Shelf)shelf)
                add_stack(menu, stack->item, stack->count, ACTION_DROP);
    }
    menu_add_heading(menu, "Stored within reach");
    for (int item = 1; item < game->content->item_count; item++) {
        int stored = game_at_hand(game, item) - pack_count(&game->pack, item);
        if (stored > 0)
            add_stack(menu, item, stored, ACTION_TAKE)->id += STORED;
    }
    snprintf(menu->context, MENU_TEXT_SIZE, "Pack · carrying %.1f of %d",
             (double)game_load_carried(game) / WEIGHT_UNIT, game_load_limit(game) / WEIGHT_UNIT);
}

static void explain_stack(const Menu *menu, const Row *row, Pen *pen)
{
    App *app = menu->app;
    const Inventory *pack = &app->game->pack;
    ItemId id = row->action.item;
    const Item *item = &app->content->items[id];
    item_explain(app, id, pen);
    for (int i = 0; i < pack->count && game_keeps_hours(app->game, id) > 0; i++) {
        if (pack->stacks[i].item != id || row->action.kind != ACTION_DROP)
            continue;
        buffer_append_text(app_text(app), "Starts to spoil in ");
        describe_minutes(pack->stacks[i].fresh, &app->text);
        pen_wrap(pen, INK_WARNING, buffer_text(&app->text));
    }
    char label[32];
    bool stored = row->action.kind == ACTION_TAKE;
    snprintf(label, sizeof label, "%s %d", stored ? "take" : "put down", menu->amount);
    if (!stored && item_is_consumable(item))
        pen_hint(pen, "Enter", item->food ? "eat" : "use");
    pen_hint(pen, stored ? "Enter" : app_panel_key(app, 'd').text, label);
    if (item->fuel_hours > 0)
        pen_hint(pen, app_panel_key(app, 'f').text, "burn");
    pen_at(pen, 0, pen->y + 2);
    item_explain_uses(app->game, id, pen);
}

void panel_pack(App *app)
{
    char title[MENU_TEXT_SIZE];
    Menu menu = {
        .app = app,
        .title = title,
        .fill = fill_pack,
        .explain = explain_stack,
        .context = title,
        .hints = {{"Enter", "use or take"}, {"d", "put down"}, {"p", "put goods in store"}},
        .when_empty = "Your pack is empty.",
        .has_amount = true,
        .opener = COMMAND_PACK};
    Key key;
    for (const Row *row; (row = menu_next(&menu, &key));) {
        Action action = row->action;
        action.count = menu.amount;
        if (key == (action.kind == ACTION_TAKE ? K_ENTER : 'd'))
            act_do(app, action);
        else if (key == 'p')
            act_do(app, (Action){.kind = ACTION_STOW});
        else if (key == K_ENTER || key == 'f')
            act_do(app,
                   (Action){.kind = key == 'f' ? ACTION_STOKE : ACTION_EAT, .item = action.item});
    }
}
