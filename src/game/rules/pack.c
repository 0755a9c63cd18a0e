// Lists of items, and the slots they fill.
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

ItemStack pack_fresh_stack(const Content *content, Amount amount)
{
    return (ItemStack){amount.item, amount.count,
                       content->items[amount.item].keeps_hours * MINUTES_PER_HOUR};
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

int pack_slots(const Content *content, const Inventory *pack, bool wearing)
{
    ItemId worn[WORN_COUNT] = {0};
    if (wearing)
        pack_find_worn(content, pack, worn);
    int slots = 0;
    for (const ItemStack *stack = pack->stacks; stack < pack->stacks + pack->count; stack++) {
        const Item *item = &content->items[stack->item];
        int packed = stack->count - (worn[item->worn] == stack->item);
        slots += (packed + item->stack - 1) / item->stack;
    }
    return slots;
}

int game_slots_used(const Game *game)
{
    return pack_slots(game->content, &game->pack, true);
}

int game_slots(const Game *game)
{
    return clamp_int(game->tuning.pack_slots + game_perk(game, PERK_SLOTS), 1,
                     MAX_STACKS - WORN_COUNT);
}

// A pack can be over its limit, after setting a basket down. It may then not grow.
bool game_can_carry(const Game *game, const Inventory *after)
{
    int slots = pack_slots(game->content, after, true);
    return slots <= game_slots(game) || slots <= game_slots_used(game);
}

int game_room_for(const Game *game, ItemId item, int wanted)
{
    int fits = 0, too_many = wanted + 1;
    while (fits + 1 < too_many) {
        int count = (fits + too_many) / 2;
        Inventory after = game->pack;
        if (pack_add(&after, (ItemStack){.item = item, .count = count}) &&
            game_can_carry(game, &after))
            fits = count;
        else
            too_many = count;
    }
    return fits;
}
