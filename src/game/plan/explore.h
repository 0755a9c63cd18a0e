// Journeys over ground that the player has seen. None takes a step that cannot be taken back.
#ifndef GAME_PLAN_EXPLORE_H
#define GAME_PLAN_EXPLORE_H

#include "game/rules/questions.h"
#include "game/world/route.h"

enum { MAX_DESTINATIONS = 96, DESTINATION_LABEL_SIZE = 48 };

typedef struct {
    char label[DESTINATION_LABEL_SIZE]; // "Ashwick", "Pick berries", "Hearth"
    const Look *look;                   // NULL for a village or a site
    Cell at;                            // where to stand
    int minutes;                        // of walking
} Destination;

// To the cell, or if there is no way onto it, beside it. It drops off a ledge only where there
// is no other way, and game_check then warns of a step that would strand the player.
bool explore_route_to(const Game *game, Cell to, Route *route);

// To the cell or any beside it, whichever is reached first.
bool explore_route_beside(const Game *game, Cell to, Route *route);

// A RouteGoal: whether the cell borders on the unseen.
bool explore_is_frontier(const World *world, Cell cell, const void *context);

// Whether the recipe could be done from a cell, upon ground that the player has seen.
bool explore_sees_ground(const Game *game, RecipeId id, Cell from);

// To the nearest place from which more would be seen. False when there is none left.
bool explore_route(const Game *game, Route *route);

// Every known village and site, and the nearest of each harvest and of each kind of building,
// nearest first. Returns how many.
int explore_destinations(const Game *game, Destination destinations[MAX_DESTINATIONS]);

// "here", "1 hex north", "6 hexes north-east".
void explore_describe_way(Cell from, Cell to, Buffer *out);

#endif
