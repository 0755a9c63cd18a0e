// Things kept outside the pack: in buildings, on the ground, or in a moored boat.
#include "game/rules/internal.h"

int game_at_hand(const Game *game, ItemId item)
{
    return game_at_hand_from(game, item, game->at);
}

Stockpile *stock_at(Game *game, Cell cell)
{
    const Stockpile *found = game_store_at(game, cell);
    return found ? &game->stores[found - game->stores] : NULL;
}

static void mark_boat(Game *game, const Stockpile *store)
{
    Hex *hex = world_hex(&game->world, store->at);
    hex->flags &= (uint16_t)~HEX_BOAT;
    for (int i = 0; hex_is_water(hex) && i < store->pack.count; i++) {
        if (item_of(game, store->pack.stacks[i].item)->vehicle == VEHICLE_BOAT)
            hex->flags |= HEX_BOAT;
    }
}

void stock_tidy(Game *game)
{
    for (int i = game->store_count - 1; i >= 0; i--) {
        mark_boat(game, &game->stores[i]);
        if (!game->stores[i].pack.count)
            game->stores[i] = game->stores[--game->store_count];
    }
}

void stock_use_up(Game *game, Amount amount)
{
    amount.count -= pack_remove(&game->pack, amount.item, amount.count).count;
    for (int i = 0; i < game->store_count && amount.count > 0; i++) {
        if (game_store_in_reach(game, &game->stores[i], game->at))
            amount.count -= pack_remove(&game->stores[i].pack, amount.item, amount.count).count;
    }
    stock_tidy(game);
}

void stock_consume(Game *game, Amount amount)
{
    if (!game->tuning.free_materials)
        stock_use_up(game, amount);
}

bool stock_has_room(const Game *game, Cell at, ItemStack stack)
{
    const Stockpile *store = game_store_at(game, at);
    if (!store)
        return game->store_count < MAX_STORES;
    int held = pack_count(&store->pack, stack.item);
    return held + stack.count <= MAX_COUNT && (held || store->pack.count < MAX_STACKS);
}

// Higher is better, and below 0 will not do. A boat belongs on the water, and all else in the
// building that keeps it best, or else on a pile that is there already.
static int merit_of(const Game *game, Cell cell, const Item *item)
{
    const Hex *hex = world_hex(&game->world, cell);
    const Item *building = item_of(game, hex->building);
    bool is_near = distance_to(game, cell) <= REACH;
    if (hex_is_water(hex) && !(hex->flags & HEX_BRIDGE))
        return is_near && item->vehicle == VEHICLE_BOAT && hex->terrain != TERRAIN_OCEAN ? 3 : -1;
    if (building->stores)
        return 2 + (item->keeps_hours ? building->store_keeping : 0);
    if (!is_near)
        return -1;
    return game_store_at(game, cell) && ground_in_arms_reach(&game->world, game->at, cell);
}

bool stock_find_room(const Game *game, ItemStack stack, Cell *at)
{
    Cell cells[AREA_CELLS + MAX_STRUCTURES];
    int count = world_area(&game->world, game->at, cells), best = -1;
    for (int i = 0; i < game->structure_count; i++) {
        if (distance_to(game, game->structures[i].at) <= game->tuning.home_reach)
            cells[count++] = game->structures[i].at;
    }
    for (int i = 0; i < count; i++) {
        int merit = merit_of(game, cells[i], item_of(game, stack.item));
        if (merit > best && stock_has_room(game, cells[i], stack)) {
            best = merit;
            *at = cells[i];
        }
    }
    return best >= 0;
}

void stock_put(Game *game, Cell at, ItemStack stack)
{
    Stockpile *store = stock_at(game, at);
    if (!store) {
        store = &game->stores[game->store_count++];
        *store = (Stockpile){.at = at};
    }
    pack_add(&store->pack, stack);
    mark_boat(game, store);
}

int stock_take_from(Game *game, Stockpile *store, ItemId item, int wanted)
{
    ItemStack stack = pack_remove(&store->pack, item, game_room_for(game, item, wanted));
    pack_add(&game->pack, stack);
    game_refresh(game); // it may be a basket
    return stack.count;
}

int stock_keep(Game *game, ItemStack stack)
{
    ItemStack carried = stack;
    carried.count = game_room_for(game, stack.item, stack.count);
    pack_add(&game->pack, carried);
    stack.count -= carried.count;
    Cell at = game->at;
    if (!stack.count)
        return 0;
    if (!stock_find_room(game, stack, &at)) {
        log_event(game,
                  (Event){.kind = EVENT_THROWN_AWAY, .item = stack.item, .amount = stack.count});
        return 0;
    }
    stock_put(game, at, stack);
    return stack.count;
}

void stock_tell_left(Game *game, Amount amount)
{
    Event event = {
        .kind = EVENT_LEFT_BEHIND, .at = game->at, .item = amount.item, .amount = amount.count};
    if (!amount.count)
        return;
    stock_find_room(game, (ItemStack){.item = amount.item}, &event.at);
    log_event(game, event);
}

void stock_receive(Game *game, ItemStack stack)
{
    stock_tell_left(game, (Amount){stack.item, stock_keep(game, stack)});
}

void stock_receive_all(Game *game, const Amounts *amounts)
{
    for (int i = 0; i < amounts->count; i++)
        stock_receive(game, pack_fresh_stack(game, amounts->items[i]));
}
