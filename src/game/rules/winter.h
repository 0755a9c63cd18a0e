// What a player can know of winter: the ice, the pack and the forecast.
#ifndef GAME_RULES_WINTER_H
#define GAME_RULES_WINTER_H

#include "game/rules/game.h"

// On rivers, lakes and shallows. It is thin on the first and last days of winter.
typedef enum { ICE_NONE, ICE_THIN, ICE_FIRM } IceState;

IceState game_ice(const Game *game);

// Days of firm ice still to come, today among them.
int game_ice_days_left(const Game *game);

// Whether the hex is thin ice.
bool ice_is_risky(const Game *game, Cell cell);

// From 1, or 0 in any other season.
int game_day_of_winter(const Game *game);

// How many of the pack would get past the fences, walls, pits and companion round a hex.
int game_raiders_at(const Game *game, Cell cell);

// The food of a store, in points.
int game_food_in(const Game *game, const Stockpile *store);

// Tomorrow's weather if the player knows it: by skill, or because anyone can see it coming.
const Weather *game_forecast(const Game *game);

#endif
