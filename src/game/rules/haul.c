// Carts, sledges and boats. One is in the pack while it is hauled. Where it cannot follow it waits
// with its load, and is taken up again by stepping onto its hex.
#include "game/rules/internal.h"

ItemId game_hauled(const Game *game, Vehicle vehicle)
{
    for (int i = 0; i < game->pack.count; i++) {
        if (item_of(game, game->pack.stacks[i].item)->vehicle == vehicle)
            return game->pack.stacks[i].item;
    }
    return 0;
}

// Whether it bears a load on that hex: a boat does only on water, and a sledge on snow.
static bool bears_load(const Mover *mover, Vehicle vehicle, const Hex *hex)
{
    if (vehicle == VEHICLE_BOAT)
        return move_is_afloat(mover, hex);
    return move_vehicle_follows(mover, vehicle, hex, hex);
}

int haul_capacity(const Game *game)
{
    Mover mover = game_mover(game);
    int most = 0;
    for (Vehicle vehicle = VEHICLE_CART; mover.hauling && vehicle < VEHICLE_COUNT; vehicle++) {
        if (bears_load(&mover, vehicle, world_hex(&game->world, game->at)))
            most = max_int(most, item_of(game, game_hauled(game, vehicle))->holds);
    }
    return most;
}

void haul_moor_boats(Game *game)
{
    ItemStack boat = {.count = 1};
    for (int id = game->content->item_count - 1; id > 0; id--)
        boat.item = item_of(game, (ItemId)id)->vehicle == VEHICLE_BOAT ? (ItemId)id : boat.item;
    for (int i = 0; i < world_cell_count(&game->world); i++) {
        Hex *hex = &game->world.hexes[i];
        if (!(hex->flags & HEX_BOAT))
            continue;
        hex->flags &= (uint16_t)~HEX_BOAT;
        Cell cell = world_cell(&game->world, i);
        if (boat.item && stock_has_room(game, cell, boat))
            stock_put(game, cell, boat);
    }
}

const char *haul_warning(const Game *game, Cell to)
{
    Mover mover = game_mover(game);
    const Hex *here = world_hex(&game->world, game->at), *there = world_hex(&game->world, to);
    int on_foot = game_load_limit(game) - haul_capacity(game) * WEIGHT_UNIT;
    if (!mover.hauling || game_load_carried(game) <= on_foot || move_is_afloat(&mover, here) ||
        move_is_afloat(&mover, there))
        return NULL;
    for (Vehicle vehicle = VEHICLE_CART; vehicle <= VEHICLE_SLEDGE; vehicle++) {
        if ((mover.hauling & 1U << vehicle) && move_vehicle_follows(&mover, vehicle, here, there))
            return NULL;
    }
    return haul_capacity(game) ? "Your load cannot follow you there. Leave what you cannot carry?"
                               : NULL;
}

// The heaviest thing that is not food, or else the heaviest food.
static const ItemStack *first_to_shed(const Game *game)
{
    const ItemStack *first = NULL;
    int highest = 0;
    for (int i = 0; i < game->pack.count; i++) {
        const Item *item = item_of(game, game->pack.stacks[i].item);
        int rank = item->weight * (item->food ? 1 : 10 * WEIGHT_UNIT);
        if (rank > highest) {
            highest = rank;
            first = &game->pack.stacks[i];
        }
    }
    return first;
}

static void shed(Game *game, Cell at, Inventory *left)
{
    for (;;) {
        int excess = game_load_carried(game) - game_load_limit(game);
        const ItemStack *stack = excess > 0 ? first_to_shed(game) : NULL;
        if (!stack || !stock_has_room(game, at, *stack))
            return;
        int weight = item_of(game, stack->item)->weight;
        ItemStack part = pack_remove(&game->pack, stack->item, (excess + weight - 1) / weight);
        stock_put(game, at, part);
        pack_add(left, part);
    }
}

void haul_shed(Game *game, Cell at)
{
    Inventory left = {.count = 0};
    shed(game, at, &left);
    for (int i = 0; i < left.count; i++)
        log_event(game, (Event){.kind = EVENT_LEFT_BEHIND,
                                .at = at,
                                .item = left.stacks[i].item,
                                .amount = left.stacks[i].count});
}

// Returns the last of the vehicles that stay on `from`, or 0.
static ItemId park(Game *game, Cell from)
{
    Mover mover = game_mover(game);
    ItemId parked = 0;
    for (int i = game->pack.count - 1; mover.hauling && i >= 0; i--) {
        ItemStack stack = game->pack.stacks[i];
        Vehicle vehicle = item_of(game, stack.item)->vehicle;
        if (!vehicle || !stock_has_room(game, from, stack) ||
            move_vehicle_follows(&mover, vehicle, world_hex(&game->world, from),
                                 world_hex(&game->world, game->at)))
            continue;
        stock_put(game, from, pack_remove(&game->pack, stack.item, stack.count));
        stock_at(game, from)->parked = true;
        parked = stack.item;
    }
    return parked;
}

// The vehicle that waits on the player's hex and could move off; or 0.
static ItemId find_waiting(const Game *game, const Stockpile *store)
{
    Mover mover = game_mover(game);
    const Hex *hex = world_hex(&game->world, game->at);
    for (int i = 0; i < store->pack.count; i++) {
        Vehicle vehicle = item_of(game, store->pack.stacks[i].item)->vehicle;
        if (vehicle && (store->parked || vehicle == VEHICLE_BOAT) &&
            !(mover.hauling & 1U << vehicle) && bears_load(&mover, vehicle, hex))
            return store->pack.stacks[i].item;
    }
    return 0;
}

// A building's stores are not part of the load.
static void hitch(Game *game)
{
    Stockpile *store = stock_at(game, game->at);
    ItemId vehicle = store ? find_waiting(game, store) : 0;
    if (!vehicle || !stock_take_from(game, store, vehicle, 1))
        return;
    Inventory load = {.count = 0};
    bool is_load =
        store->parked && !item_of(game, world_hex(&game->world, game->at)->building)->stores;
    for (int i = store->pack.count - 1; is_load && i >= 0; i--) {
        ItemStack stack = store->pack.stacks[i];
        if (item_of(game, stack.item)->vehicle)
            continue;
        stack.count = stock_take_from(game, store, stack.item, stack.count);
        pack_add(&load, stack);
    }
    store->parked = false;
    stock_tidy(game);
    if (load.count || item_of(game, vehicle)->vehicle != VEHICLE_BOAT)
        pack_tell(game, (Event){.kind = EVENT_HITCHED, .at = game->at, .item = vehicle}, &load);
}

void haul_after_step(Game *game, Cell from)
{
    ItemId parked = park(game, from);
    hitch(game);
    if (!parked)
        return;
    Inventory left = {.count = 0};
    shed(game, from, &left);
    bool is_moored = world_hex(&game->world, from)->flags & HEX_BOAT;
    pack_tell(game,
              (Event){.kind = is_moored ? EVENT_MOORED : EVENT_PARKED, .at = from, .item = parked},
              &left);
}
