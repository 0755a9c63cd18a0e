// The planner's parts. It surveys what the player knows, estimates what everything would cost,
// expands a want backward into tasks, and turns the first that can be begun into a route and an
// action. One planner serves any number of wants while the game does not change.
#ifndef GAME_PLAN_PLANNER_H
#define GAME_PLAN_PLANNER_H

#include "game/plan/explore.h"
#include "game/plan/milestones.h"
#include "game/plan/plan.h"

// All costs are rough minutes.
enum {
    NEVER = 1 << 24,
    MAX_TASKS = 256,
    MAX_ASSUMED = 24,
    MAX_PATCHES = 12,
    MINUTES_PER_HEX = 22,
    SEARCH_MINUTES = 400,
    HUNT_MINUTES = 600,
    WORTH_ASKING = 120,      // a smaller saving is not worth the player's attention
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
    int16_t spare[MAX_ITEMS];   // at hand, and not promised to a task
    int16_t drawn[MAX_ITEMS];   // from the stores that are out of reach
    uint16_t bought[MAX_ITEMS]; // a bit for each village
    bool owned[MAX_ITEMS];      // as a tool or a building
    bool raised[MAX_ITEMS];     // by a task
    bool claimed[MAX_STRUCTURES];
    int levels[SKILL_COUNT];
    int gold;
    int winters;
    unsigned risks;
    bool has_home;
    int task_count;
} PlanLedger;

typedef enum {
    WANT_GOAL,      // the goal's items at hand, one more building, or its recipe done
    WANT_MILESTONE, // `milestone` of the goal's ending
    WANT_VISIT,     // to stand on `at`
    WANT_LEVEL,     // the next of `skill`
    WANT_REQUEST,   // that of `village` met
    WANT_VILLAGE,   // one that has not been visited
    WANT_BUILDING,  // one more of the `group`
} WantKind;

typedef struct {
    WantKind kind;
    Goal goal;
    Milestone milestone;
    SkillId skill;
    int village;
    Choice group;
    bool at_home; // the items are to be there, and not in the pack
    bool pinned;  // a building must be within reach of `at`
    Cell at;
} Want;

typedef struct {
    RecipeId recipe;
    int next; // in `makers`; 0 ends the list
} ItemMaker;

// Some of one item, in a store that is out of reach but can be walked to.
typedef struct {
    int count, minutes;
    int next; // in `caches`, the nearest first; 0 ends the list
} ItemCache;

// The nearest hexes with some of one prop left, the nearest first.
typedef struct {
    struct {
        int minutes, harvests;
    } patches[MAX_PATCHES];
    int count;
} PropSupply;

// What lies between the player and a recipe's nearest known ground.
typedef enum { BARRIER_NONE, BARRIER_FOG, BARRIER_CLIFF, BARRIER_WATER } Barrier;

typedef struct {
    const Game *game;
    const Content *content;
    Mover mover;

    // The survey.
    int *walks; // to each hex; NEVER if there is no known way
    int16_t first_maker[MAX_ITEMS];
    ItemMaker makers[MAX_RECIPES * MAX_AMOUNTS + 1];
    int first_cache[MAX_ITEMS];
    ItemCache *caches;
    int walk[MAX_RECIPES]; // to its ground, or to find some
    Barrier barrier[MAX_RECIPES];
    PropSupply supplies[PROP_COUNT];
    bool unfound[MAX_RECIPES];  // none of its ground is known
    bool hopeless[MAX_RECIPES]; // nor is there anywhere left to look
    bool regrows[MAX_RECIPES];  // some that is spent now will be back next season
    int to_building[MAX_ITEMS]; // NEVER if none stands
    Choice crossings, ladders;
    int rents[MAX_ITEMS]; // the cost of using a village's for a usual batch; NEVER if none is lent
    int to_village[WORLD_MAX_VILLAGES];
    int owned[MAX_ITEMS]; // in the pack and in every store that can be walked to
    bool has_home;
    Cell home;
    bool villages_hopeless;
    bool walled_in; // all that can be reached as things are has been explored
    bool all_seen;  // and so has all that a boat or ladders would reach
    PlanLedger start;

    // The estimates.
    bool is_stale; // the survey has changed since they were made
    ItemPrice prices[MAX_ITEMS];
    int extra_yields[MAX_ITEMS];
    int level_costs[SKILL_COUNT][MAX_LEVEL + 1];

    // The expansion.
    PlanLedger ledger;
    PlanTask tasks[MAX_TASKS];
    bool getting[MAX_ITEMS]; // on the way down to here, so not to be asked for again
    bool practising[SKILL_COUNT];
    const SkillId *practice; // set while all the work is only for that skill
    bool earning, crossing;
    bool later;
    int effort;

    // Answers that are on trial, or that had no rival. WAY_NONE: there is nothing to ask.
    Decision assumed[MAX_ASSUMED];
    int assumed_count;

    // Set by the caller.
    bool is_for_winter; // the player has asked to get ready for it, whatever the date
    bool never_asks;    // it keeps to what needs no decision
    bool never_hunts;
    bool never_guesses;       // at what a village that it has not visited might sell
    bool shunned[MAX_ITEMS];  // not to be chosen as provisions
    bool barred[MAX_RECIPES]; // not to be used; set is_stale after a change
} Planner;

// plan.c
Planner *planner_new(const Game *game);
Planner *planner_new_for(const Game *game, Mover mover);
void planner_free(Planner *planner);
void planner_refresh(Planner *planner); // before asking for an estimate
void planner_plan(Planner *planner, const Want *want, Plan *plan);
void plan_clear(Plan *plan, Goal goal, PlanStatus status);
void plan_add_step(Plan *plan, PlanStep step);

// survey.c
void survey_take(Planner *planner);
int survey_walk_to(const Planner *planner, Cell cell); // onto it or beside it; NEVER if no way

Barrier survey_guess_barrier(const Game *game, Cell cell); // before one that cannot be walked to

// estimate.c
void estimate_all(Planner *planner);
int estimate_gates(const Planner *planner, RecipeId id); // its needs, tools, season and ground
int estimate_work(const Planner *planner, RecipeId id, int times); // its time and inputs
int estimate_items(const Planner *planner, ItemId item, int count);
int estimate_fresh(const Planner *planner, ItemId item, int count); // as if none were in hand
int estimate_tool(const Planner *planner, ItemId item);
int estimate_choice(const Planner *planner, const Choice *choice);
int estimate_need(const Planner *planner, const Need *need);

// Going from hex to hex for so many harvests, once at the first. `runs_out`, which may be NULL, is
// set if too few are known.
int estimate_roaming(const Planner *planner, RecipeId id, int times, bool *runs_out);

// Fetching up to `*count` from the stores that the ledger has not drawn on; lowers `*count` to
// what they hold.
int estimate_fetch(const Planner *planner, ItemId item, int *count);

static inline int cost_sum(int a, int b)
{
    return a + b < NEVER ? a + b : NEVER;
}

// Each expand_ function adds the tasks that it takes. After a failure the ledger is no use, and
// whoever has another way to try puts back a copy.

// expand.c
PlanTask *expand_add(Planner *planner, PlanStep step);
PlanTask *expand_last(Planner *planner);
bool expand_recipe(Planner *planner, RecipeId id, int times, const Cell *at);

// The first that is possible, by cost, done once or `times[id]` times. costs[0] must be NEVER.
bool expand_cheapest(Planner *planner, int costs[MAX_RECIPES], const int *times);
bool expand_need(Planner *planner, const Need *need);
bool expand_one_of(Planner *planner, const Choice *choice, const Cell *at);
bool expand_unless_owned(Planner *planner, const Choice *choice);
bool expand_building(Planner *planner, const Choice *group); // one more; the player says which

// sources.c
bool expand_item(Planner *planner, ItemId item, int count, const Cell *at);
int estimate_more(const Planner *planner, ItemId item, int count); // beyond what is at hand

// milestones.c
bool expand_milestone(Planner *planner, RecipeId ending, Milestone milestone);
void milestones_plan(Planner *planner, RecipeId ending, Plan *plan);

// practise.c
bool expand_level(Planner *planner, SkillId skill, int level);

// deeds.c
bool expand_deed(Planner *planner, SkillId skill); // for its next level
Decision deed_answer(const Game *game, SkillId skill, int index);
const Deed *deed_of_answer(const Content *content, const Decision *answer);

// trade.c
int trade_cost(const Planner *planner, ItemId item, int count, int *village);
int trade_stock(const Planner *planner, ItemId item); // in all the villages that are known
int trade_rent_cost(const Planner *planner, const Choice *slot, int times, int *village);
bool expand_purchase(Planner *planner, ItemId item, int count); // as many as one village has
bool expand_request(Planner *planner, int village);
bool expand_trust(Planner *planner, int villages);

// The slot that a village's tool is to fill, or NULL. It sets the step's village and gold, and if
// the player has not agreed it asks, and leaves `later` set.
const Choice *expand_renting(Planner *planner, const Recipe *recipe, PlanStep *step);

// stations.c
int stations_count(const Content *content, const Recipe *recipe);
int stations_at_most(const Planner *planner, const Recipe *recipe); // that tend batches at once
bool stations_in_reach(const Game *game, const Recipe *recipe, Cell from, bool may_rent);
bool expand_stations(Planner *planner, const Recipe *recipe); // before its inputs
bool expand_spare_station(Planner *planner, const Recipe *recipe);
bool expand_nearer_station(Planner *planner, const Recipe *recipe); // after them

// access.c
bool expand_ground(Planner *planner, RecipeId id);
bool expand_way_to(Planner *planner, Cell cell);
bool expand_visit(Planner *planner, Cell cell);
bool expand_search(Planner *planner, RecipeId id); // for a village if `id` is 0
Choice access_crossings(const Content *content);   // boats and bridges
Choice access_ladders(const Content *content);

// Of the places that can be walked to and border on the unseen, the best for getting to `target`.
bool access_frontier_toward(const Planner *planner, Cell target, Cell *frontier);
bool access_route_to_prospect(const Planner *planner, Route *route);
bool access_is_unvisited_village(const World *world, Cell cell, const void *game);
// Whether the recipe is done at the sanctum, which everyone knows to be over the river.
bool access_seeks_far_bank(const Game *game, RecipeId id);
bool access_is_far_frontier(const World *world, Cell cell, const void *context); // a RouteGoal
void access_learn_walled_in(Planner *planner);
RecipeId access_prospecting(const Content *content);

// questions.c
const Decision *question_answer(const Planner *planner, Decision about); // NULL if there is none
bool question_is_assumed(const Planner *planner, Decision about);
bool question_may_ask(const Planner *planner, Decision about);
void question_ask(Planner *planner, PlanQuestion question);
bool question_assume(Planner *planner, Decision answer); // false if there is no room

// The options that can be carried out, in the order of their words.
void question_list_options(Planner *planner, const PlanQuestion *question, Plan *plan);
void question_add_option(const Planner *planner, PlanOption option, Plan *plan);

// The hours, gold and risks of the ledger's tasks.
PlanOption question_tally(const Planner *planner, Decision answer);

// home.c
const Structure *home_shelter(const Game *game); // the best, or NULL
const Structure *home_shelter_within(const Game *game, int hexes);
bool home_find(const Game *game, Cell *home);
bool home_takes(const Content *content, const Recipe *recipe); // it is built there, if anywhere
bool home_find_plot(const Planner *planner, RecipeId id, Cell *plot, Cell *stand);
bool home_find_fence_plot(const Planner *planner, RecipeId id, Cell *plot); // where it would serve
void home_list_sites(const Planner *planner, Plan *plan);
void home_describe_site(const Game *game, Cell site, Buffer *out);
void home_describe_surroundings(const Game *game, Cell site, Buffer *out);

// begin.c
typedef enum { BEGIN_READY, BEGIN_NOT_YET, BEGIN_NO_WAY } TaskStart;

TaskStart begin_task(const Planner *planner, const PlanTask *task, Plan *plan);

// bring.c
typedef struct {
    Amount items[MAX_AMOUNTS + MAX_SLOTS];
    int count;
} Supplies;

bool bring_is_heavy(const Game *game, const Supplies *supplies);
bool bring_is_at_hand(const Game *game, const Supplies *supplies, Cell from);

// To the nearest store that holds something which is lacking at `place`.
int bring_walk_to_store(const Planner *planner, const Supplies *supplies, const Cell *place);

// The place beside a store that `suits` and has most of the supplies at hand. False if none has
// any.
bool bring_find_depot(const Planner *planner, const Supplies *supplies, RouteGoal *suits,
                      const void *context, Cell *depot);

// Begins the plan with the next trip that brings the supplies to `place`, or with NULL into the
// pack. `times` as many are fetched, if there is room.
TaskStart bring_supplies(const Planner *planner, const Supplies *supplies, int times,
                         const Cell *place, Plan *plan);

// room.c: sets the drops, to be made on `at`, to what will be missed least, until so much weight is
// free or only necessities are left. Returns the weight that will then be free.
int room_make(const Planner *planner, Cell at, int weight, const Supplies *kept, Plan *plan);

// Begins the plan with taking home what is in the way.
TaskStart room_make_at_home(const Planner *planner, const Supplies *kept, Plan *plan);

// obstacle.c
void obstacle_explain(const Planner *planner, Goal goal, Plan *plan);
void obstacle_explain_wait(const Planner *planner, Plan *plan);

#endif
