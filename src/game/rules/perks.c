// Adds up what abilities, belongings, buildings, a companion and the omens do for the player.
#include <string.h>

#include "game/rules/internal.h"

enum { FIRE_WARD = 1, VILLAGE_WARD = 3, MAX_PERK = 1000 };

void pack_find_worn(const Content *content, const Pack *pack, ItemId worn[WORN_COUNT])
{
    memset(worn, 0, WORN_COUNT * sizeof *worn);
    for (int i = 0; i < pack->count; i++) {
        const Item *item = &content->items[pack->stacks[i].item];
        if (item->worn && item->price > content->items[worn[item->worn]].price)
            worn[item->worn] = pack->stacks[i].item;
    }
}

static void visit_carried(const Game *game, BoonVisitor *visit, void *context)
{
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        for (int level = 0; level < game->levels[skill]; level++)
            visit(&game->content->skills[skill].abilities[level].boon, context);
    }
    for (int i = 0; i < WORLD_OMENS; i++)
        visit(&game->content->omens[game->omens[i]].boon, context);
    for (int i = 0; i < game->pack.count; i++) {
        ItemId id = game->pack.stacks[i].item;
        const Item *item = item_of(game, id);
        if (!item->worn || game->derived.worn[item->worn] == id)
            visit(&item->boon, context);
    }
    const Creature *companion = game_companion(game);
    if (companion)
        visit(&species_of(game, companion)->boon, context);
}

// Each kind of building counts once, however many are in reach.
static void visit_nearby(const Game *game, BoonVisitor *visit, void *context)
{
    Cell cells[AREA_CELLS];
    ItemId seen[AREA_CELLS] = {0};
    int count = world_area(&game->world, game->at, cells);
    for (int i = 0; i < count; i++) {
        ItemId building = world_hex(&game->world, cells[i])->building;
        if (building && !memchr(seen, building, sizeof seen))
            visit(&item_of(game, building)->boon, context);
        seen[i] = building;
    }
    int site = world_site_at(&game->world, game->at);
    if (site >= 0)
        visit(&game->content->sites[game->world.sites[site].kind].boon, context);
}

void perks_visit(const Game *game, BoonVisitor *visit, void *context)
{
    visit_carried(game, visit, context);
    visit_nearby(game, visit, context);
}

static void add_perks(const Boon *boon, void *totals)
{
    for (int i = 0; i < boon->count; i++) {
        PerkAmount perk = boon->perks[i];
        int *total = (int *)totals + perk.perk;
        if (perk.perk == PERK_WARD || perk.perk == PERK_SHELTER)
            *total = max_int(*total, perk.amount);
        else
            *total = min_int(*total + perk.amount, MAX_PERK);
    }
}

// The total holds every ability's haste, of which only this skill's applies.
int perks_haste(const Game *game, SkillId skill)
{
    int haste = game_perk(game, PERK_HASTE);
    for (SkillId other = 0; other < SKILL_COUNT; other++) {
        for (int level = 0; other != skill && level < game->levels[other]; level++)
            haste -= boon_perk(&game->content->skills[other].abilities[level].boon, PERK_HASTE);
    }
    return haste;
}

void game_refresh(Game *game)
{
    Derived *derived = &game->derived;
    *derived = (Derived){0};
    pack_find_worn(game->content, &game->pack, derived->worn);
    perks_visit(game, add_perks, derived->perks);
    for (int i = 0; i < game->structure_count; i++) {
        const Structure *structure = &game->structures[i];
        if (structure->fuel > 0 && distance_to(game, structure->at) <= REACH)
            derived->fire = max_int(derived->fire, item_of(game, structure->item)->fire);
    }
    int *ward = &derived->perks[PERK_WARD];
    *ward = max_int(*ward, game_village(game) >= 0 ? VILLAGE_WARD : derived->fire ? FIRE_WARD : 0);
}

static void add_yield(const Boon *boon, void *output)
{
    Amount *amount = output;
    amount->count += amounts_count(&boon->yield, amount->item);
}

int game_yield(const Game *game, Amount output)
{
    perks_visit(game, add_yield, &output);
    return output.count;
}
