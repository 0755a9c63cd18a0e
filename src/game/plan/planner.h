// The planner's parts. It surveys what the player knows, estimates what everything would cost,
// expands a want backward into tasks, and turns the first that can be begun into a route and an
// action. One planner serves any number of wants while the game does not change.
#ifndef GAME_PLAN_PLANNER_H
#define GAME_PLAN_PLANNER_H

#include "game/plan/explore.h"
#include "game/plan/plan.h"

// All costs are rough minutes.
enum {
    NEVER = 1 << 24,
    MAX_TASKS = 256,
    MINUTES_PER_HEX = 18,
    HOME_WORTH_WALKING = 14, // hexes
    USUAL_BATCH = 3,         // how many of a thing are wanted, when that is not yet known
};

typedef struct {
    int setup; // once: skills, tools, stations
    int each;
} ItemPrice;

typedef struct {
    PlanStep step;
    bool later;  // not to be begun yet, even if it could be
    bool pinned; // must be done from `at`
    bool aimed;  // and upon `on`
    Cell at, on;
} PlanTask;

// How things will stand once the tasks so far are done.
typedef struct {
    int16_t spare[MAX_ITEMS];  // in the pack, and not promised to a task
    int16_t stored[MAX_ITEMS]; // in the nearest store that has any, likewise
    bool owned[MAX_ITEMS];     // as a tool or a building
    bool raised[MAX_ITEMS];    // by a task
    bool claimed[MAX_STRUCTURES];
    int levels[SKILL_COUNT];
    int gold;
    int winters;
    int task_count;
} PlanLedger;

// `count` of an item in the pack, one more building, or a recipe done.
typedef struct {
    Goal goal;
    int count;
    bool pinned; // a building must be within reach of `at`
    Cell at;
} Want;

typedef struct {
    RecipeId recipe;
    int next; // in `makers`; 0 ends the list
} ItemMaker;

typedef struct {
    const Game *game;
    const Content *content;
    Mover mover;

    // The survey.
    int16_t first_maker[MAX_ITEMS];
    ItemMaker makers[MAX_RECIPES * MAX_AMOUNTS + 1];
    int walk[MAX_RECIPES];      // to its ground, or to find some
    bool unfound[MAX_RECIPES];  // none of its ground is known
    bool hopeless[MAX_RECIPES]; // nor is there anywhere left to look
    bool regrows[MAX_RECIPES];  // some that is spent now will be back next season
    int to_building[MAX_ITEMS]; // NEVER if none stands
    int to_store[MAX_ITEMS];
    bool villages_hopeless;
    bool walled_in; // all that can be reached as things are has been explored
    bool all_seen;  // and so has all that a boat or ladders would reach
    PlanLedger start;

    // The estimates.
    bool is_stale; // the survey has changed since they were made
    ItemPrice prices[MAX_ITEMS];
    int level_costs[SKILL_COUNT][MAX_LEVEL + 1];

    // The expansion.
    PlanLedger ledger;
    PlanTask tasks[MAX_TASKS];
    bool getting[MAX_ITEMS]; // on the way down to here, so not to be asked for again
    bool practising[SKILL_COUNT];
    bool earning;
    bool later;
    int effort;

    bool shunned[MAX_ITEMS]; // set by the caller: not to be chosen as provisions
} Planner;

// plan.c
Planner *planner_new(const Game *game); // freed with free
void planner_refresh(Planner *planner); // before asking for an estimate
void planner_plan(Planner *planner, const Want *want, Plan *plan);

// survey.c
void survey_take(Planner *planner);
bool survey_is_within_reach(const Game *game, Cell cell);
int survey_walk_to(const Game *game, Cell cell);
const Structure *survey_home(const Game *game);                   // the best shelter, or NULL
const Structure *survey_home_within(const Game *game, int hexes); // NULL too if it is further

// estimate.c
void estimate_all(Planner *planner);
int estimate_gates(const Planner *planner, RecipeId id); // its needs, tools, season and ground
int estimate_work(const Planner *planner, RecipeId id, int times); // its time and inputs
int estimate_items(const Planner *planner, ItemId item, int count);
int estimate_fresh(const Planner *planner, ItemId item, int count); // as if none were in hand
int estimate_tool(const Planner *planner, ItemId item);
int estimate_need(const Planner *planner, const Need *need);

static inline int cost_sum(int a, int b)
{
    return a + b < NEVER ? a + b : NEVER;
}

// Each expand_ function adds the tasks that it takes. After a failure the ledger is no use, and
// whoever has another way to try puts back a copy.

// expand.c
PlanTask *expand_add(Planner *planner, PlanStep step);
PlanTask *expand_last(Planner *planner);
bool expand_recipe(Planner *planner, RecipeId id, int times, StepKind kind, const Cell *at);
bool expand_one_of(Planner *planner, const Choice *choice, const Cell *at);
bool expand_unless_owned(Planner *planner, const Choice *choice);

// sources.c
bool expand_item(Planner *planner, ItemId item, int count, const Cell *at);
int estimate_more(const Planner *planner, ItemId item, int count); // beyond what is carried
bool sources_drop(const Species *species, ItemId item);

// practise.c
bool expand_level(Planner *planner, SkillId skill, int level);

// trade.c
int trade_cost(const Planner *planner, ItemId item, int count, int *village);
bool expand_purchase(Planner *planner, ItemId item, int count);
bool expand_trust(Planner *planner, int villages);

// stations.c
int stations_count(const Content *content, const Recipe *recipe);
bool stations_in_reach(const Game *game, const Recipe *recipe, Cell from);
bool expand_stations(Planner *planner, const Recipe *recipe);       // before its inputs
bool expand_nearer_station(Planner *planner, const Recipe *recipe); // after them

// access.c
bool expand_ground(Planner *planner, RecipeId id);
bool expand_search(Planner *planner, RecipeId id); // for a village if `id` is 0
bool access_route_to_prospect(const Planner *planner, Route *route);
bool access_is_unvisited_village(const World *world, Cell cell, const void *game);
void access_learn_walled_in(Planner *planner);
RecipeId access_prospecting(const Content *content);

// begin.c
typedef enum { BEGIN_READY, BEGIN_NOT_YET, BEGIN_NO_WAY } TaskStart;

TaskStart task_begin(const Planner *planner, const PlanTask *task, Plan *plan);

// room.c: begins the plan with putting down the slotful that will be missed least.
void room_make(const Planner *planner, Plan *plan);

// obstacle.c
void obstacle_explain(const Planner *planner, Goal goal, Plan *plan);
void obstacle_explain_wait(const Planner *planner, Plan *plan);

#endif
