// Gives a game from an older save what its format had no place for.
#include "game/rules/internal.h"

void save_upgrade_from_1(Game *game)
{
    game->difficulty = DIFFICULTY_GENTLE;
    game_refresh(game);
    game->predates_winter_steps = game_day(game) > SEASON_WINTER * game->tuning.season_days;
    den_place(game);
    for (Creature *it = game->creatures; it < game->creatures + game->creature_count; it++) {
        if (it->mood == MOOD_POISED)
            it->mood = MOOD_HOSTILE; // it will warn again, with marks
    }
}
