// "How do I get this?" Works backward from a goal to the real state, on what the player knows.
#ifndef GAME_PLAN_PLAN_H
#define GAME_PLAN_PLAN_H

#include "game/rules/action.h"
#include "game/world/route.h"

enum { PLAN_MAX_STEPS = 48 };

typedef enum {
    STEP_WORK,     // `recipe`, `count` times
    STEP_PRACTISE, // the same, for the experience
    STEP_BUY,      // `count` of `item`, in village `village`
    STEP_SELL,
    STEP_FETCH,   // `count` of `item` from a store
    STEP_COLLECT, // the batch of `recipe`
    STEP_DELIVER, // the request of `village`
    STEP_LEVEL,   // go on practising until `skill` is at level `count`
    STEP_SEARCH,  // explore or prospect for the ground of `recipe`, or with none for a village
    STEP_HUNT,    // a creature that leaves `item`
    STEP_DROP,    // `count` of `item`, to make room
    STEP_SLEEP,
    STEP_WINTER, // live through one
} StepKind;

typedef struct {
    StepKind kind;
    RecipeId recipe;
    ItemId item;
    int count;
    int village; // -1: one not yet visited
    SkillId skill;
    bool for_winter; // not for the goal itself, but to live until it is open
} PlanStep;

typedef enum {
    PLAN_DONE,       // the goal is already met
    PLAN_READY,      // follow `route`, which may be empty, and then do `action`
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
    Action action;
    char obstacle[MESSAGE_SIZE]; // why, as a sentence, when it is waiting or impossible
} Plan;

// A plan stays good while the player only follows its route. Make it again after anything else.
void plan_make(const Game *game, Goal goal, Plan *plan);
void plan_free(Plan *plan);

// The quickest way to something to eat (VITAL_FOOD), to fire, walls and clothes (VITAL_WARMTH) or
// home to bed (VITAL_ENERGY). Only its status, route and action are sure to be set.
void plan_relief(const Game *game, Vital vital, Plan *plan);

// Whether it is winter, and the player is in the open within a walk of home.
bool plan_leads_home(const Game *game);

// One line: "Knap flint x2". Where the first step is done, explore_describe_way can say.
void plan_describe_step(const Game *game, const Plan *plan, int index, Buffer *out);

#endif
