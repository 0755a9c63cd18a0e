// Adds up what abilities, belongings, buildings, a companion and the omens do for the player.
#include <string.h>

#include "game/rules/internal.h"

typedef void BonusVisitor(const Bonus *bonus, void *context);

enum { MAX_PERK = 1000 };

static void pack_find_worn(const Content *content, const Inventory *pack, ItemId worn[WORN_COUNT])
{
    memset(worn, 0, WORN_COUNT * sizeof *worn);
    for (int i = 0; i < pack->count; i++) {
        const Item *item = &content->items[pack->stacks[i].item];
        if (item->worn && item->price > content->items[worn[item->worn]].price)
            worn[item->worn] = pack->stacks[i].item;
    }
}

static void visit_carried(const Game *game, BonusVisitor *visit, void *context)
{
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        for (int level = 1; level <= game->levels[skill]; level++) {
            const Ability *ability = game_ability(game, (SkillId)skill, level);
            if (ability)
                visit(&ability->bonus, context);
        }
    }
    for (int i = 0; i < game->omen_count; i++)
        visit(&game->content->omens[game->omens[i]].bonus, context);
    for (int i = 0; i < game->pack.count; i++) {
        ItemId id = game->pack.stacks[i].item;
        const Item *item = item_of(game, id);
        if (!item->worn || game->derived.worn[item->worn] == id)
            visit(&item->bonus, context);
    }
    const Creature *companion = game_companion(game);
    if (companion)
        visit(&species_of(game, companion)->bonus, context);
}

// Each kind of building counts once, however many are in reach.
static void visit_nearby(const Game *game, BonusVisitor *visit, void *context)
{
    Cell cells[AREA_CELLS];
    ItemId seen[AREA_CELLS] = {0};
    int count = world_area(&game->world, game->at, cells);
    for (int i = 0; i < count; i++) {
        ItemId building = world_hex(&game->world, cells[i])->building;
        if (building && !item_list_has(seen, i, building))
            visit(&item_of(game, building)->bonus, context);
        seen[i] = building;
    }
    int site = world_site_at(&game->world, game->at);
    if (site >= 0)
        visit(&game->content->sites[game->world.sites[site].kind].bonus, context);
}

static void perks_visit(const Game *game, BonusVisitor *visit, void *context)
{
    visit_carried(game, visit, context);
    visit_nearby(game, visit, context);
}

static void add_perks(const Bonus *bonus, void *totals)
{
    for (int i = 0; i < bonus->count; i++) {
        PerkAmount perk = bonus->perks[i];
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
        for (int level = 1; other != skill && level <= game->levels[other]; level++) {
            const Ability *ability = game_ability(game, other, level);
            haste -= ability ? bonus_perk(&ability->bonus, PERK_HASTE) : 0;
        }
    }
    return haste;
}

void game_tune(Game *game)
{
    const Content *content = game->content;
    game->tuning = content->tuning;
    preset_apply(&content->modes[game->difficulty].preset, &game->tuning);
    for (int i = 0; i < game->omen_count; i++)
        preset_apply(&content->omens[game->omens[i]].preset, &game->tuning);
    if (game->free_mode)
        preset_apply(&content->free_mode, &game->tuning);
}

void game_refresh(Game *game)
{
    game_tune(game);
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
    if (game_village(game) >= 0)
        *ward = max_int(*ward, game->tuning.village_ward);
    if (derived->fire)
        *ward = max_int(*ward, game->tuning.fire_ward);
}

static void add_yields(const Bonus *bonus, void *extras)
{
    for (int i = 0; i < bonus->yield.count; i++)
        ((int *)extras)[bonus->yield.items[i].item] += bonus->yield.items[i].count;
}

void game_add_extra_yields(const Game *game, int extras[MAX_ITEMS])
{
    perks_visit(game, add_yields, extras);
}

int game_yield(const Game *game, Amount output)
{
    int extras[MAX_ITEMS] = {0};
    game_add_extra_yields(game, extras);
    return output.count + extras[output.item];
}
