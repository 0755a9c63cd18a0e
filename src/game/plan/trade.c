// Villages as a source: buying, selling for the gold, and earning trust.
#include "core/number.h"
#include "game/plan/planner.h"

enum {
    MINUTES_PER_COIN = 6,
    MINUTES_PER_COIN_TO_EARN = 40,
    UNVISITED_MINUTES = 4000, // to look in villages that may not have it
    MAX_SALE = 20,
};

// A village that has not been visited has index -1.
int trade_cost(const Planner *planner, ItemId item, int count, int *village)
{
    const Game *game = planner->game;
    const Item *wanted = &planner->content->items[item];
    int least = NEVER;
    *village = -1;
    if (!wanted->sold || (wanted->metal && !game->ore_world))
        return NEVER;
    for (int i = 0; i < game->world.village_count; i++) {
        int cost = planner->villages_hopeless ? NEVER : UNVISITED_MINUTES * count;
        if (game->markets[i].visited) {
            if (game_village_stock(game, i, item) < count)
                continue;
            int price = game_buy_price(game, i, item) * count;
            cost = 2 * survey_walk_to(game, game->world.villages[i].at) + price * MINUTES_PER_COIN +
                   max_int(price - planner->ledger.gold, 0) * MINUTES_PER_COIN_TO_EARN;
        }
        if (cost < least) {
            least = cost;
            *village = game->markets[i].visited ? i : -1;
        }
    }
    return least;
}

static bool expand_earnings(Planner *planner, int gold, ItemId not_this)
{
    const Game *game = planner->game;
    PlanStep best = {0};
    int least = NEVER;
    for (int village = 0; village < game->world.village_count; village++) {
        const Market *market = &game->markets[village];
        for (int i = 0; i < market->good_count && market->visited; i++) {
            ItemId item = market->goods[i].item;
            int price = game_sell_price(game, village, item);
            int count = price > 0 ? (gold + price - 1) / price : NEVER;
            if (item == not_this || planner->getting[item] ||
                count > (planner->content->items[item].weight ? MAX_SALE : 1) ||
                count * price > market->purse)
                continue;
            int cost = cost_sum(estimate_items(planner, item, count),
                                survey_walk_to(game, game->world.villages[village].at));
            if (cost < least) {
                least = cost;
                best = (PlanStep){STEP_SELL, .item = item, .count = count, .village = village};
            }
        }
    }
    if (!best.item || !expand_item(planner, best.item, best.count, NULL))
        return false;
    expand_add(planner, best);
    planner->ledger.gold += best.count * game_sell_price(game, best.village, best.item);
    return true;
}

bool expand_purchase(Planner *planner, ItemId item, int count)
{
    PlanLedger *ledger = &planner->ledger;
    int village;
    if (trade_cost(planner, item, count, &village) == NEVER)
        return false;
    if (village < 0 && !expand_search(planner, 0))
        return false;
    int price = village < 0 ? 0 : game_buy_price(planner->game, village, item) * count;
    if (price > ledger->gold && !planner->game->free_mode) {
        // Nothing is bought in order to sell it.
        if (planner->earning)
            return false;
        planner->earning = true;
        bool earned = expand_earnings(planner, price - ledger->gold, item);
        planner->earning = false;
        if (!earned)
            return false;
    }
    ledger->gold = max_int(ledger->gold - price, 0);
    ledger->spare[item] = (int16_t)(ledger->spare[item] + count);
    expand_add(planner, (PlanStep){STEP_BUY, .item = item, .count = count, .village = village});
    return true;
}

static int easiest_request(const Planner *planner, unsigned tried)
{
    const Game *game = planner->game;
    int best = -1;
    int least = NEVER;
    for (int i = 0; i < game->world.village_count; i++) {
        const Market *market = &game->markets[i];
        if (!market->visited || market->trusts || (tried & 1U << i))
            continue;
        int cost = cost_sum(estimate_items(planner, market->request.item, market->request.count),
                            survey_walk_to(game, game->world.villages[i].at));
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

bool expand_trust(Planner *planner, int villages)
{
    const Game *game = planner->game;
    int unvisited = 0;
    for (int i = 0; i < game->world.village_count; i++) {
        villages -= game->markets[i].trusts;
        unvisited += !game->markets[i].visited;
    }
    for (unsigned tried = 0; villages > 0;) {
        int village = easiest_request(planner, tried);
        if (village < 0)
            return villages <= unvisited && expand_search(planner, 0);
        tried |= 1U << village;
        Amount request = game->markets[village].request;
        PlanLedger before = planner->ledger;
        if (expand_item(planner, request.item, request.count, NULL)) {
            expand_add(planner, (PlanStep){STEP_DELIVER, .item = request.item,
                                           .count = request.count, .village = village});
            villages--;
        } else {
            planner->ledger = before;
        }
    }
    return true;
}
