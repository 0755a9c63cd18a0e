// A great work as a few milestones, worked out from its recipe. The player picks their order.
#ifndef GAME_PLAN_MILESTONES_H
#define GAME_PLAN_MILESTONES_H

#include "game/rules/action.h"

typedef enum {
    MILESTONE_SKILL,
    MILESTONE_BUILDINGS,
    MILESTONE_TRUST,
    MILESTONE_GOODS,  // tools, and the inputs that keep
    MILESTONE_WINTER, // what only winter allows
    MILESTONE_FINAL,  // what spoils, and the work itself
    MILESTONE_COUNT
} Milestone;

typedef enum { MILESTONE_ABSENT, MILESTONE_OPEN, MILESTONE_REACHED } MilestoneState;

MilestoneState milestone_state(const Game *game, RecipeId ending, Milestone milestone);

// "Mastery"; and what it takes: "Woodworking 7, Mind 5".
const char *milestone_name(Milestone milestone);
void milestone_describe(const Game *game, RecipeId ending, Milestone milestone, Buffer *out);

#endif
