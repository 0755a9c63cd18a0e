// Remembers the player's answers to the planner, and forgets those that have been acted on.
#include <string.h>

#include "game/rules/internal.h"

const Decision *game_decision(const Game *game, Decision question)
{
    for (int i = 0; i < game->decision_count; i++) {
        if (decision_same_question(&game->decisions[i], &question))
            return &game->decisions[i];
    }
    return NULL;
}

static void forget(Game *game, int index)
{
    game->decision_count--;
    memmove(&game->decisions[index], &game->decisions[index + 1],
            (size_t)(game->decision_count - index) * sizeof(Decision));
}

void decisions_withdraw_consent(Game *game, bool hunts_too)
{
    for (int i = game->decision_count - 1; i >= 0; i--) {
        const Decision *decision = &game->decisions[i];
        if (way_needs_consent(decision->way) && decision->topic != TOPIC_WINTER_FOOD &&
            (hunts_too || decision->way != WAY_HUNT))
            forget(game, i);
    }
}

void action_check_choose(const Game *game, const Action *action, Check *check)
{
    const Decision *answer = &action->decision;
    const Content *content = game->content;
    if ((unsigned)answer->topic >= TOPIC_COUNT || (unsigned)answer->way >= WAY_COUNT ||
        (unsigned)answer->skill >= SKILL_COUNT || (unsigned)answer->number > MAX_COUNT ||
        answer->subject >= content->item_count || answer->item >= content->item_count ||
        answer->recipe >= content->recipe_count || !world_contains(&game->world, answer->at))
        check_refuse(check, "there is no such choice");
}

void action_do_choose(Game *game, const Action *action, const Check *check)
{
    (void)check;
    const Decision *earlier = game_decision(game, action->decision);
    if (earlier)
        forget(game, (int)(earlier - game->decisions));
    if (action->decision.way == WAY_NONE)
        return;
    // The oldest makes room, and is asked again if it ever matters.
    if (game->decision_count == MAX_DECISIONS)
        forget(game, game->decisions[0].topic == TOPIC_HOME);
    Decision *decision = &game->decisions[game->decision_count++];
    *decision = action->decision;
    decision->day = game_day(game);
}
