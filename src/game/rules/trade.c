// Buying and selling. Food that changes hands goes into or out of the village's winter store.
#include "game/rules/internal.h"
#include "game/rules/story.h"

void action_check_buy(const Game *game, const Action *action, Check *check)
{
    int village = village_check_here(game, check);
    if (village < 0)
        return;
    int price = game_buy_price(game, village, action->item);
    if (!price)
        check_refuse(check, "they do not sell that");
    else if (game_villages_hoard(game, action->item))
        check_refuse(check, "they will sell no food until spring");
    else if (game_village_stock(game, village, action->item) < action->count)
        check_refuse(check, "they do not have that many to spare");
    check_gold(game, price * action->count, check);
    if (price && game_room_for(game, action->item, action->count) < action->count)
        check_add(
            check,
            (Reason){.kind = REASON_PACK_FULL, .item = action->item, .amount = action->count});
}

void action_do_buy(Game *game, const Action *action, const Check *check)
{
    Market *market = &game->markets[game_village(game)];
    market_good(market, action->item)->stock -= action->count;
    market->purse = min_int(market->purse + check->gold, MAX_GOLD);
    game_add_gold(game, -check->gold);
    stock_receive(game, pack_fresh_stack(game, (Amount){action->item, action->count}));
    log_event(game, (Event){.kind = EVENT_BOUGHT,
                            .item = action->item,
                            .amount = action->count,
                            .gold = check->gold});
    village_add_food(game, game_village(game),
                     -game_gift_worth(game, action->item) * action->count);
    survival_pass_time(game, check->minutes);
}

void action_check_sell(const Game *game, const Action *action, Check *check)
{
    int village = village_check_here(game, check);
    if (village < 0)
        return;
    int price = game_sell_price(game, village, action->item);
    check_carried(game, (Amount){action->item, action->count}, check);
    travel_check_afloat(game, (Amount){action->item, action->count}, check);
    if (!price)
        check_refuse(check, "nobody here would pay for that");
    else if (price * action->count > game->markets[village].purse)
        check_refuse(check, "they have not enough gold; try again in a few days");
}

void action_do_sell(Game *game, const Action *action, const Check *check)
{
    int village = game_village(game);
    int earned = game_sell_price(game, village, action->item) * action->count;
    Good *good = market_good(&game->markets[village], action->item);
    if (good)
        good->stock = min_int(good->stock + action->count, MAX_COUNT);
    pack_remove(&game->pack, action->item, action->count);
    game->markets[village].purse -= earned;
    game_add_gold(game, earned);
    log_event(
        game,
        (Event){.kind = EVENT_SOLD, .item = action->item, .amount = action->count, .gold = earned});
    village_add_food(game, village, game_gift_worth(game, action->item) * action->count);
    survival_pass_time(game, check->minutes);
}
