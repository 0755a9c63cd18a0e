// Lists of items, and what they weigh.
#include <string.h>

#include "game/rules/internal.h"

// Where the item is, or would go.
static int place_of(const Inventory *pack, ItemId item)
{
    int place = 0;
    while (place < pack->count && pack->stacks[place].item < item)
        place++;
    return place;
}

int pack_count(const Inventory *pack, ItemId item)
{
    int place = place_of(pack, item);
    return place < pack->count && pack->stacks[place].item == item ? pack->stacks[place].count : 0;
}

ItemStack pack_fresh_stack(const Game *game, Amount amount)
{
    return (ItemStack){amount.item, amount.count,
                       game_keeps_hours(game, amount.item) * MINUTES_PER_HOUR};
}

bool pack_add(Inventory *pack, ItemStack stack)
{
    if (stack.count <= 0)
        return true;
    int place = place_of(pack, stack.item), had = pack_count(pack, stack.item);
    ItemStack *there = pack->stacks + place;
    if (had + stack.count > MAX_COUNT || (!had && pack->count == MAX_STACKS))
        return false;
    if (!had) {
        memmove(there + 1, there, (size_t)(pack->count++ - place) * sizeof *there);
        *there = stack;
        return true;
    }
    there->count += stack.count;
    there->fresh =
        (int)(((int64_t)there->fresh * had + (int64_t)stack.fresh * stack.count) / there->count);
    return true;
}

ItemStack pack_remove(Inventory *pack, ItemId item, int count)
{
    ItemStack taken = {.item = item, .count = min_int(count, pack_count(pack, item))};
    if (taken.count <= 0)
        return taken;
    int place = place_of(pack, item);
    ItemStack *there = pack->stacks + place;
    taken.fresh = there->fresh;
    there->count -= taken.count;
    if (!there->count)
        memmove(there, there + 1, (size_t)(--pack->count - place) * sizeof *there);
    return taken;
}

static int pack_weight(const Content *content, const Inventory *pack)
{
    int weight = 0;
    for (const ItemStack *stack = pack->stacks; stack < pack->stacks + pack->count; stack++)
        weight += content->items[stack->item].weight * stack->count;
    return weight;
}

int game_load_carried(const Game *game)
{
    return pack_weight(game->content, &game->pack);
}

int game_load_limit(const Game *game)
{
    return (max_int(game->tuning.carry + game_perk(game, PERK_CARRY), 1) + haul_capacity(game)) *
           WEIGHT_UNIT;
}

int game_room_for(const Game *game, ItemId item, int wanted)
{
    int held = pack_count(&game->pack, item), weight = item_of(game, item)->weight;
    if (!held && game->pack.count == MAX_STACKS)
        return 0;
    wanted = min_int(wanted, MAX_COUNT - held);
    if (!weight)
        return wanted;
    return clamp_int((game_load_limit(game) - game_load_carried(game)) / weight, 0, wanted);
}

void pack_tell(Game *game, Event event, const Inventory *things)
{
    Amount amounts[MAX_STACKS];
    for (int i = 0; i < things->count; i++)
        amounts[i] = (Amount){things->stacks[i].item, things->stacks[i].count};
    event.things = amounts;
    event.thing_count = things->count;
    log_event(game, event);
}
