// Getting ready for winter. What to eat is the player's choice; the rest is chores.
#ifndef GAME_PLAN_WINTER_H
#define GAME_PLAN_WINTER_H

#include "game/plan/provisions.h"

// What is at home, beside what a winter takes.
typedef struct {
    int food, food_wanted; // points that keep
    int fuel_hours, fuel_wanted;
    bool has_walls, has_fire;
    Cell larder; // the store of food that the pack would get most from
    int raiders; // how many of it would get in there
} WinterStock;

WinterStock winter_stock(const Game *game);
bool winter_is_time_to_stock(const Planner *planner);

// Plans the most pressing thing that is lacking and can be begun. False if there is none. To fence,
// to fight or to carry the food is for the player to weigh, so fences are part of it only when
// the goal is the winter itself.
bool winter_plan(Planner *planner, Plan *plan);
bool winter_plan_quarters(Planner *planner, Plan *plan); // walls, and a fire beside them
bool winter_plan_food(Planner *planner, Plan *plan);
bool winter_plan_fences(Planner *planner, Plan *plan);
bool winter_plan_clothes(Planner *planner, Plan *plan);
bool winter_plan_fuel(Planner *planner, Plan *plan);

// Has the planner get the chosen food by the chosen means, without asking again.
void winter_assume_source(Planner *planner, const Decision *food);

#endif
