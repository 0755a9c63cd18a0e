// The game in words. Each function appends one line of plain text, with no newline.
#ifndef GAME_RULES_DESCRIBE_H
#define GAME_RULES_DESCRIBE_H

#include "game/rules/action.h"

// A whole sentence or more, for the game as it stands when the event happens.
void describe_event(const Game *game, const Event *event, Buffer *out);

// The nearest of the eight points of the compass, as the map is drawn; "north" for no way at all.
const char *describe_direction(Cell from, Cell to);
void describe_whereabouts(const Game *game, Cell cell, Buffer *out); // "6 hexes east"
const char *describe_article(const char *noun);                      // "a" or "an"

// "Fell a tree", "Eat berries", "Attack the wolf".
void describe_action(const Game *game, const Action *action, Buffer *out);

// What it takes and gives: "40 min, +3 log, +2 branch".
void describe_cost(const Game *game, const Action *action, const Check *check, Buffer *out);

// "needs 2 more flint"; and all of a check's, joined by "; ".
void describe_reason(const Game *game, const Action *action, const Reason *reason, Buffer *out);
void describe_reasons(const Game *game, const Action *action, const Check *check, Buffer *out);

// "2 flint, 1 cord"; "stone axe or iron axe"; "Woodworking 4"; "on forest or pine"; "1 h 20 min".
void describe_amounts(const Content *content, const Amounts *amounts, Buffer *out);
void describe_choice(const Content *content, const Choice *choice, Buffer *out);
void describe_need(const Content *content, const Need *need, Buffer *out);
void describe_ground(const Ground *ground, Buffer *out);
void describe_weight(int weight, Buffer *out);
void describe_minutes(int minutes, Buffer *out);

// The figures behind a look's `text`: "+8 to carry, +1 flint a time"; "food 12, keeps 3 days".
void describe_bonus(const Content *content, const Bonus *bonus, Buffer *out);
void describe_item(const Game *game, ItemId item, Buffer *out);

// All that the player knows of a hex: ground, height, what grows, stands, lies or prowls there.
void describe_hex(const Game *game, Cell cell, Buffer *out);
void describe_pile(const Game *game, const Stockpile *store, Buffer *out); // "4 logs and more"

// "hit 6, 80%" or "reload"; and in sentences, all that a fight with it would take.
void describe_attack(const Game *game, const Creature *creature, Buffer *out);
void describe_odds(const Game *game, const Creature *creature, Buffer *out);

// "Health"; and "fed", "hungry" or "starving", with the tone to show it in.
extern const char *const vital_names[VITAL_COUNT];
const char *vital_word(const Game *game, Vital vital);
Tone vital_tone(const Game *game, Vital vital);

#endif
