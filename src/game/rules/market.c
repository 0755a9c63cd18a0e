// What each village sells and lends, and at what price.
#include <string.h>

#include "game/rules/internal.h"

enum { STAPLE_FOOD_PER_GOLD = 2 };

static const Good *find_good(const Market *market, ItemId item)
{
    for (int i = 0; i < market->good_count; i++) {
        if (market->goods[i].item == item)
            return &market->goods[i];
    }
    return NULL;
}

// Draws one of the items still marked, and unmarks it; 0 when none is left.
static ItemId draw(Random *random, int marks[MAX_ITEMS])
{
    int item = max_int(game_chances_pick(random, marks, MAX_ITEMS), 0);
    marks[item] = 0;
    return (ItemId)item;
}

static void add_good(const Game *game, Random *random, ItemId item, Market *market)
{
    int spread = item_of(game, item)->price * game->tuning.price_spread / 100;
    int price = item_of(game, item)->price + random_between(random, -spread, spread);
    if (item)
        market->goods[market->good_count++] = (Good){.item = item, .price = price};
}

// A food that is cheap and keeps, so that a winter can be bought wherever food is for sale at all.
static ItemId draw_staple(const Game *game, Random *random, int sold[MAX_ITEMS])
{
    int staples[MAX_ITEMS] = {0};
    for (int id = 1; id < game->content->item_count; id++) {
        const Item *item = item_of(game, (ItemId)id);
        staples[id] = sold[id] && game_is_winter_food(game, (ItemId)id) && !item->raw &&
                      item->food >= STAPLE_FOOD_PER_GOLD * item->price;
    }
    ItemId staple = draw(random, staples);
    sold[staple] = 0;
    return staple;
}

static void open_market(const Game *game, Random *random, Market *market)
{
    int sold[MAX_ITEMS] = {0}, lent[MAX_ITEMS] = {0};
    for (int id = 1; id < game->content->item_count; id++) {
        const Item *item = item_of(game, (ItemId)id);
        bool known = game->ore_world || !item->metal;
        bool is_spared = !item_is_foodstuff(item) || game->tuning.food_for_sale;
        sold[id] = known && is_spared && item->sold ? 1 + (item->food > 0) : 0;
        lent[id] = known && item->lent;
    }
    add_good(game, random, draw_staple(game, random, sold), market);
    for (int left =
             random_between(random, game->tuning.least_goods, MAX_GOODS) - market->good_count;
         left > 0; left--)
        add_good(game, random, draw(random, sold), market);
    for (int left = random_between(random, game->tuning.least_lent, MAX_LENT); left > 0; left--) {
        ItemId item = draw(random, lent);
        if (item)
            market->lent[market->lent_count++] = item;
    }
}

void markets_open(Game *game)
{
    Random random = random_stream(hash_text(game->seed), "markets");
    for (int i = 0; i < game->world.village_count; i++)
        open_market(game, &random, &game->markets[i]);
    markets_restock(game);
}

// In winter they have no food to spare.
void markets_restock(Game *game)
{
    for (int village = 0; village < game->world.village_count; village++) {
        Market *market = &game->markets[village];
        market->purse = max_int(market->purse, game->tuning.village_purse);
        for (Good *good = market->goods; good < market->goods + market->good_count; good++) {
            if (game_season(game) == SEASON_WINTER && item_is_foodstuff(item_of(game, good->item)))
                continue;
            int usual =
                clamp_int(game->tuning.stock_worth / good->price, 1, game->tuning.most_stock);
            good->stock = max_int(good->stock, usual);
        }
    }
}

static int bargained(const Game *game, int village, int price)
{
    int anger = game->villages[village].angry ? game->tuning.anger_prices : 0;
    int percent = 100 - min_int(game_perk(game, PERK_BARGAIN), game->tuning.max_bargain) + anger;
    return max_int((price * percent + 50) / 100, 1);
}

int game_buy_price(const Game *game, int village, ItemId item)
{
    const Good *good = find_good(&game->markets[village], item);
    return good ? bargained(game, village, lacks_price(game, item, good->price)) : 0;
}

int game_sell_price(const Game *game, int village, ItemId item)
{
    const Good *good = find_good(&game->markets[village], item);
    if (good)
        return lacks_price(game, item, good->price) * game->tuning.stocked_pay / 100;
    int price = lacks_price(game, item, item_of(game, item)->price);
    return plus_percent(price, game_perk(game, PERK_REPUTE)) * game->tuning.unstocked_pay / 100;
}

int game_rental_fee(const Game *game, int village, ItemId item)
{
    const Market *market = &game->markets[village];
    if (!item_list_has(market->lent, market->lent_count, item))
        return 0;
    return bargained(game, village, item_of(game, item)->price / game->tuning.rent_share);
}

int game_request_reward(const Game *game, int village)
{
    Amount request = game->markets[village].request;
    return item_of(game, request.item)->price * request.count * game->tuning.request_pay / 100;
}

Good *market_good(Market *market, ItemId item)
{
    const Good *found = find_good(market, item);
    return found ? &market->goods[found - market->goods] : NULL;
}

int market_stock(const Market *market, ItemId item)
{
    const Good *good = find_good(market, item);
    return good ? good->stock : 0;
}
