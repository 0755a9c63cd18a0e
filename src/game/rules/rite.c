// Recipes that are done for an effect: prospecting, visions, and noise.
#include "game/rules/internal.h"
#include "game/world/sight.h"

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
        log_event(game, (Event){.kind = EVENT_ORE_STRUCK,
                                .at = vein,
                                .amount = distance_to(game, vein),
                                .text = ore_names[hex->ore]});
        levels_gain_xp(game, SKILL_METAL, game->tuning.ore_strike_xp);
        struck = true;
    }
    sight_mark_around(&game->world, game->at, radius, HEX_PROSPECTED);
    if (struck)
        return;
    if (!find_hidden_vein(game, &vein)) {
        log_event(game, (Event){.kind = EVENT_ORE_NONE_LEFT});
        return;
    }
    int distance = distance_to(game, vein);
    EventKind far_hint = distance > game->tuning.far_vein ? EVENT_ORE_FAR : EVENT_ORE_SOME_WAY;
    log_event(game, (Event){.kind = distance <= game->tuning.near_vein ? EVENT_ORE_NEAR : far_hint,
                            .at = vein});
}

void rite_perform(Game *game, const Recipe *recipe)
{
    if (recipe->effect == EFFECT_PROSPECT) {
        prospect(game, max_int(recipe->radius + game_perk(game, PERK_PROSPECT), 0));
    } else if (recipe->effect == EFFECT_REVEAL) {
        int count = sight_mark_around(&game->world, game->at, recipe->radius, HEX_SEEN);
        log_event(game, (Event){.kind = EVENT_VISION, .amount = count, .look = &recipe->look});
    } else if (recipe->effect == EFFECT_SCARE) {
        log_event(game, (Event){.kind = EVENT_DIN});
        wildlife_scare(game, recipe->radius);
    }
}
