// "How do I get this?" Works backward from a goal to the real state, on what the player knows.
// It does the chores and leaves the choices: it never spends gold, picks a home or starts a fight
// without the player's Decision.
#ifndef GAME_PLAN_PLAN_H
#define GAME_PLAN_PLAN_H

#include "game/rules/action.h"
#include "game/world/route.h"

enum { PLAN_MAX_STEPS = 48, PLAN_MAX_OPTIONS = 12, PLAN_OBSTACLE_SIZE = 200 };

typedef enum {
    STEP_WORK,     // `recipe`, `count` times
    STEP_PRACTISE, // the same, only for the experience
    STEP_BUY,      // `count` of `item`, in village `village`
    STEP_SELL,
    STEP_FETCH,   // `count` of `item` from a store
    STEP_HAUL,    // `count` of `item` to where it will be used
    STEP_UNLOAD,  // `count` of `item` at home, to make room
    STEP_STORE,   // have `count` of `item` at home
    STEP_COLLECT, // the batch of `recipe`
    STEP_DELIVER, // the request of `village`
    STEP_LEVEL,   // reach level `count` of `skill`
    STEP_SEARCH,  // explore or prospect for the ground of `recipe`, or with none for a village
    STEP_VISIT,   // stand on `at`
    STEP_HUNT,    // a creature that leaves `item`
    STEP_SLEEP,
    STEP_WINTER, // live through one
    STEP_ICE,    // wait for the river to freeze
    STEP_CHOOSE, // the player settles `question`
} StepKind;

// A real choice, and what hangs on it.
typedef struct {
    Decision about;  // only its question is set
    int count;       // of the item, of uses of the tool, or of points of food
    Choice slot;     // of tools or buildings
    RecipeId recipe; // the ending
    Cell at;         // the far side of the water
} PlanQuestion;

typedef struct {
    StepKind kind;
    RecipeId recipe;
    ItemId item;
    int count;
    int village; // -1: one not yet visited
    int gold;    // that it costs
    Cell at;
    SkillId skill;
    PlanQuestion question;
    bool for_winter; // not for the goal itself, but to live until it is open
} PlanStep;

typedef enum {
    RISK_SEARCH = 1 << 0, // it needs a place that has not been found
    RISK_FIGHT = 1 << 1,
    RISK_WATER = 1 << 2,   // it lies over the river
    RISK_CLIMB = 1 << 3,   // or up a cliff
    RISK_RIPENS = 1 << 4,  // days must pass
    RISK_SEASON = 1 << 5,  // or a season
    RISK_SPOILS = 1 << 6,  // it does not keep for ever
    RISK_SELLING = 1 << 7, // the gold has yet to be earned
    RISK_THAW = 1 << 8,
    RISK_WINTER_ONLY = 1 << 9,
    RISK_NO_TIMBER = 1 << 10,
    RISK_NO_WATER = 1 << 11,
    RISK_NO_NEIGHBOURS = 1 << 12,
    RISK_RIVERSIDE = 1 << 13, // the first place that a pack on the ice comes to
    RISK_HUNGER = 1 << 14,
    RISK_SHORT = 1 << 15,  // the villages have too few
    RISK_SCARCE = 1 << 16, // too little of its ground is known
    RISK_LATE = 1 << 17,   // winter would come before it was all laid in
} Risk;

// One known route, as the player would weigh it.
typedef struct {
    Decision answer;
    int minutes, gold;
    unsigned risks; // a bit for each Risk
    int share;      // with RISK_SHORT, the percent of what is needed that it gives
} PlanOption;

typedef enum {
    PLAN_DONE,       // the goal is already met
    PLAN_READY,      // follow `route`, which may be empty, put down `drops`, and do `action`
    PLAN_CHOICE,     // the first step is a question, and `options` are its answers, unranked
    PLAN_WAITING,    // there are steps, but only time can bring the first
    PLAN_IMPOSSIBLE, // this world cannot give it
} PlanStatus;

// Starts as {0}, and may be filled again and again before plan_free.
typedef struct {
    Goal goal;
    PlanStatus status;
    PlanStep steps[PLAN_MAX_STEPS]; // in order, the next one first
    int step_count;
    bool more; // the list goes on past what is shown
    Route route;
    Amounts drops;
    Action action;
    PlanOption options[PLAN_MAX_OPTIONS];
    int option_count;
    char obstacle[PLAN_OBSTACLE_SIZE]; // why, as a sentence, when it is waiting or impossible
} Plan;

// A plan stays good while the player only follows its route. Make it again after anything else.
void plan_make(const Game *game, Goal goal, Plan *plan);
void plan_free(Plan *plan);

// What to do at the end of the route, in order: the drops, and then the action. False past the
// last.
bool plan_action_at(const Plan *plan, int index, Action *action);

// The quickest way to something to eat (VITAL_FOOD), to fire, walls and clothes (VITAL_WARMTH) or
// home to bed (VITAL_ENERGY). It is a choice only when the last ways to food cost gold or a fight.
void plan_relief(const Game *game, Vital vital, Plan *plan);

// What the bed would cost that plan_relief offers against the cold, here and now; -1 if it offers
// none. Whoever shows that key must show the price.
int plan_bed_price(const Game *game);

// Whether the plan's journey is long enough, in this weather, to leave the player shivering.
bool plan_leads_into_cold(const Game *game, const Plan *plan);

// Whether it is winter or feels cold, and the player is in the open within a walk of home.
bool plan_leads_home(const Game *game);

// Whether the player is by a fire and under a roof, in a storm or on a winter night.
bool plan_sits_out_cold(const Game *game);

// One line: "Knap flint x2". Where the first step is done, explore_describe_way can say.
void plan_describe_step(const Game *game, const PlanStep *step, Buffer *out);

// "Where will you settle?"; "By Ashwick"; "6 h, 12 gold"; and what to weigh, in sentences.
void plan_describe_question(const Game *game, const PlanQuestion *question, Buffer *out);
void plan_describe_answer(const Game *game, const Decision *answer, Buffer *out);
void plan_describe_price(const PlanOption *option, Buffer *out);
void plan_describe_risks(const Game *game, const PlanOption *option, Buffer *out);

#endif
