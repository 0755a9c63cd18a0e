// What a player can know of a fight: which hexes will be hit, and the odds.
#ifndef GAME_RULES_FIGHT_H
#define GAME_RULES_FIGHT_H

#include "game/rules/game.h"

typedef enum { MEANS_NONE, MEANS_BLOW, MEANS_SHOT, MEANS_RELOAD } AttackMeans;

// For the player on one hex against one creature, as they are now.
typedef struct {
    AttackMeans means; // with MEANS_NONE, the figures are for a blow on level ground
    int chance;        // percent
    int damage;
    bool staggers; // a hit would spoil the blow that it has warned of
    int hits;      // until it is dead or runs
    int blow;      // health that its blow takes
} FightOdds;

FightOdds game_fight_odds(const Game *game, const Creature *creature, Cell from);

// The health likely lost to it and to all that are hostile, by standing here, guarding each
// blow and striking between them.
int game_fight_cost(const Game *game, const Creature *creature);

// Whether that, with a little bad luck, would kill the player.
bool game_is_outmatched(const Game *game, const Creature *creature);

// The health that the blows now warned of would take from the player on a hex; 0 if it is safe.
int game_harm_on(const Game *game, Cell cell, bool guarding);

// Whether the player could step onto a neighbour now, and back, and not be hit there.
bool game_step_is_safe(const Game *game, Cell cell);

// Whether a creature on `from` could strike the player on `cell`.
bool game_creature_reaches(const Game *game, const Creature *creature, Cell from, Cell cell);

// The ward that it takes to turn it.
int creature_boldness(const Game *game, const Creature *creature);

// What a charge would do to the creature itself, were nobody in its way: a fall, a wall, a trap.
int game_charge_harm(const Game *game, const Creature *creature);

static inline bool creature_is_hostile(const Creature *creature)
{
    return creature->mood == MOOD_HOSTILE || creature->mood == MOOD_POISED;
}

static inline bool creature_marks(const Creature *creature, Cell cell)
{
    for (int i = 0; creature->mood == MOOD_POISED && i < creature->mark_count; i++) {
        if (cell_equal(creature->marks[i], cell))
            return true;
    }
    return false;
}

#endif
