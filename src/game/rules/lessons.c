// The pinned goal, and the tutorial that pins the first ones.
#include "game/rules/internal.h"

bool goal_equal(Goal a, Goal b)
{
    return a.item == b.item && a.recipe == b.recipe && a.is_winter == b.is_winter &&
           max_int(a.count, 1) == max_int(b.count, 1);
}

bool game_goal_is_met(const Game *game, Goal goal)
{
    if (goal.is_winter)
        return false;
    if (!goal.item)
        return !goal.recipe || (game->fate == FATE_WON && game->ending == goal.recipe);
    if (item_of(game, goal.item)->building)
        return game->built[goal.item];
    return goal.count > 1 ? game_at_hand(game, goal.item) >= goal.count
                          : pack_count(&game->pack, goal.item) > 0;
}

static const Lesson *current_lesson(const Game *game)
{
    return game->lesson < game->content->lesson_count ? &game->content->lessons[game->lesson]
                                                      : NULL;
}

static Goal goal_of(const Lesson *lesson)
{
    return lesson ? (Goal){.item = lesson->item, .count = lesson->count} : (Goal){0};
}

const char *game_lesson_text(const Game *game)
{
    const Lesson *lesson = current_lesson(game);
    return lesson && game->goal.item == lesson->item ? lesson->text : NULL;
}

static bool has_ever_had(const Game *game, ItemId item)
{
    if (game->built[item] || pack_count(&game->pack, item))
        return true;
    for (int id = 1; id < game->content->recipe_count; id++) {
        const Recipe *recipe = &game->content->recipes[id];
        if (game->first_day[id] && recipe->kind != RECIPE_TEND &&
            recipe->outputs.items[0].item == item)
            return true;
    }
    return false;
}

static bool is_learnt(const Game *game, const Lesson *lesson)
{
    // It would be no lesson to lay in what will not keep.
    if (lesson->count > 1 && game_taint(game, lesson->item))
        return true;
    if (lesson->count > 1)
        return game_goal_is_met(game, goal_of(lesson));
    return has_ever_had(game, lesson->item);
}

// The tutorial moves its own pin along. It leaves alone one that the player has set, until that
// is met; then it, or the player's great work, takes over again.
void lessons_advance(Game *game)
{
    bool was_pinned = game_lesson_text(game) != NULL;
    bool own_goal_met = !was_pinned && game->goal.item && game_goal_is_met(game, game->goal);
    int before = game->lesson;
    while (current_lesson(game) && is_learnt(game, current_lesson(game)))
        game->lesson++;
    const Lesson *lesson = current_lesson(game);
    if (was_pinned ? game->lesson == before : !own_goal_met)
        return;
    if (own_goal_met && (game->ambition || !lesson)) {
        log_event(game, (Event){.kind = EVENT_GOAL_MET});
        game->goal = (Goal){.recipe = game->ambition};
        return;
    }
    game->goal = goal_of(lesson);
    if (lesson)
        log_event(game, (Event){.kind = EVENT_LESSON, .item = lesson->item, .text = lesson->text});
    else
        log_event(game, (Event){.kind = EVENT_LESSONS_OVER});
}

void action_do_pin(Game *game, const Action *action, const Check *check)
{
    (void)check;
    if (action->for_winter)
        game->goal = (Goal){.is_winter = true};
    else if (action->item)
        game->goal = (Goal){.item = action->item, .count = action->count};
    else
        game->goal = (Goal){.recipe = action->recipe};
    if (game->content->recipes[game->goal.recipe].kind == RECIPE_ENDING ||
        goal_equal(game->goal, (Goal){0}))
        game->ambition = game->goal.recipe;
    decisions_withdraw_consent(game, true);
}
