// What a player can do. The game is a function from state and action to state and messages.
#ifndef GAME_RULES_ACTION_H
#define GAME_RULES_ACTION_H

#include "game/rules/game.h"

typedef enum {
    ACTION_STEP,    // to `at`, a neighbour; attacks a wild creature that is there
    ACTION_WAIT,    // ten minutes, on guard: a blow does half, and is answered
    ACTION_WORK,    // `recipe`, `count` times
    ACTION_COLLECT, // the ripe batch on `at`
    ACTION_EAT,     // or use up `item`; 0 makes a meal of the food that suits best
    ACTION_STOKE,   // the fire on `at` with `item`; 0 picks the cheapest fuel
    ACTION_REST,    // `count` hours awake; fires in reach are fed as the cold needs
    ACTION_SLEEP,   // until rested, and at night until dawn; feeds fires likewise
    ACTION_LODGE,   // sleep or sit indoors in a village, warm and safe, for gold
    ACTION_DROP,    // `count` of `item` into a store in reach, or else on the ground
    ACTION_TAKE, // `count` of `item` from stores in reach, or one aimed at; item 0: all that fits
    ACTION_STOW, // all but tools, remedies and a day's food, into the stores in reach
    ACTION_TIP,  // the heavy goods carried or piled underfoot, down the cliff to `at`
    ACTION_BUY,  // `count` of `item`
    ACTION_SELL,
    ACTION_DELIVER,   // meet the village's request
    ACTION_GIVE,      // `count` of `item` to the village's winter store
    ACTION_DECIDE,    // the tale of the site here, by its option number `count`
    ACTION_ATTACK,    // the creature on `at`: beside the player, or further with a bow
    ACTION_TAME,      // offer the creature on `at` its bait
    ACTION_DISMANTLE, // the building on `at`, for half its materials
    ACTION_LEARN,     // the first or second of game_ability_offer, by `count`. Takes no turn.
    ACTION_PIN,       // `count` of `item`, `recipe` or `for_winter`; none unpins. Takes no turn.
    ACTION_CHOOSE,    // answer the planner with `decision`. Takes no turn.
    ACTION_FREE_MODE, // switches it on or off. Takes no turn.
    ACTION_GIVE_UP,
    ACTION_KIND_COUNT
} ActionKind;

// Unused members are 0. Without `aimed`, the rules choose `at`: the player's hex if it will do,
// else the first neighbour that will. A step is always aimed.
typedef struct {
    ActionKind kind;
    int count; // 0 is 1. Work stops early, and says why, when it cannot go on.
    Cell at;
    RecipeId recipe;
    ItemId item;
    Decision decision;
    bool for_winter;
    bool aimed;
    bool confirmed; // the player has accepted the check's warning
} Action;

typedef enum {
    REASON_INPUT,  // lacks `amount` more of `item`
    REASON_TOOL,   // nothing fills the recipe's tool slot `index`
    REASON_NEED,   // the recipe's need `index` is not met
    REASON_GROUND, // no hex in reach suits the recipe
    REASON_SEASON,
    REASON_ENERGY,
    REASON_GOLD,      // lacks `amount` more
    REASON_PACK_FULL, // `amount` of `item` would be too heavy
    REASON_DANGER,    // game_threat is too close for this
    REASON_OTHER,     // `text` says
} ReasonKind;

typedef struct {
    ReasonKind kind;
    ItemId item;
    int amount, index;
    const char *text;
} Reason;

enum { MAX_REASONS = MAX_AMOUNTS + MAX_SLOTS + MAX_NEEDS + 8 };

// Why an action cannot be done: every reason, not only the first. With none, what it costs.
typedef struct {
    Reason reasons[MAX_REASONS];
    int count;
    const char *warning; // it can be done, but only when `confirmed`; NULL for most
    Cell at;             // where it would happen
    int minutes, energy; // for one of a batch; energy is in hundredths
    int gold;            // paid, for a purchase, a bed or rented tools
} Check;

typedef enum {
    ACT_DONE,
    ACT_REFUSED,     // nothing changed but the log, which gives the reasons
    ACT_UNCONFIRMED, // nothing changed: ask the check's warning, then send it `confirmed`
    ACT_INTERRUPTED, // time passed, and something came up that should stop a repeat or a journey
} ActResult;

// Whether the action, or the first of a batch, can be done now. Any Action at all may be given.
bool game_check(const Game *game, const Action *action, Check *check);

// Does it, and adds what happened to the log.
ActResult game_act(Game *game, const Action *action);

// Whether a hex is right for a recipe, wherever the player is: its ground, what is left of it,
// and room to build. A cliff suits if it can be cut from some neighbour.
bool game_ground_suits(const Game *game, RecipeId recipe, Cell cell);

bool game_ground_suits_from(const Game *game, RecipeId recipe, Cell from, Cell cell);

// Whether someone standing on `from` would have a suitable hex in reach, and which (`at` may be
// NULL). For a RECIPE_TEND that is its idle building. True for a recipe bound to no ground.
bool game_ground_in_reach(const Game *game, RecipeId recipe, Cell from, Cell *at);

// Whether water is a river, or narrow enough for a bridge.
bool game_can_be_bridged(const Game *game, Cell cell);

// Whether the prop on a hex has been picked clean, until it grows back.
bool game_prop_is_bare(const Game *game, Cell cell);

// Whether it is a living thing, and the season winter.
bool game_prop_is_dormant(const Game *game, Cell cell);
bool game_need_met(const Game *game, const Need *need);

// Whether this world's omens allow a recipe; and whether it is also no secret. No work of the
// player's changes either.
bool game_recipe_in_world(const Game *game, RecipeId recipe);
bool game_recipe_is_known(const Game *game, RecipeId recipe);

// The experience that takes a skill from `level` to the next; 0 if that takes a deed instead.
int game_level_cost(const Game *game, int level);

// The LEVEL_DEEDS deeds, any one of which gives the skill its next level; NULL if that takes none.
const Deed *game_next_deeds(const Game *game, SkillId skill);

// The ability that a level gives this player; NULL until they have chosen, where there is a choice.
const Ability *game_ability(const Game *game, SkillId skill, int level);

// The two abilities between which the player has yet to choose; false if there are none.
bool game_ability_offer(const Game *game, const Ability *offer[2]);

// Adds how many more of each item a recipe gives this player than it lists.
void game_add_extra_yields(const Game *game, int extras[MAX_ITEMS]);

// How many of one of its outputs a recipe gives this player.
int game_yield(const Game *game, Amount output);

// The same from that hex: a harvest on the far bank is richer.
int game_yield_at(const Game *game, const Recipe *recipe, Amount output, Cell cell);

// The experience that doing it now would give: most the first time, and half once outgrown.
int game_recipe_xp(const Game *game, RecipeId recipe);

// How many times in a row the materials at hand allow, up to 99.
int game_batch_limit(const Game *game, RecipeId recipe);

// A village's prices for one, or 0 if it does not deal in it; and its fee for one use of a tool.
int game_buy_price(const Game *game, int village, ItemId item);
int game_sell_price(const Game *game, int village, ItemId item);
int game_rental_fee(const Game *game, int village, ItemId item);
int game_request_reward(const Game *game, int village);

enum { MAX_OPTIONS = 48 };

// What can be done here, the most pressing first, leaving out steps, trade, and crafts and
// buildings that could be made anywhere. Harvests of this ground that the player cannot yet make
// come last: game_check says why. Returns how many.
int game_options(const Game *game, Action options[MAX_OPTIONS]);

#endif
