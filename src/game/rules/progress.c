// The pinned goal, and the tutorial that pins the first ones.
#include "game/rules/internal.h"

static const Lesson *current_lesson(const Game *game)
{
    return game->lesson < game->content->lesson_count ? &game->content->lessons[game->lesson]
                                                      : NULL;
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

// The tutorial moves its own pin along, and leaves alone one that the player has set.
void lessons_advance(Game *game)
{
    bool pinned = game_lesson_text(game) != NULL;
    int before = game->lesson;
    while (current_lesson(game) && has_ever_had(game, current_lesson(game)->item))
        game->lesson++;
    if (!pinned || game->lesson == before)
        return;
    const Lesson *lesson = current_lesson(game);
    game->goal = (Goal){.item = lesson ? lesson->item : 0};
    if (lesson)
        log_event(game, (Event){.kind = EVENT_LESSON, .item = lesson->item, .text = lesson->text});
    else
        log_event(game, (Event){.kind = EVENT_LESSONS_OVER});
}

void pin_do(Game *game, const Action *action, const Check *check)
{
    (void)check;
    game->goal = action->item ? (Goal){.item = action->item} : (Goal){.recipe = action->recipe};
}
