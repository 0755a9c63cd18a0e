// The choices that the planner leaves to the player. The rules only remember the answers.
#ifndef GAME_RULES_DECISION_H
#define GAME_RULES_DECISION_H

#include "game/rules/content.h"

enum { MAX_DECISIONS = 64 };

typedef enum {
    TOPIC_HOME,        // where to settle: `at`
    TOPIC_WINTER_FOOD, // to make or buy `item` for this year's winter
    TOPIC_CROSSING,    // `item`, a boat or a bridge; or to wait for the ice
    TOPIC_SOURCE,      // to make `subject` by `recipe`, to buy it or to hunt for it
    TOPIC_TOOL,        // to make or rent a tool of the slot that begins with `subject`
    TOPIC_BUILDING,    // `item`, of the buildings in the group that begins with `subject`
    TOPIC_DEED,        // deed `number`, for the next level of `skill`
    TOPIC_MILESTONE,   // milestone `number`, of the ending `recipe`
    TOPIC_COUNT
} Topic;

typedef enum {
    WAY_NONE, // as an action, takes back the answer
    WAY_MAKE,
    WAY_BUY,
    WAY_RENT,
    WAY_HUNT,
    WAY_WAIT,
    WAY_COUNT
} Way;

typedef struct {
    // The question. Members that its topic does not use are 0.
    Topic topic;
    ItemId subject;
    SkillId skill;

    // The answer.
    Way way;
    ItemId item;
    RecipeId recipe;
    int number;
    Cell at;
    int day; // on which it was given
} Decision;

static inline bool decision_same_question(const Decision *a, const Decision *b)
{
    return a->topic == b->topic && a->subject == b->subject && a->skill == b->skill;
}

// Whether it spends gold or starts a fight, which the planner never does unasked.
static inline bool way_needs_consent(Way way)
{
    return way == WAY_BUY || way == WAY_RENT || way == WAY_HUNT;
}

#endif
