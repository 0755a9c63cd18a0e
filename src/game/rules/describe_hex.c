// A hex in words: its land, and the building, pile or creature on it.
#include "game/rules/describe.h"

#include <limits.h>

#include "game/rules/internal.h"
#include "game/rules/story.h"
#include "game/rules/winter.h"

static void describe_creature(const Game *game, const Creature *creature, Buffer *out)
{
    static const char *const moods[MOOD_COUNT] = {"calm",           "fleeing",
                                                  "coming for you", "about to strike",
                                                  "your companion", "after your stores"};
    const Species *species = species_of(game, creature);
    buffer_printf(out, "%s (%s, health %d", species->look.name, moods[creature->mood],
                  creature->health);
    if (species->damage && creature->mood != MOOD_TAME)
        buffer_printf(out, ", hits for %d", species->damage);
    if (species->bait && creature->mood != MOOD_TAME)
        buffer_printf(out, ", likes %s", item_of(game, species->bait)->plural);
    buffer_append_text(out, ")");
}

static void describe_structure(const Game *game, const Structure *structure, Buffer *out)
{
    const Item *item = item_of(game, structure->item);
    const Amounts *coming = &game->content->recipes[structure->batch].outputs;
    buffer_printf(out, "; %s", item->look.name);
    if (item->fire)
        buffer_append_text(out, structure->fuel ? ", burning for " : ", cold");
    if (structure->fuel)
        describe_minutes(structure->fuel, out);
    const char *product = coming->count ? item_of(game, coming->items[0].item)->plural : "gold";
    if (structure->batch)
        buffer_printf(out, ", %s %s", product, structure->wait ? "in " : "ready");
    if (structure->wait)
        describe_minutes(structure->wait, out);
}

// Ice, the den or a hazard.
static void describe_perils(const Game *game, Cell cell, Buffer *out)
{
    const Hex *hex = world_hex(&game->world, cell);
    if (!move_has_footing(hex, false) && move_has_footing(hex, game_ice(game) != ICE_NONE))
        buffer_append_text(out, game_ice(game) == ICE_THIN ? ", thin ice" : ", firm ice");
    if (game->den.exists && cell_equal(cell, game->den.at))
        buffer_printf(out, game->den.wolves ? "; the den, of %d" : "; the den, empty",
                      game->den.wolves);
    if (game_hazard_at(game, cell))
        buffer_printf(out, "; %s (-%d)", game_hazard_at(game, cell)->name,
                      game->tuning.hazard_harm);
}

static void describe_land(const Game *game, Cell cell, Buffer *out)
{
    const World *world = &game->world;
    const Hex *hex = world_hex(world, cell);
    int village = world_village_at(world, cell), site = world_site_at(world, cell);
    if (village >= 0 || site >= 0)
        buffer_printf(out,
                      "%s: ", site >= 0 ? world->sites[site].name : world->villages[village].name);
    buffer_append_text(out, hex->flags & HEX_RIVER ? "river" : terrain_names[hex->terrain]);
    if (hex->flags & HEX_ROAD)
        buffer_append_text(out, ", road");
    if (hex->flags & HEX_BRIDGE)
        buffer_append_text(out, ", bridge");
    if (hex->flags & HEX_LADDER)
        buffer_append_text(out, ", ladder");
    buffer_printf(out, ", height %d", hex->height);
    describe_perils(game, cell, out);
    if (hex->land_taken)
        buffer_append_text(out, ", picked over");
    if (hex->prop) {
        bool is_bare = game_prop_is_bare(game, cell) || game_prop_is_dormant(game, cell);
        buffer_printf(out, "; %s%s", prop_names[hex->prop], is_bare ? " (bare)" : "");
    }
    if (hex->ore_left && (hex->flags & HEX_PROSPECTED))
        buffer_printf(out, "; %s vein (%d left)", ore_names[hex->ore], hex->ore_left);
}

static int prominence(const Game *game, const ItemStack *stack)
{
    const Item *item = item_of(game, stack->item);
    return item->vehicle ? INT_MAX : item->weight * stack->count;
}

void describe_pile(const Game *game, const Stockpile *store, Buffer *out)
{
    const ItemStack *first = store->pack.stacks;
    for (int i = 1; i < store->pack.count; i++) {
        if (prominence(game, &store->pack.stacks[i]) > prominence(game, first))
            first = &store->pack.stacks[i];
    }
    buffer_printf(out, "%d %s%s", first->count,
                  counted_name(item_of(game, first->item), first->count),
                  store->pack.count > 1 ? " and more" : "");
}

void describe_hex(const Game *game, Cell cell, Buffer *out)
{
    if (!world_contains(&game->world, cell) || !(world_hex(&game->world, cell)->flags & HEX_SEEN)) {
        buffer_append_text(out, "unexplored");
        return;
    }
    const Structure *structure = game_structure_at(game, cell);
    const Stockpile *store = game_store_at(game, cell);
    const Creature *creature = game_creature_at(game, cell);
    describe_land(game, cell, out);
    if (structure)
        describe_structure(game, structure, out);
    if (store) {
        buffer_append_text(out, "; ");
        describe_pile(game, store, out);
        if (game_days_to_winter(game) < game->tuning.season_days && game_food_in(game, store) &&
            game_raiders_at(game, cell))
            buffer_printf(out, "; open to %d of the pack", game_raiders_at(game, cell));
    }
    if (creature && game_sees(game, cell)) {
        buffer_append_text(out, "; ");
        describe_creature(game, creature, out);
    }
    int village = world_village_at(&game->world, cell);
    if (village >= 0 && game->markets[village].visited && distance_to(game, cell)) {
        buffer_append_text(out, ". ");
        describe_village(game, village, out);
    }
    if (game_harm_on(game, cell, false) && distance_to(game, cell))
        buffer_printf(out, "; a blow of %d will land here", game_harm_on(game, cell, false));
}
