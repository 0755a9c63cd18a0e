// Everything that data/ says about the game, as flat tables with small ids. Never changes once
// loaded. hexworld-data(5) describes the files.
#ifndef GAME_RULES_CONTENT_H
#define GAME_RULES_CONTENT_H

#include "core/embedded.h"
#include "game/rules/tuning.h"

enum {
    MAX_ITEMS = 384,
    MAX_RECIPES = 448,
    MAX_SPECIES = 24,
    MAX_OMENS = 24,
    MAX_WEATHERS = 12,
    MAX_LESSONS = 16,
    MAX_ELDERS = 64,
    MAX_REQUESTS = 64,
    MAX_TALES = 48,
    MAX_TALE_OPTIONS = 3,
    MAX_AMOUNTS = 8, // inputs or outputs of a recipe, drops of a species, finds at a site
    MAX_SLOTS = 4,   // tools of a recipe
    MAX_CHOICES = 6, // items that can fill one slot
    MAX_NEEDS = 9,
    MAX_PERKS = 4, // from one source
    MAX_LEVEL = 7,
    MAX_XP = 490, // that a skill can hold toward its next level
    LEVEL_DEEDS = 3,
    WEIGHT_UNIT = 10, // weights are kept in tenths of what data and screens use
    GLYPH_SIZE = 5,
    ID_SIZE = 40,
};

// Items count from 1, and 0 is none. Buildings are items that stand on a hex.
typedef uint16_t ItemId;

// Recipes count from 1, and 0 is none.
typedef uint16_t RecipeId;

typedef enum { SKILL_STONE, SKILL_WOOD, SKILL_HOME, SKILL_METAL, SKILL_MIND, SKILL_COUNT } SkillId;

// Of the items carried for one place, only the dearest counts.
typedef enum {
    WORN_NOWHERE,
    WORN_HEAD,
    WORN_BODY,
    WORN_CLOAK,
    WORN_HANDS,
    WORN_FEET,
    WORN_NECK,
    WORN_BACK,
    WORN_WEAPON,
    WORN_BOW,
    WORN_COUNT
} WornPlace;

// Abilities, carried items, buildings in reach, a companion and the world's omens all act through
// these. "%" marks a percentage.
typedef enum {
    PERK_CARRY, // weight
    PERK_DAMAGE,
    PERK_ARMOUR,
    PERK_AIM, // % to hit
    PERK_SIGHT,
    PERK_NIGHT_SIGHT,
    PERK_INSULATION,  // degrees
    PERK_SHELTER,     // degrees; any shelter also keeps off the weather
    PERK_RAINPROOF,   // % of the weather's chill kept off
    PERK_WARD,        // creatures no bolder than this keep away; only the best source counts
    PERK_STEALTH,     // hexes closer before creatures notice
    PERK_PACE,        // % less time walking
    PERK_STAMINA,     // % less energy spent
    PERK_REST,        // % more from sleep
    PERK_HEALING,     // % more health regained
    PERK_NOURISH,     // % more from food
    PERK_KEEPING,     // % longer before food spoils
    PERK_FUEL,        // % longer burning
    PERK_GROWTH,      // % faster ripening
    PERK_TAMING,      // % added to the chance
    PERK_BARGAIN,     // % off prices and fees
    PERK_LEARNING,    // % more experience
    PERK_PROSPECT,    // hexes further
    PERK_FORECAST,    // knows tomorrow's weather
    PERK_SECOND_WIND, // survives one killing blow a season
    PERK_DANGER,      // % more hostile creatures
    PERK_HASTE,       // % less time on recipes: of an ability's own skill, else of all
    PERK_REPUTE,      // % more for goods that a village does not stock
    PERK_COUNT
} Perk;

typedef struct {
    Perk perk;
    int amount;
} PerkAmount;

typedef struct {
    ItemId item;
    int count;
} Amount;

typedef struct {
    Amount items[MAX_AMOUNTS];
    int count;
} Amounts;

// What a source of perks gives. `yield` is extra output whenever a recipe makes that item.
typedef struct {
    PerkAmount perks[MAX_PERKS];
    int count;
    Amounts yield;
} Bonus;

// How a thing is named and shown. `text` is one line, and is never NULL.
typedef struct {
    const char *id, *name, *text;
    char glyph[GLYPH_SIZE]; // UTF-8, one column wide
    char ascii;
    uint32_t colour; // 0xRRGGBB
} Look;

typedef struct {
    Look look;
    const char *plural;
    int price;
    int weight; // in tenths; 0 for a tool or clothing
    Vehicle vehicle;
    int holds;                        // the weight that a vehicle takes, in whole units
    int speed;                        // % less time on a recipe whose slot it fills
    int food, health, warmth, energy; // points of 100 gained by eating or using it up
    int keeps_hours;                  // 0: for ever
    unsigned tainted_by;              // a bit for each omen under which it will not keep
    unsigned made_in;                 // a bit for each season in which some recipe gives it
    int fuel_hours;
    WornPlace worn;
    ItemId ammunition; // of a bow
    int shot_damage;
    int reload; // turns between its shots in a fight
    bool metal; // no village of a stone-age world has it
    bool sold, lent;
    bool raw;    // eaten last, since cooking would make more of it
    Bonus bonus; // while carried, or for a building while in reach

    bool building;
    int fire; // degrees that it gives while lit; 0 if it holds no fire
    bool stores;
    int store_keeping;
    int fence;    // how many of a raiding pack it turns
    int trap;     // damage to a creature that rushes onto it
    int hex_flag; // the HexFlag that it sets: a ladder, a bridge or a road
} Item;

// Any one of these. Naming a building means standing within reach of one.
typedef struct {
    const char *name; // of the group, such as "axe"; NULL if it has none
    ItemId items[MAX_CHOICES];
    int count;
} Choice;

typedef enum {
    NEED_SKILL,   // `skill` at level `amount`
    NEED_BUILT,   // one of `built` has been raised, anywhere
    NEED_WINTERS, // lived through
    NEED_TRUST,   // villages whose request has been met
    NEED_ORE,     // the world has some
    NEED_OMEN,    // the world has omen `amount`
    NEED_NO_OMEN, // it has not
    NEED_LORE,    // recipe `amount` is no secret
} NeedKind;

typedef struct {
    NeedKind kind;
    SkillId skill;
    int amount;
    Choice built;
} Need;

typedef enum {
    FEATURE_NONE,
    FEATURE_WATER, // a river, lake or shallows
    FEATURE_CLIFF, // a neighbour too high to climb
    FEATURE_FOOT,  // of a cliff
    FEATURE_COAST, // dry land by the water, with open sea near
    FEATURE_COUNT
} Feature;

// What a hex must be. Each part that is set must hold.
typedef struct {
    unsigned terrains; // a bit for each Terrain; 0 for any
    Prop prop;
    Ore ore; // prospected, and with some left
    Feature feature;
    int site; // SiteKind, or -1
} Ground;

typedef enum {
    RECIPE_GATHER, // takes from a hex in reach, and spends it
    RECIPE_CRAFT,
    RECIPE_BUILD,  // its one output is raised on a hex in reach
    RECIPE_TEND,   // starts a batch in the building of its first slot, to collect when ripe
    RECIPE_RITE,   // done for its effect
    RECIPE_ENDING, // wins the game
    RECIPE_KIND_COUNT
} RecipeKind;

// The way of life that a harvest of food belongs to. Anyone may forage.
typedef enum {
    LIVING_ANY,
    LIVING_HUNTER,
    LIVING_FISHER,
    LIVING_FARMER,
    LIVING_TRADER,
    LIVING_COUNT
} Living;

typedef enum { EFFECT_NONE, EFFECT_PROSPECT, EFFECT_REVEAL, EFFECT_SCARE, EFFECT_COUNT } Effect;

typedef struct {
    Look look; // by default its first output's, but `name` is a deed; an ending's `text` is its
               // epilogue
    const char *promise; // of an ending, for the player who is choosing one
    RecipeKind kind;
    SkillId skill;
    int level, xp, minutes, energy;
    Amounts inputs, outputs; // outputs are never random
    Choice tools[MAX_SLOTS];
    int tool_count;
    Need needs[MAX_NEEDS]; // the first is `skill` at `level`
    int need_count;
    unsigned seasons; // a bit for each Season
    Ground ground;
    int limit;   // harvests that one hex gives; 0 if it is spent some other way
    int becomes; // the Terrain left behind, or -1
    int ripens_hours;
    bool on_ice;  // in winter it waits for firm ice and for a storm to pass
    bool lingers; // winter work that is allowed for tuning.late_step_days after it
    bool crop;    // grows only outside winter, dies in it, and draws hungry animals
    bool lore;    // a world may keep it secret
    Living living;
    Effect effect;
    int radius; // of the effect
    int gold;   // that a ripe batch earns
    int score;  // of an ending
} Recipe;

typedef struct {
    Look look;
    Bonus bonus;
} Ability;

typedef enum {
    DEED_MAKE,     // or build `item`
    DEED_HARVEST,  // a crop
    DEED_VISIT,    // a site of kind `site`
    DEED_KILL,     // `amount` creatures
    DEED_TRUST,    // of `amount` villages
    DEED_CLIMB,    // to a height of `amount`
    DEED_CROSS,    // to the far bank
    DEED_TAME,     // a companion
    DEED_SHEPHERD, // have one on the last day of winter
    DEED_KIND_COUNT
} DeedKind;

typedef struct {
    const char *text; // "make a stone axe"
    DeedKind kind;
    ItemId item;
    int site, amount;
} Deed;

// Levels 3, 5 and 7 take any one of their deeds, and offer two abilities. The others have one.
typedef struct {
    Ability abilities[2];
    Deed deeds[LEVEL_DEEDS];
} SkillLevel;

typedef struct {
    Look look;
    SkillLevel levels[MAX_LEVEL + 1]; // from 1
} Skill;

typedef enum { TEMPER_SHY, TEMPER_PROUD, TEMPER_HUNTER, TEMPER_COUNT } Temper;

typedef enum {
    BLOW_BITE,   // the player's hex
    BLOW_SPRING, // the same, and follows a dodge; two of a kind also cut off the hexes beside it
    BLOW_SWEEP,  // the player's hex and the two beside it
    BLOW_CHARGE, // a straight line, to its end
    BLOW_COUNT
} BlowKind;

typedef struct {
    Look look;
    Temper temper; // flees; fights when crowded or hurt; comes for the player
    int health, damage, boldness, senses;
    BlowKind blow;
    int climb; // levels
    int speed; // % chance of a step in ten minutes; in a fight, 50 is a step a turn
    unsigned terrains, seasons;
    int by_day, by_night; // how common
    int first_day;
    int pack; // how many come together in winter
    Amounts drops;
    ItemId bait;       // tames it; 0 if nothing does
    int tame_level;    // of homesteading
    Bonus bonus;       // as a companion
    Amounts brings;    // each dawn, as a companion
    const char *work;  // what it does as one, for the player who has tamed it
    const char *warns; // "The wolf %s": what it does just before it strikes
} Species;

typedef struct {
    Look look;
    int chill, sight;
    int burn;            // % more fuel that fires take
    const char *warning; // told the day before, whether or not the player can forecast; or NULL
    bool wet;            // halves the warmth of a fire in the open
    int odds[SEASON_COUNT];
} Weather;

// A trait of one world. Each world has a kind one, a harsh one, and some that fail a way of living.
typedef struct {
    Look look;
    bool harsh;
    Living fails;
    Preset preset;
    Bonus bonus;
} Omen;

// What reaching a site for the first time gives: one of `finds`, and a view `reveals` hexes wide.
typedef struct {
    const char *text;
    int xp, gold, reveals;
    Amounts finds;
    Bonus bonus; // while standing there
} SiteLore;

// What a village may ask for in a season, and why.
typedef struct {
    Season season;
    Amount wanted;
    const char *text;
} ElderRequest;

// What lies on some hexes round a kind of site. `name` is NULL if nothing does.
typedef struct {
    const char *name, *text;
    Choice unless; // carrying one of these makes it harmless
} SiteHazard;

// One way to decide a tale. What touches a village touches the nearest.
typedef struct {
    const char *label, *text, *epilogue;
    Amounts takes, gives;
    int minutes, gold, xp, reveals;
    int feeds; // days of the village's winter food, or less than 0 to take them
    bool teaches, angers, pleases;

    int risk;      // % chance of the mishap, which costs `harm` and `wakes` a creature
    Choice unless; // carrying one of these takes the risk away
    const char *mishap;
    int harm, wakes; // a species, or -1
} TaleOption;

typedef struct {
    const char *id, *text;
    SiteKind site;
    TaleOption options[MAX_TALE_OPTIONS];
    int option_count;
} Tale;

typedef struct {
    const char *elders[MAX_ELDERS];
    int elder_count;
    ElderRequest requests[MAX_REQUESTS];
    int request_count;
    SiteHazard hazards[SITE_KIND_COUNT];
    Tale tales[MAX_TALES];
    int tale_count;
} Stories;

// A step of the tutorial: an item to get, and why.
typedef struct {
    ItemId item;
    int count;
    const char *text;
} Lesson;

typedef struct {
    const char *text; // one line, for the player who is choosing
    Preset preset;
} GameMode;

// The strings that the tables point to, end to end.
typedef struct ContentText {
    struct ContentText *earlier;
    size_t used;
    char bytes[16 << 10];
} ContentText;

typedef struct {
    Item items[MAX_ITEMS]; // 1 to item_count - 1
    int item_count;
    Recipe recipes[MAX_RECIPES]; // 1 to recipe_count - 1
    int recipe_count;
    Skill skills[SKILL_COUNT];
    Species species[MAX_SPECIES];
    int species_count;
    Weather weathers[MAX_WEATHERS];
    int weather_count;
    Omen omens[MAX_OMENS];
    int omen_count;
    SiteLore sites[SITE_KIND_COUNT];
    Stories stories;
    Lesson lessons[MAX_LESSONS];
    int lesson_count;
    Tuning tuning; // before any preset; the rules read a game's own
    GameMode modes[DIFFICULTY_COUNT];
    Preset free_mode;
    unsigned regrowing_props;                // a bit for each Prop
    int prop_limits[PROP_COUNT];             // the harvests that leave one bare
    json_t *retired_items, *retired_recipes; // from an old id to the one that took its place
    ContentText *text;
} Content;

// The files of data/ that the rules read, as compiled in.
extern const EmbeddedFile content_files[];

extern const char *const season_names[SEASON_COUNT];
extern const char *const living_names[LIVING_COUNT];
extern const char *const perk_names[PERK_COUNT];
extern const char *const worn_names[WORN_COUNT];

// A file in `overrides`, which may be NULL, replaces the compiled-in one of its name. Returns NULL
// with a problem that names the file and the entry.
Content *content_load(const EmbeddedFile *overrides, Problem *problem);
void content_free(Content *content);

// How many of the item the list holds.
int amounts_count(const Amounts *amounts, ItemId item);
bool item_list_has(const ItemId *items, int count, ItemId item);
ItemId content_prop_item(const Content *content, Prop prop); // what is gathered from it, or 0
bool choice_has(const Choice *choice, ItemId item);
int bonus_perk(const Bonus *bonus, Perk perk);

// Whether eating it or using it up does anything.
static inline bool item_is_consumable(const Item *item)
{
    return item->food || item->health || item->warmth || item->energy;
}

// Food, or what it is cooked from.
static inline bool item_is_foodstuff(const Item *item)
{
    return item->food || item->raw;
}

static inline bool level_takes_deed(int level)
{
    return level > 1 && level % 2 == 1;
}

// Whether doing the recipe once does the deed.
bool deed_takes_recipe(const Deed *deed, const Recipe *recipe);

#endif
