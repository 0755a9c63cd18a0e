// The quickest ways across the world.
#ifndef GAME_WORLD_ROUTE_H
#define GAME_WORLD_ROUTE_H

#include "game/world/move.h"

// Starts as {0}, and may be filled again and again before route_free.
typedef struct {
    Cell *steps; // leaves out the start and ends at the goal
    int count;
    int cost;
} Route;

typedef bool RouteGoal(const World *world, Cell cell, const void *context);

// A* from one cell to another. False, with an empty route, if there is no way.
bool route_find(const World *world, const Mover *mover, Cell from, Cell to, Route *route);

// The same, but to any cell within `within` hexes of `to`.
bool route_toward(const World *world, const Mover *mover, Cell from, Cell to, int within,
                  Route *route);

// To the cell soonest reached that `is_goal` accepts, which may be `from` itself.
bool route_nearest(const World *world, const Mover *mover, Cell from, RouteGoal *is_goal,
                   const void *context, Route *route);
void route_free(Route *route);

static inline Cell route_end(const Route *route, Cell start)
{
    return route->count > 0 ? route->steps[route->count - 1] : start;
}

// Visits every cell that can be reached, soonest first.
typedef void RouteVisitor(void *context, Cell cell, int cost);

void route_visit(const World *world, const Mover *mover, Cell from, RouteVisitor *visit,
                 void *context);

#endif
