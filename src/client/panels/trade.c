// A village's market.
#include <stdio.h>

#include "client/panels/items.h"
#include "client/panels/panels.h"
#include "client/play/act.h"
#include "core/number.h"
#include "game/rules/questions.h"
#include "game/rules/story.h"

enum { TAB_BUY, TAB_SELL, TAB_ELDER };
enum { LENT = MAX_ITEMS, REQUESTED = 2 * MAX_ITEMS }; // added to a row's id

static void fill_for_sale(Menu *menu, int village)
{
    const Game *game = menu->app->game;
    const Market *market = &game->markets[village];
    menu_add_heading(menu, "For sale");
    for (int i = 0; i < market->good_count; i++) {
        const Good *good = &market->goods[i];
        int price = game_buy_price(game, village, good->item);
        Row *row = item_add_row(menu, good->item, ACTION_BUY);
        int stock = game_village_stock(game, village, good->item);
        row->limit =
            min_int(stock, game->tuning.free_gold ? stock : game->gold / max_int(price, 1));
        row->is_off = row->limit == 0;
        if (game_villages_hoard(game, good->item))
            menu_row_note(row, "not in winter");
        else
            menu_row_note(row, stock > 0 ? "%d gold" : "sold out", price);
    }
    menu_add_heading(menu, "Lent while you are here");
    for (int i = 0; i < market->lent_count; i++) {
        Row *row = item_add_row(menu, market->lent[i], ACTION_WAIT);
        row->id += LENT;
        menu_row_note(row, "%d a use", game_rental_fee(game, village, market->lent[i]));
    }
}

static void fill_needs(Menu *menu, int village)
{
    const Game *game = menu->app->game;
    Amount request = game->markets[village].request;
    Buffer *text = app_text(menu->app);
    buffer_printf(text, request.item ? "%s asks, by day %d" : "%s asks nothing until after day %d",
                  game_elder(game, village), game_request_due(game));
    menu_add_heading(menu, buffer_text(text));
    if (request.item) {
        Row *row = item_add_row(menu, request.item, ACTION_DELIVER);
        row->id += REQUESTED;
        menu_row_note(row, "%d of %d", pack_count(&game->pack, request.item), request.count);
    }
    if (!game_village_food_lack(game, village))
        return;
    menu_add_heading(menu, "Give to the winter store");
    for (int carried = 1; carried >= 0; carried--) {
        for (int item = 1; item < game->content->item_count; item++) {
            int worth = game_gift_worth(game, item), count = pack_count(&game->pack, item);
            if (worth == 0 || (count > 0) != carried)
                continue;
            Row *row = item_add_row(menu, item, ACTION_GIVE);
            row->limit = count;
            row->is_off = !carried;
            menu_row_note(row, "%d of %d", count,
                          (game_village_food_lack(game, village) + worth - 1) / worth);
        }
    }
}

static void fill_wanted(Menu *menu, int village)
{
    const Game *game = menu->app->game;
    for (int carried = 1; carried >= 0; carried--) {
        menu_add_heading(menu, carried ? "They will buy" : "They would also buy");
        for (int item = 1; item < game->content->item_count; item++) {
            int price = game_sell_price(game, village, item), count = pack_count(&game->pack, item);
            if (price == 0 || (count > 0) != carried)
                continue;
            Row *row = item_add_row(menu, item, ACTION_SELL);
            row->limit = count;
            row->is_off = !carried;
            menu_row_note(row, "%d gold", price);
        }
    }
}

static void fill_market(Menu *menu)
{
    const Game *game = menu->app->game;
    int village = game_village(game);
    if (menu->tab == TAB_ELDER)
        fill_needs(menu, village);
    else
        (menu->tab == TAB_BUY ? fill_for_sale : fill_wanted)(menu, village);
    snprintf(menu->context, MENU_TEXT_SIZE, "%s · you have %d gold, they have %d",
             game->world.villages[village].name, game->gold, game->markets[village].purse);
}

static void explain_deal(const Menu *menu, const Row *row, Pen *pen)
{
    App *app = menu->app;
    const Game *game = app->game;
    int village = game_village(game), amount = menu->amount;
    ItemId item = row->action.item;
    item_explain(app, item, pen);
    Buffer *text = app_text(app);
    if (row->action.kind == ACTION_BUY)
        buffer_printf(text, "Buy %d for %d gold.", amount,
                      amount * game_buy_price(game, village, item));
    else if (row->action.kind == ACTION_SELL)
        buffer_printf(text, "Sell %d for %d gold.", amount,
                      amount * game_sell_price(game, village, item));
    else if (row->action.kind == ACTION_DELIVER)
        buffer_printf(
            text, "%s Bring %d, for %d gold, their trust, and a day more in their winter store.",
            game_request_reason(game, village), game->markets[village].request.count,
            game_request_reward(game, village));
    else if (row->action.kind == ACTION_GIVE)
        buffer_printf(text, "They are %d days short. Fill their store, and they will trust you.",
                      game_village_days_short(game, village));
    else
        buffer_append_text(text, "Work that needs it borrows it, for the fee.");
    if (row->action.kind == ACTION_BUY && game_gift_worth(game, item) &&
        game_village_food_lack(game, village))
        buffer_append_text(text, " It comes out of a winter store that is already short.");
    buffer_printf(text, " You carry %d.", pack_count(&game->pack, item));
    pen_wrap(pen, INK_STRONG, buffer_text(text));
    pen_newline(pen);
    item_explain_uses(app->game, item, pen);
}

void panel_trade(App *app)
{
    if (game_village(app->game) < 0) {
        app_notice(app, "There is no village here. Roads lead to them; %s lists those you know.",
                   app_key(app, COMMAND_TRAVEL).text);
        return;
    }
    char title[MENU_TEXT_SIZE];
    Menu menu = {.app = app,
                 .title = title,
                 .fill = fill_market,
                 .explain = explain_deal,
                 .context = title,
                 .tabs = {"Buy", "Sell", "Elder"},
                 .hints = {{"Enter", "deal"}},
                 .when_empty = "There is no trade to be had.",
                 .has_amount = true,
                 .opener = COMMAND_TRADE};
    Key key;
    for (const Row *row; (row = menu_next(&menu, &key));) {
        Action action = row->action;
        action.count = menu.amount;
        if (key == K_ENTER && action.kind != ACTION_WAIT)
            act_do(app, action);
    }
}
