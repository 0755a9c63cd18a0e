// Gives a game from an older save what its format had no place for.
#include "game/rules/internal.h"

void save_upgrade_from_1(Game *game)
{
    game->difficulty = DIFFICULTY_GENTLE;
    game_refresh(game);
}
