// Villages as a source: buying, selling for the gold, and earning trust.
#include "core/number.h"
#include "game/plan/planner.h"

enum {
    MINUTES_PER_COIN = 6,
    MINUTES_PER_COIN_TO_EARN = 40,
    UNVISITED_MINUTES = 4000, // to look in villages that may not have it
    MAX_SALE = 20,
    MAX_PURCHASE = 999,
};

static bool is_open(const Planner *planner, int village)
{
    return planner->game->markets[village].visited && planner->to_village[village] < NEVER;
}

int trade_stock(const Planner *planner, ItemId item)
{
    int stock = 0;
    for (int i = 0; i < planner->game->world.village_count; i++)
        stock += is_open(planner, i) ? game_village_stock(planner->game, i, item) : 0;
    return stock;
}

static int cost_of_gold(const Planner *planner, int gold)
{
    return gold * MINUTES_PER_COIN +
           max_int(gold - planner->ledger.gold, 0) * MINUTES_PER_COIN_TO_EARN;
}

// A village with too few is charged as if others as far off had the rest.
static int cost_in(const Planner *planner, int village, ItemId item, int count)
{
    const Game *game = planner->game;
    int stock = game_village_stock(game, village, item);
    if (stock == 0 || (planner->ledger.bought[item] & 1U << village))
        return NEVER;
    int calls = (count + stock - 1) / stock;
    return min_int(2 * planner->to_village[village] * calls + (calls - 1) * WORTH_ASKING +
                       cost_of_gold(planner, game_buy_price(game, village, item) * count),
                   NEVER);
}

// A village that has not been visited has index -1.
int trade_cost(const Planner *planner, ItemId item, int count, int *village)
{
    const Game *game = planner->game;
    const Item *wanted = &planner->content->items[item];
    int least = NEVER;
    *village = -1;
    if (!wanted->sold || (wanted->metal && !game->ore_world) || planner->never_asks)
        return NEVER;
    count = min_int(count, MAX_PURCHASE);
    for (int i = 0; i < game->world.village_count; i++) {
        int cost = NEVER;
        if (is_open(planner, i))
            cost = cost_in(planner, i, item, count);
        else if (!game->markets[i].visited && !planner->villages_hopeless &&
                 !planner->never_guesses && !planner->ledger.bought[item])
            cost = UNVISITED_MINUTES * count;
        if (cost < least) {
            least = cost;
            *village = game->markets[i].visited ? i : -1;
        }
    }
    return least;
}

int trade_rent_cost(const Planner *planner, const Choice *slot, int times, int *village)
{
    int least = NEVER;
    for (int i = 0; i < planner->game->world.village_count && !planner->never_asks; i++) {
        int fee;
        if (!is_open(planner, i) || !game_tool_lent(planner->game, slot, i, &fee) ||
            fee * times > planner->ledger.gold)
            continue;
        int cost = 2 * planner->to_village[i] + cost_of_gold(planner, fee * times);
        if (cost < least) {
            least = cost;
            *village = i;
        }
    }
    return least;
}

static bool is_owned(const Planner *planner, const Choice *slot)
{
    for (int i = 0; i < slot->count; i++)
        if (planner->ledger.owned[slot->items[i]] || planner->owned[slot->items[i]])
            return true;
    return false;
}

static bool agrees_to_rent(Planner *planner, const Choice *slot, int times, int rent)
{
    Decision about = {TOPIC_TOOL, .subject = slot->items[0]};
    const Decision *answer = question_answer(planner, about);
    int own = estimate_choice(planner, slot);
    if (answer && (answer->way == WAY_RENT || own < NEVER))
        return answer->way == WAY_RENT;
    if (rent + WORTH_ASKING > own || !question_may_ask(planner, about))
        return false;
    question_ask(planner, (PlanQuestion){.about = about, .count = times, .slot = *slot});
    planner->later = true;
    return true;
}

const Choice *expand_renting(Planner *planner, const Recipe *recipe, PlanStep *step)
{
    if (recipe->kind != RECIPE_CRAFT || recipe_needs_ground(recipe))
        return NULL;
    for (const Choice *slot = recipe->tools; slot < recipe->tools + recipe->tool_count; slot++) {
        // The player's own stations cannot be brought along.
        if (is_owned(planner, slot) ||
            stations_count(planner->content, recipe) > choice_is_station(planner->content, slot))
            continue;
        int village, fee;
        int rent = trade_rent_cost(planner, slot, step->count, &village);
        if (rent == NEVER || !agrees_to_rent(planner, slot, step->count, rent))
            continue;
        game_tool_lent(planner->game, slot, village, &fee);
        step->village = village;
        step->gold = fee * step->count;
        planner->ledger.gold -= step->gold;
        return slot;
    }
    return NULL;
}

static bool can_carry(const Planner *planner, Amount goods)
{
    return !bring_is_heavy(planner->game, &(Supplies){{goods}, 1});
}

static bool expand_earnings(Planner *planner, int gold, ItemId not_this)
{
    const Game *game = planner->game;
    PlanStep best = {0};
    int least = NEVER;
    for (int village = 0; village < game->world.village_count; village++) {
        const Market *market = &game->markets[village];
        for (int i = 0; i < market->good_count && is_open(planner, village); i++) {
            ItemId item = market->goods[i].item;
            int price = game_sell_price(game, village, item);
            int count = price > 0 ? (gold + price - 1) / price : NEVER;
            // Food would be eaten before there was enough of it to sell.
            if (item == not_this || planner->content->items[item].food || planner->getting[item] ||
                count > MAX_SALE || !can_carry(planner, (Amount){item, count}) ||
                count * price > market->purse)
                continue;
            int cost = cost_sum(estimate_items(planner, item, count), planner->to_village[village]);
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
    if (village >= 0) {
        count = min_int(count, game_village_stock(planner->game, village, item));
        ledger->bought[item] |= 1U << village;
    }
    int price = village < 0 ? 0 : game_buy_price(planner->game, village, item) * count;
    if (price > ledger->gold && !planner->game->tuning.free_gold) {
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
    expand_add(planner, (PlanStep){STEP_BUY, .item = item, .count = count, .village = village,
                                   .gold = price});
    return true;
}

static int easiest_request(const Planner *planner, unsigned tried)
{
    const Game *game = planner->game;
    int best = -1;
    int least = NEVER;
    for (int i = 0; i < game->world.village_count; i++) {
        const Market *market = &game->markets[i];
        if (!is_open(planner, i) || !market->request.item || market->trusts || (tried & 1U << i))
            continue;
        int cost = cost_sum(estimate_items(planner, market->request.item, market->request.count),
                            planner->to_village[i]);
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

bool expand_request(Planner *planner, int village)
{
    Amount request = planner->game->markets[village].request;
    // The player's only spear or coat is not given away.
    int kept =
        planner->content->items[request.item].weight == 0 && planner->owned[request.item] > 0;
    if (!request.item || !expand_item(planner, request.item, request.count + kept, NULL))
        return false;
    expand_add(planner, (PlanStep){STEP_DELIVER, .item = request.item, .count = request.count,
                                   .village = village});
    return true;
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
        PlanLedger before = planner->ledger;
        if (expand_request(planner, village))
            villages--;
        else
            planner->ledger = before;
    }
    return true;
}
