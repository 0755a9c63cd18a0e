// Putting down, taking up, stowing, and tipping a load off a cliff.
#include "game/rules/internal.h"

enum { HEAVY = WEIGHT_UNIT / 2 };

void action_check_drop(const Game *game, const Action *action, Check *check)
{
    int count = min_int(action->count, pack_count(&game->pack, action->item));
    check->minutes = game->tuning.handling_minutes;
    travel_check_afloat(game, (Amount){action->item, count}, check);
    if (!count)
        check_refuse(check, "you are not carrying that");
    else if (!stock_find_room(game, (ItemStack){.item = action->item, .count = count}, &check->at))
        check_refuse(check,
                     game->store_count == MAX_STORES
                         ? "you have left things in too many places; add to a pile, or clear one"
                         : "there is nowhere to put that down");
}

void action_do_drop(Game *game, const Action *action, const Check *check)
{
    ItemStack stack = pack_remove(&game->pack, action->item, action->count);
    stock_put(game, check->at, stack);
    log_event(game, (Event){.kind = EVENT_PUT_DOWN,
                            .at = check->at,
                            .item = stack.item,
                            .amount = stack.count});
    if (item_of(game, stack.item)->vehicle)
        haul_shed(game, check->at);
    survival_pass_time(game, check->minutes);
}

// Taking everything leaves a boat on its mooring.
static bool is_wanted(const Game *game, const Action *action, ItemId item)
{
    return action->item ? item == action->item : item_of(game, item)->vehicle != VEHICLE_BOAT;
}

static bool is_source(const Game *game, const Action *action, const Stockpile *store)
{
    return game_store_in_reach(game, store, game->at) &&
           (!action->aimed || cell_equal(store->at, action->at));
}

void action_check_take(const Game *game, const Action *action, Check *check)
{
    ItemId found = 0;
    check->minutes = game->tuning.handling_minutes;
    for (const Stockpile *store = game->stores; store < game->stores + game->store_count; store++) {
        if (!is_source(game, action, store))
            continue;
        for (int i = 0; i < store->pack.count; i++) {
            if (!is_wanted(game, action, store->pack.stacks[i].item))
                continue;
            found = store->pack.stacks[i].item;
            check->at = store->at;
            if (game_room_for(game, found, 1))
                return;
        }
    }
    if (found)
        check_add(check, (Reason){.kind = REASON_PACK_FULL, .item = found, .amount = 1});
    else
        check_refuse(check, "there is nothing like that to take here");
}

static int take(Game *game, const Action *action, ItemId item, int wanted)
{
    int count = 0;
    for (Stockpile *store = game->stores; store < game->stores + game->store_count; store++) {
        if (is_source(game, action, store) && pack_count(&store->pack, item))
            count += stock_take_from(game, store, item, wanted - count);
    }
    return count;
}

// What weighs nothing comes first, since a cart or a basket makes room for the rest.
void action_do_take(Game *game, const Action *action, const Check *check)
{
    Amount taken[MAX_ITEMS];
    int kinds = 0;
    bool left_some = false;
    for (int goods = 0; goods <= 1; goods++) {
        for (int id = 1; id < game->content->item_count; id++) {
            ItemId item = (ItemId)id;
            if ((item_of(game, item)->weight > 0) != goods || !is_wanted(game, action, item))
                continue;
            int stored = game_at_hand(game, item) - pack_count(&game->pack, item);
            int wanted = action->item ? min_int(action->count, stored) : stored;
            int count = wanted ? take(game, action, item, wanted) : 0;
            left_some |= count < wanted;
            if (count)
                taken[kinds++] = (Amount){item, count};
        }
    }
    log_event(game, (Event){.kind = EVENT_TAKEN, .things = taken, .thing_count = kinds});
    if (left_some)
        log_event(game, (Event){.kind = EVENT_PACK_FULL});
    stock_tidy(game);
    survival_pass_time(game, check->minutes);
}

// How many of a stack to keep for the road. `hunger` is the food still to be kept, in points.
static int count_kept(const Game *game, const ItemStack *stack, int *hunger)
{
    const Item *item = item_of(game, stack->item);
    if (!item->weight || item->bonus.count || item->health)
        return stack->count;
    if (stack->item == item_of(game, game->derived.worn[WORN_BOW])->ammunition)
        return min_int(stack->count, game->tuning.kept_missiles);
    if (!item->food || item->raw)
        return 0;
    int kept = clamp_int((*hunger + item->food - 1) / item->food, 0, stack->count);
    *hunger -= kept * item->food;
    return kept;
}

static bool find_store(const Game *game, Amount amount, Cell *at)
{
    return stock_find_room(game, (ItemStack){.item = amount.item, .count = amount.count}, at) &&
           item_of(game, world_hex(&game->world, *at)->building)->stores;
}

static int list_stowable(const Game *game, Amount goods[MAX_STACKS])
{
    int count = 0, hunger = game->tuning.hunger_per_day;
    for (int i = 0; i < game->pack.count; i++) {
        const ItemStack *stack = &game->pack.stacks[i];
        Amount spare = {stack->item, stack->count - count_kept(game, stack, &hunger)};
        Cell at;
        if (spare.count && find_store(game, spare, &at))
            goods[count++] = spare;
    }
    return count;
}

void action_check_stow(const Game *game, const Action *action, Check *check)
{
    (void)action;
    Amount goods[MAX_STACKS];
    check->minutes = game->tuning.handling_minutes;
    if (!list_stowable(game, goods))
        check_refuse(check, "you have no goods to put away, or no store near");
}

void action_do_stow(Game *game, const Action *action, const Check *check)
{
    (void)action;
    Amount goods[MAX_STACKS];
    int listed = list_stowable(game, goods), count = 0;
    for (int i = 0; i < listed; i++) {
        Cell at;
        if (!find_store(game, goods[i], &at))
            continue;
        stock_put(game, at, pack_remove(&game->pack, goods[i].item, goods[i].count));
        goods[count++] = goods[i];
    }
    log_event(game, (Event){.kind = EVENT_STOWED, .things = goods, .thing_count = count});
    survival_pass_time(game, check->minutes);
}

static bool is_below_cliff(const Game *game, Cell cell)
{
    const Hex *hex = world_hex(&game->world, cell);
    return world_hex(&game->world, game->at)->height - hex->height > MOVE_MAX_CLIMB &&
           !hex_is_water(hex) && stock_has_room(game, cell, (ItemStack){0});
}

// Where the player will come down is where the load is wanted.
static bool is_foot_of_ladder(const Game *game, Cell cell)
{
    return is_below_cliff(game, cell) && (world_hex(&game->world, cell)->flags & HEX_LADDER);
}

static bool survives_fall(const Item *item)
{
    return item->weight >= HEAVY && !item_is_consumable(item) && !item->keeps_hours;
}

static bool has_heavy_goods(const Game *game, const Inventory *pack)
{
    for (int i = 0; i < pack->count; i++) {
        if (survives_fall(item_of(game, pack->stacks[i].item)))
            return true;
    }
    return false;
}

void action_check_tip(const Game *game, const Action *action, Check *check)
{
    const Stockpile *pile = game_store_at(game, game->at);
    check->minutes = game->tuning.tipping_minutes;
    check_no_threat(game, check);
    if (!check_aim(game, action, is_foot_of_ladder, check) &&
        !check_aim(game, action, is_below_cliff, check))
        check_refuse(check, "there is no cliff to tip things down");
    else if (!has_heavy_goods(game, &game->pack) && !(pile && has_heavy_goods(game, &pile->pack)))
        check_refuse(check, "you have nothing heavy that would survive the fall");
}

static void tip_from(Game *game, Inventory *pack, Cell below, Inventory *tipped)
{
    for (int i = pack->count - 1; i >= 0; i--) {
        ItemStack stack = pack->stacks[i];
        if (!survives_fall(item_of(game, stack.item)) || !stock_has_room(game, below, stack))
            continue;
        stock_put(game, below, pack_remove(pack, stack.item, stack.count));
        pack_add(tipped, stack);
    }
}

void action_do_tip(Game *game, const Action *action, const Check *check)
{
    (void)action;
    Inventory tipped = {.count = 0};
    Stockpile *pile = stock_at(game, game->at);
    tip_from(game, &game->pack, check->at, &tipped);
    if (pile)
        tip_from(game, &pile->pack, check->at, &tipped);
    stock_tidy(game);
    pack_tell(game, (Event){.kind = EVENT_TIPPED, .at = check->at}, &tipped);
    survival_pass_time(game, check->minutes);
}
