// Things kept outside the pack, in buildings or on the ground; and spoilage, wherever they are.
#include "game/rules/internal.h"

enum { SPOILED_SHARE = 3, RESPITE_SHARE = 4 };

static bool in_reach(const Game *game, const Stockpile *store)
{
    return distance_to(game, store->at) <= REACH;
}

static const Item *building_on(const Game *game, Cell cell)
{
    return item_of(game, world_hex(&game->world, cell)->building);
}

static int count_stored(const Game *game, ItemId item)
{
    int count = 0;
    for (int i = 0; i < game->store_count; i++) {
        if (in_reach(game, &game->stores[i]))
            count += pack_count(&game->stores[i].pack, item);
    }
    return count;
}

int game_at_hand(const Game *game, ItemId item)
{
    return game_at_hand_from(game, item, game->at);
}

static void sweep_stores(Game *game)
{
    for (int i = game->store_count - 1; i >= 0; i--) {
        if (!game->stores[i].pack.count)
            game->stores[i] = game->stores[--game->store_count];
    }
}

void stock_use_up(Game *game, Amount amount)
{
    amount.count -= pack_remove(&game->pack, amount.item, amount.count).count;
    for (int i = 0; i < game->store_count && amount.count > 0; i++) {
        if (in_reach(game, &game->stores[i]))
            amount.count -= pack_remove(&game->stores[i].pack, amount.item, amount.count).count;
    }
    sweep_stores(game);
}

void stock_consume(Game *game, Amount amount)
{
    if (!game->tuning.free_materials)
        stock_use_up(game, amount);
}

static bool has_room(const Game *game, Cell cell, ItemStack stack)
{
    const Stockpile *store = game_store_at(game, cell);
    int slots = building_on(game, cell)->store_slots;
    Inventory after = store ? store->pack : (Inventory){0};
    if (!store && game->store_count == MAX_STORES)
        return false;
    return pack_add(&after, stack) && (!slots || pack_slots(game->content, &after, false) <= slots);
}

// The building in reach that keeps it best or, with none, dry ground.
static bool find_room(const Game *game, ItemStack stack, Cell *at)
{
    Cell cells[AREA_CELLS];
    int count = world_area(&game->world, game->at, cells), best = -1;
    for (int i = 0; i < count; i++) {
        const Hex *hex = world_hex(&game->world, cells[i]);
        const Item *building = item_of(game, hex->building);
        int keeping = item_of(game, stack.item)->keeps_hours ? building->store_keeping : 0;
        int merit = building->store_slots ? 1 + keeping : 0;
        if (merit > best && (!hex_is_water(hex) || (hex->flags & HEX_BRIDGE)) &&
            has_room(game, cells[i], stack)) {
            best = merit;
            *at = cells[i];
        }
    }
    return best >= 0;
}

static void put(Game *game, Cell at, ItemStack stack)
{
    const Stockpile *found = game_store_at(game, at);
    Stockpile *store = &game->stores[found ? found - game->stores : game->store_count++];
    if (!found)
        *store = (Stockpile){.at = at};
    pack_add(&store->pack, stack);
}

void stock_receive(Game *game, ItemStack stack)
{
    ItemStack carried = stack;
    carried.count = game_room_for(game, stack.item, stack.count);
    pack_add(&game->pack, carried);
    stack.count -= carried.count;
    if (!stack.count)
        return;
    Cell at = game->at;
    if (!find_room(game, stack, &at)) {
        log_event(game,
                  (Event){.kind = EVENT_THROWN_AWAY, .item = stack.item, .amount = stack.count});
        return;
    }
    put(game, at, stack);
    log_event(
        game,
        (Event){.kind = EVENT_LEFT_BEHIND, .at = at, .item = stack.item, .amount = stack.count});
}

void stock_receive_all(Game *game, const Amounts *amounts)
{
    for (int i = 0; i < amounts->count; i++)
        stock_receive(game, pack_fresh_stack(game->content, amounts->items[i]));
}

void drop_check(const Game *game, const Action *action, Check *check)
{
    int count = min_int(action->count, pack_count(&game->pack, action->item));
    check->minutes = game->tuning.handling_minutes;
    check_stays_afloat(game, (Amount){action->item, count}, check);
    if (!count)
        check_refuse(check, "you are not carrying that");
    else if (!find_room(game, (ItemStack){.item = action->item, .count = count}, &check->at))
        check_refuse(check,
                     game->store_count == MAX_STORES
                         ? "you have left things in too many places; add to a pile, or clear one"
                         : "there is nowhere to put that down");
}

void drop_do(Game *game, const Action *action, const Check *check)
{
    ItemStack stack = pack_remove(&game->pack, action->item, action->count);
    put(game, check->at, stack);
    log_event(game, (Event){.kind = EVENT_PUT_DOWN,
                            .at = check->at,
                            .item = stack.item,
                            .amount = stack.count});
    time_pass(game, check->minutes);
}

void take_check(const Game *game, const Action *action, Check *check)
{
    bool found = false, fits = false;
    check->minutes = game->tuning.handling_minutes;
    for (const Stockpile *store = game->stores; store < game->stores + game->store_count; store++) {
        for (int i = 0; in_reach(game, store) && i < store->pack.count && !fits; i++) {
            ItemId item = store->pack.stacks[i].item;
            if (action->item && item != action->item)
                continue;
            found = true;
            fits = game_room_for(game, item, 1);
            check->at = store->at;
        }
    }
    if (!found)
        check_refuse(check, "there is nothing like that to take here");
    else if (!fits)
        check_add(check, (Reason){.kind = REASON_PACK_FULL});
}

static int take(Game *game, ItemId item, int wanted)
{
    int count = game_room_for(game, item, min_int(wanted, count_stored(game, item)));
    for (int i = 0, left = count; i < game->store_count; i++) {
        if (!in_reach(game, &game->stores[i]))
            continue;
        ItemStack stack = pack_remove(&game->stores[i].pack, item, left);
        pack_add(&game->pack, stack);
        left -= stack.count;
    }
    return count;
}

void take_do(Game *game, const Action *action, const Check *check)
{
    Amount taken[MAX_ITEMS];
    int kinds = 0;
    bool left_some = false;
    for (int item = 1; item < game->content->item_count; item++) {
        int stored = !action->item || item == action->item ? count_stored(game, (ItemId)item) : 0;
        int wanted = action->item ? min_int(action->count, stored) : stored;
        int count = wanted ? take(game, (ItemId)item, wanted) : 0;
        left_some |= count < wanted;
        if (count)
            taken[kinds++] = (Amount){(ItemId)item, count};
    }
    log_event(game, (Event){.kind = EVENT_TAKEN, .things = taken, .thing_count = kinds});
    if (left_some)
        log_event(game, (Event){.kind = EVENT_PACK_FULL});
    sweep_stores(game);
    time_pass(game, check->minutes);
}

// A stack goes off a third at a time, so that there is warning before it is all gone.
static void age_pack(Game *game, Inventory *pack, int keeping, const char *where)
{
    keeping += game_perk(game, PERK_KEEPING);
    keeping += game_season(game) == SEASON_WINTER ? game->tuning.winter_keeping : 0;
    for (int i = pack->count - 1; i >= 0; i--) {
        ItemStack *stack = &pack->stacks[i];
        const Item *item = item_of(game, stack->item);
        if (!item->keeps_hours)
            continue;
        bool burns = item->bonus.count > 0;
        stack->fresh -= MINUTES_PER_HOUR * 100 / plus_percent(100, burns ? 0 : keeping);
        if (stack->fresh > 0)
            continue;
        int lost = burns ? 1 : (stack->count + SPOILED_SHARE - 1) / SPOILED_SHARE;
        stack->fresh = item->keeps_hours * MINUTES_PER_HOUR / (burns ? 1 : RESPITE_SHARE);
        ItemId spoiled = stack->item;
        pack_remove(pack, spoiled, lost);
        log_event(game, (Event){.kind = burns ? EVENT_BURNT_OUT : EVENT_SPOILED,
                                .item = spoiled,
                                .amount = lost,
                                .text = where});
        game_refresh(game);
    }
}

void stores_pass_hour(Game *game)
{
    age_pack(game, &game->pack, 0, "in your pack");
    for (Stockpile *store = game->stores; store < game->stores + game->store_count; store++)
        age_pack(game, &store->pack, building_on(game, store->at)->store_keeping, "in store");
    sweep_stores(game);
}
