// One game's whole state, and the questions that can be asked of it. Only game_act changes it.
#ifndef GAME_RULES_GAME_H
#define GAME_RULES_GAME_H

#include "core/noise.h"
#include "game/rules/decision.h"
#include "game/rules/event.h"

enum {
    MINUTES_PER_HOUR = 60,
    MINUTES_PER_DAY = 24 * MINUTES_PER_HOUR,
    POINT = 100, // vitals are kept in hundredths of the points that data and screens use
    VITAL_MAX = 100 * POINT,
    REACH = 1, // stations, stores, fires, shelter and villages count within this many hexes
    MAX_STACKS = 128,
    MAX_COUNT = 9999, // of one item in one place
    MAX_GOLD = 999999,
    MAX_STRUCTURES = 200,
    MAX_STORES = 160,
    MAX_CREATURES = 12,
    MAX_MARKS = 5, // hexes of one blow
    MAX_GOODS = 8,
    MAX_LENT = 4,
    PLAIN_OMENS = 2, // the kind one and the harsh one
    WORLD_OMENS = PLAIN_OMENS + LIVING_COUNT - 1,
    MAX_LACKS = 2,
    MESSAGE_SIZE = 160,
    HINDSIGHT_SIZE = 640,
    KEEPS_A_WINTER_HOURS = 10 * 24,
    SEED_SIZE = 128,
};

// Each is full at VITAL_MAX. Health at 0 is death; food or warmth at 0 drains health.
typedef enum { VITAL_HEALTH, VITAL_FOOD, VITAL_WARMTH, VITAL_ENERGY, VITAL_COUNT } Vital;

// All of one item.
typedef struct {
    ItemId item;
    int count;
    int fresh; // minutes until some of it spoils, if it ever does
} ItemStack;

typedef struct {
    ItemStack stacks[MAX_STACKS]; // in item order
    int count;
} Inventory;

// What is in a storing building, or lies on the ground where there is none.
typedef struct {
    Cell at;
    Inventory pack;
    bool parked; // left with a vehicle that could not follow, and taken up again on coming back
} Stockpile;

// A building. Its item is also in its hex's `building`. Ladders, bridges and roads are only flags.
typedef struct {
    Cell at;
    ItemId item;
    int fuel;       // minutes of fire left
    RecipeId batch; // what is growing or waiting here
    int wait;       // minutes until the batch is ripe
} Structure;

typedef enum {
    MOOD_CALM,
    MOOD_FLEEING,
    MOOD_HOSTILE,
    MOOD_POISED, // strikes its marks after the player's next action
    MOOD_TAME,
    MOOD_RAIDING, // on its way to den.target
    MOOD_COUNT
} Mood;

typedef struct {
    int id; // from 1, and never used again in this game
    int species;
    Cell at;
    int health;
    Mood mood;
    Cell marks[MAX_MARKS]; // while it is poised
    int mark_count;
    int stride;    // toward its next step in a fight
    int dazed;     // turns that it will lose
    bool provoked; // the player has struck at it, and only a village will turn it now
    bool of_pack;  // one of the den's
} Creature;

// The pack's home, across the river.
typedef struct {
    bool exists, found;
    Cell at;
    int wolves;        // still alive
    int quiet_until;   // the clock before which none comes out to defend it
    bool raid_due;     // tonight
    bool after_player; // for the food that they carry, wherever they then are
    Cell target;
    int stolen; // points of food, in all
} Den;

typedef struct {
    ItemId item;
    int price; // before bargaining
    int stock;
} Good;

// A village's trade. Stock and purse fill again every few days.
typedef struct {
    Good goods[MAX_GOODS];
    int good_count;
    ItemId lent[MAX_LENT]; // tools and stations
    int lent_count;
    int purse;
    Amount request; // this season's, or {0} once it is met; it earns the village's trust
    bool trusts;
    bool visited;
} Market;

// How a village is faring.
typedef struct {
    int food;       // points, in its winter store
    int days_eaten; // of this winter
    int hungry_days;
    int emptied_day;   // 0 while people live there
    ItemId lost_craft; // a station that it lent until then
    int requests_met;
    bool request_told; // this season
    bool angry;        // until a request is met: it asks more, and has no bed
    bool was_poor;     // its own harvest fell short
    bool saved;        // and the player made that up
} VillageLife;

// A site's tale in this game.
typedef struct {
    char id[ID_SIZE]; // empty if it has none
    int decision;     // the option taken, from 1; 0 until then
    bool approached;
} SiteTale;

// Each kind of chance has its own stream, so that a fight changes neither the weather nor a find.
typedef enum {
    CHANCE_WEATHER,
    CHANCE_FIGHTS,
    CHANCE_ARRIVALS, // of creatures
    CHANCE_ROAMING,
    CHANCE_LOOT,
    CHANCE_RAIDS,
    CHANCE_STORIES,
    CHANCE_MISHAPS,
    CHANCE_COUNT
} ChanceKind;

// An item or building, or else a recipe such as an ending. {0} is none.
typedef struct {
    ItemId item;
    RecipeId recipe;
    int count;      // of the item; 0 is 1
    bool is_winter; // in place of either: to be ready for the winter
} Goal;

// Something that cannot be walked to from the spawn, and where the nearest of it is.
typedef struct {
    Prop prop;
    Cell at;
} WorldLack;

typedef enum { FATE_ALIVE, FATE_WON, FATE_DEAD, FATE_COUNT } Fate;

// What follows from the rest of the state, worked out after each action and never saved.
typedef struct {
    int perks[PERK_COUNT];
    ItemId worn[WORN_COUNT];
    int fire; // degrees from the best lit fire in reach
} Derived;

// How the action under way is going. All 0 between actions.
typedef struct {
    Alarm alarm; // the worst so far
    bool guarding, resting, asleep, lodged, fed_fire;
    RecipeId work; // its inputs are in use, and do not spoil
} Moment;

typedef struct {
    const Content *content;
    World world;
    char seed[SEED_SIZE];
    Random streams[CHANCE_COUNT];
    int turn;
    int clock; // minutes since the first midnight
    int weather, next_weather;
    int omens[WORLD_OMENS]; // the plain ones first
    int omen_count;
    WorldLack lacks[MAX_LACKS];
    int lack_count;
    bool ore_world; // false in a stone-age world
    Difficulty difficulty;
    bool free_mode;             // the switch; what it lifts is in `tuning`
    bool predates_winter_steps; // from a save of before the endings had them, so any season will do
    bool ever_free;             // such a game has no score

    Cell at;
    int vitals[VITAL_COUNT];
    int wet;       // up to VITAL_MAX, which is soaked
    int awake;     // minutes without sleep
    int reloading; // turns before the next shot
    int gold;
    Inventory pack;
    int levels[SKILL_COUNT], xp[SKILL_COUNT]; // xp is toward the next level
    int first_day[MAX_RECIPES];               // when each recipe was first done; 0 if never
    bool secret[MAX_RECIPES];                 // still to be learnt, from a site or a villager
    int deeds[SKILL_COUNT][MAX_LEVEL + 1];    // which opened that level, from 1; 0 if none has yet
    int picks[SKILL_COUNT][MAX_LEVEL + 1];    // which of its two abilities was taken, likewise
    bool built[MAX_ITEMS];
    bool site_visited[WORLD_MAX_SITES];
    RecipeId unfinished; // work that danger interrupted, and the minutes already put in
    int unfinished_minutes;
    int second_wind_day; // the first day on which it can save the player again
    int kills, steps;
    Goal goal;
    RecipeId ambition;                 // the ending last pinned, to go back to after a lesser goal
    Decision decisions[MAX_DECISIONS]; // the oldest first
    int decision_count;
    int lesson; // the tutorial's step; past the last once it is over

    Fate fate;
    RecipeId ending;
    char cause[MESSAGE_SIZE];       // of death: "froze to death"
    char hindsight[HINDSIGHT_SIZE]; // what would have saved the player

    Market markets[WORLD_MAX_VILLAGES];
    VillageLife villages[WORLD_MAX_VILLAGES];
    SiteTale tales[WORLD_MAX_SITES];
    Creature creatures[MAX_CREATURES];
    int creature_count, last_creature_id;
    int hunters_shy_until; // the clock before which none comes, having been beaten
    Den den;
    Structure structures[MAX_STRUCTURES];
    int structure_count;
    Stockpile stores[MAX_STORES];
    int store_count;
    Log log;
    Tuning tuning; // the content's under this game's mode and omens; never saved
    Derived derived;
    Moment moment;
} Game;

typedef struct {
    const char *seed;
    const World *world; // to play in a copy of; NULL for the one that the seed names
    Difficulty difficulty;
    bool free_mode;
} GameSetup;

// The content must outlive the game.
Game *game_new(const Content *content, const GameSetup *setup);
void game_free(Game *game);

// Brings `tuning` and `derived` up to date; needed only after changing the state by hand.
void game_refresh(Game *game);

// Time. Days count from 1.
int game_day(const Game *game);
int game_minute_of_day(const Game *game);
Season game_season(const Game *game);
int game_days_to_winter(const Game *game); // 0 during it
int game_winters(const Game *game);        // lived through

typedef enum { LIGHT_DAWN, LIGHT_DAY, LIGHT_DUSK, LIGHT_NIGHT } Daylight;

Daylight game_daylight(const Game *game);

// The air where the player stands, and as it feels with clothes, wet, shelter and fire. Warmth
// falls while the second is below balance.comfort.
int game_air_temperature(const Game *game);
int game_felt_temperature(const Game *game);
bool game_is_soaked(const Game *game);

static inline int game_perk(const Game *game, Perk perk)
{
    return game->derived.perks[perk];
}

// The omen by which a way of living fails in this world, or by which a food will not keep; or NULL.
const Omen *game_failing(const Game *game, Living living);
const Omen *game_taint(const Game *game, ItemId item);
int game_keeps_hours(const Game *game, ItemId item); // 0: for ever
bool game_is_winter_food(const Game *game, ItemId item);
// Whether any food is at hand that the pinned goal does not need.
bool game_has_spare_food(const Game *game);

// In points, 0 to 100, rounded up.
static inline int game_vital(const Game *game, Vital vital)
{
    return (game->vitals[vital] + POINT - 1) / POINT;
}

// How the player moves now, with no regard to what they have seen.
Mover game_mover(const Game *game);
int game_sight_range(const Game *game);
bool game_sees(const Game *game, Cell cell); // right now, as for creatures

int pack_count(const Inventory *pack, ItemId item);

// Weights, in tenths. The limit counts a basket and a vehicle; only a load that was taken up with
// more help than the player now has can be above it, and that slows each step.
int game_load_carried(const Game *game);
int game_load_limit(const Game *game);
int game_room_for(const Game *game, ItemId item, int wanted); // how many of them would fit
ItemId game_hauled(const Game *game, Vehicle vehicle);        // 0 if none of that kind is

// In the pack and in stores within reach: what recipes and fires can use.
int game_at_hand(const Game *game, ItemId item);

// NULL if there is none on the cell.
const Structure *game_structure_at(const Game *game, Cell cell);
const Stockpile *game_store_at(const Game *game, Cell cell);
const Creature *game_creature_at(const Game *game, Cell cell);

// The nearest creature that is coming for the player, seen or only heard; or NULL.
const Creature *game_threat(const Game *game);

const Creature *game_companion(const Game *game); // or NULL
int game_taming_chance(const Game *game);         // percent

// The village whose houses are within reach, or -1.
int game_village(const Game *game);

// The newest message is `age` 0. NULL past the oldest that is kept.
const Message *game_message(const Game *game, int age);

bool goal_equal(Goal a, Goal b);
bool game_goal_is_met(const Game *game, Goal goal); // only the planner can say so of the winter

// The player's standing answer to a question, or NULL.
const Decision *game_decision(const Game *game, Decision question);

// `text` of the tutorial's step if that is what is pinned, else NULL.
const char *game_lesson_text(const Game *game);

#endif
