// What is remembered of a game: its score, its epitaph and its morgue file.
#ifndef GAME_RULES_RECORD_H
#define GAME_RULES_RECORD_H

#include "game/rules/game.h"

// 0 if free mode was ever on.
int game_score(const Game *game);

// For a score table: "froze to death on day 23", "won: The Beacon, on day 31".
void game_epitaph(const Game *game, Buffer *out);

// The whole morgue file, in ASCII but for names: the cause, the story, skills, pack and map.
void game_morgue(const Game *game, const char *player, Buffer *out);

#endif
