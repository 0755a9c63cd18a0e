// Counts how the bot played, for the benchmark.
#include "core/memory.h"
#include "game/bot/mind.h"
#include "game/world/gen/generate.h"

static void note_recipe(BotRecord *record, RecipeId id, bool in_earnest)
{
    int at = 0;
    while (at < record->recipe_count && record->recipes[at] != id)
        at++;
    if (at == record->recipe_count)
        record->recipes[record->recipe_count++] = id;
    record->in_earnest[id] |= in_earnest;
}

// On the far bank, or on a height to which it climbed.
static bool gathers_beyond(const Bot *bot, RecipeId id)
{
    const Hex *here = world_hex(&bot->game->world, bot->game->at);
    return bot->game->content->recipes[id].kind == RECIPE_GATHER &&
           ((here->flags & HEX_FAR_BANK) ||
            (bot->record.climbed && here->height > LOWLAND_CEILING));
}

void bot_record_action(Bot *bot, const Action *action, Cell from)
{
    const Game *game = bot->game;
    if (action->kind == ACTION_WORK && game->first_day[action->recipe])
        note_recipe(&bot->record, action->recipe, bot->effort != EFFORT_PRACTICE);
    bot_record_uses(bot, action, from);
    if (game_winters(game) > 0 || game_season(game) == SEASON_WINTER)
        return;
    const Hex *here = world_hex(&game->world, game->at);
    bot->record.crossed |= (here->flags & HEX_FAR_BANK) && !hex_is_water(here);
    bot->record.climbed |= here->height - world_hex(&game->world, from)->height > MOVE_MAX_CLIMB;
    bot->record.fetched |= action->kind == ACTION_WORK && gathers_beyond(bot, action->recipe);
}

static void count_step(BotSteps *steps, Effort effort)
{
    steps->all++;
    steps->practice += effort == EFFORT_PRACTICE;
    steps->making_room += effort == EFFORT_MAKING_ROOM;
    steps->passing_time += effort == EFFORT_PASSING_TIME;
}

void bot_record_step(Bot *bot, Season season)
{
    count_step(&bot->record.steps, bot->effort);
    if (season == SEASON_WINTER)
        count_step(&bot->record.winter_steps, bot->effort);
}

void bot_record_choice(Bot *bot, Decision answer)
{
    BotRecord *record = &bot->record;
    for (const Decision *it = record->choices; it < record->choices + record->choice_count; it++) {
        // A milestone, or a deed for another level, is a new question each time.
        bool recurs = answer.topic == TOPIC_MILESTONE || answer.topic == TOPIC_DEED;
        if (decision_same_question(it, &answer) && (!recurs || it->number == answer.number))
            return;
    }
    if (record->choice_count < (int)COUNT_OF(record->choices))
        record->choices[record->choice_count++] = answer;
}
