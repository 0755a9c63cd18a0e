// What living takes, as wants for the planner. Each is {0} when there is nothing to get.
#ifndef GAME_PLAN_PROVISIONS_H
#define GAME_PLAN_PROVISIONS_H

#include "game/plan/planner.h"

enum {
    WINTER_SHELTER = 8,     // degrees
    FIRE_WORTH_WALKING = 4, // hexes
};

// The quickest way to so much more.
Want provision_food(Planner *planner, int points);
Want provision_fuel(Planner *planner, int hours);

// The garment that is best worth making for its warmth.
Want provision_clothes(Planner *planner);

// The quickest to build: beside a structure, unless that is NULL.
Want provision_fire(Planner *planner, const Structure *beside);
Want provision_shelter(Planner *planner, int degrees, const Structure *beside);

typedef struct {
    int food, lasting_food; // points
    int fuel_hours;
} Provisions;

// What would be at hand on a hex.
Provisions provision_stock(const Game *game, Cell from);

// The nearest building that holds a fire, or NULL.
const Structure *provision_fireplace(const Game *game, Cell from, int within);

#endif
