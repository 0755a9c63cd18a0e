// Recipes that are done for an effect: prospecting, visions, and noise.
#include "game/rules/internal.h"
#include "game/world/sight.h"

enum { NEAR_VEIN = 12, FAR_VEIN = 28, STRIKE_XP = 12 };

// The nearest vein that the player does not know of; false if there is none.
static bool find_hidden_vein(const Game *game, Cell *nearest)
{
    const World *world = &game->world;
    bool found = false;
    for (int i = 0; i < world_cell_count(world); i++) {
        if (!world->hexes[i].ore_left || (world->hexes[i].flags & HEX_PROSPECTED))
            continue;
        Cell cell = world_cell(world, i);
        if (!found || distance_to(game, cell) < distance_to(game, *nearest))
            *nearest = cell;
        found = true;
    }
    return found;
}

// A miss still points the way, so that the search is a journey and not a sweep of the map.
static void prospect(Game *game, int radius)
{
    Cell vein = {0};
    bool struck = false;
    while (find_hidden_vein(game, &vein) && distance_to(game, vein) <= radius) {
        Hex *hex = world_hex(&game->world, vein);
        hex->flags |= HEX_PROSPECTED | HEX_SEEN;
        say(game, TONE_GOOD, "Ore! A vein of %s, %d hexes to the %s.", ore_names[hex->ore],
            distance_to(game, vein), direction_to(game, vein));
        skill_gain(game, SKILL_METAL, STRIKE_XP);
        struck = true;
    }
    sight_mark_around(&game->world, game->at, radius, HEX_PROSPECTED);
    if (struck)
        return;
    if (!find_hidden_vein(game, &vein)) {
        say(game, TONE_PLAIN, "The stones have nothing more to tell. No ore is left to find.");
        return;
    }
    int distance = distance_to(game, vein);
    const char *how_far = distance > FAR_VEIN ? "far" : "some way";
    say(game, TONE_PLAIN, "No ore here, but the gravel is stained from %s to the %s.",
        distance <= NEAR_VEIN ? "close by," : how_far, direction_to(game, vein));
}

void rite_perform(Game *game, const Recipe *recipe)
{
    if (recipe->effect == EFFECT_PROSPECT) {
        prospect(game, max_int(recipe->radius + game_perk(game, PERK_PROSPECT), 0));
    } else if (recipe->effect == EFFECT_REVEAL) {
        int count = sight_mark_around(&game->world, game->at, recipe->radius, HEX_SEEN);
        say(game, TONE_GOOD, "%s (%d hexes come clear.)", recipe->look.text, count);
    } else if (recipe->effect == EFFECT_SCARE) {
        say(game, TONE_PLAIN, "The din rolls out across the land.");
        wildlife_scare(game, recipe->radius);
    }
}
