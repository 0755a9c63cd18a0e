// Beasts, defences and tuning of a test's own, so that a rebalance changes nothing in it.
#ifndef SUPPORT_BEASTS_H
#define SUPPORT_BEASTS_H

#include "game/rules/questions.h"
#include "game/world/route.h"
#include "support/scene.h"

enum { BEAST_HEALTH = 40, BEAST_DAMAGE = 12 };

// The scene's numbers, with no mode laid over them. A change holds from the next action.
static inline Tuning *tuning_of(Game *game)
{
    Content *content = (Content *)game->content;
    content->modes[game->difficulty].preset.count = 0;
    for (int i = 0; i < content->omen_count; i++)
        content->omens[i].preset.count = 0;
    return &content->tuning;
}

// Makes the first species a hunter that takes a step a turn, and the player's aim sure.
static inline int test_beast(Game *game, BlowKind blow, int pack)
{
    Species *species = (Species *)&game->content->species[0];
    *species = (Species){.look = species->look,
                         .temper = TEMPER_HUNTER,
                         .blow = blow,
                         .pack = pack,
                         .health = BEAST_HEALTH,
                         .damage = BEAST_DAMAGE,
                         .boldness = 1,
                         .senses = 5,
                         .speed = 50,
                         .climb = 1,
                         .warns = "growls"};
    Tuning *tuning = tuning_of(game);
    tuning->hit_chance = tuning->beast_damage = 100;
    tuning->tiring_chance = tuning->give_up_chance = tuning->miss_per_hex = 0;
    tuning->bare_hands = 2;
    tuning->shot_range = 4;
    tuning->flees_at = 20;
    tuning->height_force = 50;
    tuning->fall_damage = 10;
    game_refresh(game);
    return 0;
}

static inline Creature *hostile(Game *game, int species, Cell at)
{
    Creature *creature = release(game, game->content->species[species].look.id, at);
    creature->mood = MOOD_HOSTILE;
    return creature;
}

// Raises a new kind of building.
static inline void test_building(Game *game, Cell at, int fence, int trap)
{
    Content *content = (Content *)game->content;
    ItemId id = (ItemId)content->item_count++;
    content->items[id] = (Item){.look = content->items[1].look,
                                .plural = "defences",
                                .building = true,
                                .fence = fence,
                                .trap = trap};
    world_hex(&game->world, at)->building = id;
    game->structures[game->structure_count++] = (Structure){.at = at, .item = id};
}

#endif
