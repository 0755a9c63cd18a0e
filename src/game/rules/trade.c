// Buying, selling, and meeting a village's request.
#include "game/rules/internal.h"
#include "game/world/sight.h"

enum { TRADE_MINUTES = 5, TRUST_XP = 40, LOCAL_KNOWLEDGE = 14 };

static int check_village(const Game *game, Check *check)
{
    int village = game_village(game);
    check->minutes = TRADE_MINUTES;
    if (village < 0)
        check_refuse(check, "there is no village here");
    return village;
}

void buy_check(const Game *game, const Action *action, Check *check)
{
    int village = check_village(game, check);
    if (village < 0)
        return;
    int price = game_buy_price(game, village, action->item);
    if (!price)
        check_refuse(check, "they do not sell that");
    else if (game_village_stock(game, village, action->item) < action->count)
        check_refuse(check, "they do not have that many to spare");
    check_gold(game, price * action->count, check);
    if (price && game_room_for(game, action->item, action->count) < action->count)
        check_add(
            check,
            (Reason){.kind = REASON_PACK_FULL, .item = action->item, .amount = action->count});
}

void buy_do(Game *game, const Action *action, const Check *check)
{
    Market *market = &game->markets[game_village(game)];
    market_good(market, action->item)->stock -= action->count;
    market->purse = min_int(market->purse + check->gold, MAX_GOLD);
    gold_add(game, -check->gold);
    stock_receive(game, pack_fresh_stack(game->content, (Amount){action->item, action->count}));
    log_event(game, (Event){.kind = EVENT_BOUGHT,
                            .item = action->item,
                            .amount = action->count,
                            .gold = check->gold});
    time_pass(game, check->minutes);
}

void sell_check(const Game *game, const Action *action, Check *check)
{
    int village = check_village(game, check);
    if (village < 0)
        return;
    int price = game_sell_price(game, village, action->item);
    check_carried(game, (Amount){action->item, action->count}, check);
    check_stays_afloat(game, (Amount){action->item, action->count}, check);
    if (!price)
        check_refuse(check, "nobody here would pay for that");
    else if (price * action->count > game->markets[village].purse)
        check_refuse(check, "they have not enough gold; try again in a few days");
}

void sell_do(Game *game, const Action *action, const Check *check)
{
    int village = game_village(game);
    int earned = game_sell_price(game, village, action->item) * action->count;
    Good *good = market_good(&game->markets[village], action->item);
    if (good)
        good->stock = min_int(good->stock + action->count, MAX_COUNT);
    pack_remove(&game->pack, action->item, action->count);
    game->markets[village].purse -= earned;
    gold_add(game, earned);
    log_event(
        game,
        (Event){.kind = EVENT_SOLD, .item = action->item, .amount = action->count, .gold = earned});
    time_pass(game, check->minutes);
}

void deliver_check(const Game *game, const Action *action, Check *check)
{
    (void)action;
    int village = check_village(game, check);
    if (village < 0)
        return;
    const Market *market = &game->markets[village];
    if (market->trusts || !market->request.item)
        check_refuse(check, "they ask nothing more of you");
    else if (!game->tuning.free_materials)
        check_carried(game, market->request, check);
}

void deliver_do(Game *game, const Action *action, const Check *check)
{
    (void)action;
    int village = game_village(game), reward = game_request_reward(game, village);
    Market *market = &game->markets[village];
    stock_consume(game, market->request);
    market->trusts = true;
    gold_add(game, reward);
    log_event(game, (Event){.kind = EVENT_REQUEST_MET, .place = village, .gold = reward});
    sight_mark_around(&game->world, game->at, LOCAL_KNOWLEDGE, HEX_SEEN);
    lore_teach(game, game->turn);
    skill_gain(game, SKILL_MIND, TRUST_XP);
    time_pass(game, check->minutes);
}
