// Questions that both the rules and the planner ask, so that the two cannot differ. Each is about
// someone standing on `from`, who need not be where the player is.
#ifndef GAME_RULES_QUESTIONS_H
#define GAME_RULES_QUESTIONS_H

#include "game/rules/action.h"

// Reach.

// Whether the recipe can only be done on some kind of ground.
bool recipe_needs_ground(const Recipe *recipe);

// How many times a RECIPE_GATHER could be done without moving. At least that many are sure.
int game_harvests_in_reach(const Game *game, RecipeId recipe, Cell from);

// The village whose houses are within reach, or -1.
int game_village_from(const Game *game, Cell from);

// Season.

bool game_in_season(const Game *game, const Recipe *recipe);

// Whole days until it is in season, from the start of today; 0 if it is now.
int game_days_to_season(const Game *game, const Recipe *recipe);

// Why work on the ice cannot be done now, as a clause; or NULL.
const char *game_ice_hindrance(const Game *game, const Recipe *recipe);

int game_minutes_to_winter(const Game *game); // not above 0 in winter

// Whether winter would kill the recipe's crop, were the sowing to end in so many minutes.
bool game_crop_is_late(const Game *game, const Recipe *recipe, int minutes);

// Stock.

// A pile counts within REACH, and a storing building from further off, so that a camp is one store.
bool game_store_in_reach(const Game *game, const Stockpile *store, Cell from);

// In the pack and in stores within reach: what recipes and fires can use.
int game_at_hand_from(const Game *game, ItemId item, Cell from);

// Whether it is food, and winter, when they keep theirs for themselves.
bool game_villages_hoard(const Game *game, ItemId item);

// How many a village would sell now.
int game_village_stock(const Game *game, int village, ItemId item);

// Tools.

// Whether only buildings fill the slot, so that the work is done beside one.
bool choice_is_station(const Content *content, const Choice *slot);

// What would fill a tool slot: the quickest of the player's own, or else the cheapest that a
// village in reach lends, with its `fee`. 0 if nothing would.
ItemId game_tool_from(const Game *game, const Choice *slot, Cell from, int *fee);

// The cheapest that a village lends for the slot, with its `fee`; or 0.
ItemId game_tool_lent(const Game *game, const Choice *slot, int village, int *fee);

// Ways across.

// The player as a traveller who keeps to what they have seen, and takes no step that cannot be
// taken back. Bridges, ladders and boats count as move_check counts them.
Mover game_careful_mover(const Game *game);

#endif
