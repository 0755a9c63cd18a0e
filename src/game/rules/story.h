// What a player can know of the villages' fortunes and of the tales at sites.
#ifndef GAME_RULES_STORY_H
#define GAME_RULES_STORY_H

#include "game/rules/game.h"

// The village whose houses are within reach, lived in or not; or -1.
int game_village_houses_near(const Game *game, Cell from);

const char *game_elder(const Game *game, int village);

// The last day on which the village's request can be met, and why they ask; "" if no reason is
// known.
int game_request_due(const Game *game);
const char *game_request_reason(const Game *game, int village);

// Points of food that its store lacks to see out this winter, or the next; and the same in days.
int game_village_food_lack(const Game *game, int village);
int game_village_days_short(const Game *game, int village);

// The points that one of an item would add to a village's store now; 0 if it would not keep.
int game_gift_worth(const Game *game, ItemId item);

// A site's tale, or NULL if it has none.
const Tale *game_tale_of(const Game *game, int site);

// The site that the player stands on, if its tale is still to be decided; or -1.
int game_undecided_site(const Game *game);

// The village that hears of what is done at a site, or -1.
int game_village_near_site(const Game *game, int site);

// The percent chance that an option goes wrong for this player.
int game_option_risk(const Game *game, const TaleOption *option);

// The hazard on a hex, or NULL.
const SiteHazard *game_hazard_at(const Game *game, Cell cell);

// "+45 gold, Ashford will be angry, 50% risk of -30 without a rope".
void describe_tale_option(const Game *game, int site, const TaleOption *option, Buffer *out);

// "Aud wants 4 poultices by day 8, for 36 gold. They are 2 days short of food."
void describe_village(const Game *game, int village, Buffer *out);

// What became of each village and site, of the pack and of a companion: a line for each.
void game_epilogue(const Game *game, Buffer *out);

#endif
