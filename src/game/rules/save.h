// A game to and from bytes. Items and recipes are stored by id, so a save outlives changes to the
// content, and loading runs neither the generator nor the rules.
#ifndef GAME_RULES_SAVE_H
#define GAME_RULES_SAVE_H

#include "game/rules/game.h"

enum { SAVE_FORMAT_VERSION = 2 };

// Appends the save. Fixed-size parts come first, so a turn changes few bytes and moves fewer.
void game_save(const Game *game, Buffer *out);

// NULL on failure: PROBLEM_MALFORMED for a damaged save, and PROBLEM_INVALID for a whole one that
// is of a newer format or names things that this content lacks.
Game *game_load(const Content *content, Bytes save, Problem *problem);

// Sets the checksum of a save whose bytes were edited.
void save_seal(uint8_t *save, size_t size);

#endif
