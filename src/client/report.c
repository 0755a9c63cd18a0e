// The modes that need no terminal, and print one answer.
#include "client/report.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/setup/start.h"
#include "client/store/scores.h"
#include "client/store/slot.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/text.h"
#include "game/bot/bot.h"
#include "game/rules/record.h"
#include "game/rules/story.h"
#include "game/world/document.h"

bool report_map(const CommandLine *options, Buffer *out, Problem *problem)
{
    World world;
    if (!start_world(options, &world, problem))
        return false;
    Map map;
    world_to_map(&world, &map);
    map_write(&map, out);
    map_free(&map);
    world_free(&world);
    return true;
}

static void append_line(Buffer *out, json_t *object)
{
    char *text = json_dumps(object, 0);
    buffer_printf(out, "%s\n", text);
    free(text);
    json_decref(object);
}

static json_t *list_recipes(const Content *content, const BotRecord *record, bool only_practised)
{
    json_t *ids = json_array();
    for (int i = 0; i < record->recipe_count; i++)
        if (!only_practised || !record->in_earnest[record->recipes[i]])
            json_array_append_new(ids, json_string(content->recipes[record->recipes[i]].look.id));
    return ids;
}

static json_t *list_steps(const BotSteps *steps)
{
    return json_pack("{si si si si}", "all", steps->all, "practice", steps->practice, "making_room",
                     steps->making_room, "passing_time", steps->passing_time);
}

static json_t *list_abilities(const Game *game, const BotRecord *record)
{
    json_t *names = json_array();
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        for (int level = 1; level <= game->levels[skill]; level++)
            if (record->used[skill][level])
                json_array_append_new(names,
                                      json_string(game_ability(game, skill, level)->look.name));
    return names;
}

static json_t *list_omens(const Game *game)
{
    json_t *ids = json_array();
    for (int i = 0; i < game->omen_count; i++)
        json_array_append_new(ids, json_string(game->content->omens[game->omens[i]].look.id));
    return ids;
}

static json_t *list_names(const Game *game)
{
    json_t *names = json_array();
    for (int i = 0; i < game->world.village_count; i++) {
        json_array_append_new(names, json_text(game->world.villages[i].name));
        json_array_append_new(names, json_text(game_elder(game, i)));
    }
    for (int i = 0; i < game->world.site_count; i++)
        json_array_append_new(names, json_text(game->world.sites[i].name));
    return names;
}

static json_t *tell_epilogue(const Game *game)
{
    Buffer text = {0};
    game_epilogue(game, &text);
    json_t *epilogue = json_text(buffer_text(&text));
    buffer_free(&text);
    return epilogue;
}

static json_t *describe_play(const Game *game, const BotRecord *record)
{
    return json_pack("{si sb sb sb so so so so}", "choices",
                     record->choice_count + record->other_choices, "crossed", record->crossed,
                     "climbed", record->climbed, "fetched", record->fetched, "steps",
                     list_steps(&record->steps), "winter_steps", list_steps(&record->winter_steps),
                     "only_practised", list_recipes(game->content, record, true), "abilities_used",
                     list_abilities(game, record));
}

bool report_autoplay(const CommandLine *options, const Content *content, Buffer *out,
                     Problem *problem)
{
    static const char *const outcomes[FATE_COUNT] = {"unfinished", "won", "died"};
    Game *game = start_game(options, content, problem);
    if (!game)
        return false;
    BotRecord record;
    bot_play(game, &(BotOptions){.living = options->strategy}, &record);
    const char *ending = game->fate == FATE_WON ? content->recipes[game->ending].look.id : NULL;
    append_line(out,
                json_pack("{ss ss? si sb ss si si ss* so so so so so}", "outcome",
                          outcomes[game->fate], "ending", ending, "turns", game->turn, "ore",
                          game->ore_world, "seed", game->seed, "day", game_day(game), "score",
                          game_score(game), "cause", game->fate == FATE_DEAD ? game->cause : NULL,
                          "recipes", list_recipes(content, &record, false), "omens",
                          list_omens(game), "names", list_names(game), "epilogue",
                          tell_epilogue(game), "play", describe_play(game, &record)));
    game_free(game);
    return true;
}

bool report_status(const CommandLine *options, const Content *content, Buffer *out,
                   Problem *problem)
{
    Home home;
    Game *game = start_home(options, &home, problem) ? slot_peek(&home, content, problem) : NULL;
    if (game) {
        if (problem->kind != PROBLEM_NONE)
            fprintf(stderr, "hexworld: %s\n", problem->detail);
        Cell origin = game->world.origin;
        append_line(out,
                    json_pack("{so si s[ii] ss si sb}", "seed", json_text(game->seed), "turn",
                              game->turn, "position", game->at.x + origin.x, game->at.y + origin.y,
                              "player", home.name, "day", game_day(game), "free", game->free_mode));
        game_free(game);
    }
    home_free(&home);
    return game != NULL;
}

static void list_scores(const Scores *scores, Difficulty difficulty, Buffer *out)
{
    for (int i = 0; i < scores->count; i++) {
        const Score *score = &scores->entries[i];
        if (score->difficulty != difficulty)
            continue;
        if (score->place == 1)
            buffer_printf(out, "%s:\n", difficulty_names[difficulty]);
        char *line = xasprintf("%3d. %6d  %s, %s (%s, %s)", score->place, score->score, score->name,
                               score->fate, score->seed, score->date);
        text_make_printable(line);
        buffer_printf(out, "%s\n", line);
        free(line);
    }
}

bool report_scores(const CommandLine *options, Buffer *out, Problem *problem)
{
    Home home;
    Scores scores = {0};
    bool ok = start_home(options, &home, problem);
    char *daily = ok && options->daily.text[0] ? daily_table_path(&home, options->seed) : NULL;
    ok = ok && scores_read(daily ? daily : home.scores, &scores, problem);
    free(daily);
    for (int difficulty = DIFFICULTY_COUNT - 1; ok && difficulty >= 0; difficulty--)
        list_scores(&scores, (Difficulty)difficulty, out);
    if (ok && scores.count == 0)
        buffer_append_text(out, "No game has been finished yet.\n");
    scores_free(&scores);
    home_free(&home);
    return ok;
}
