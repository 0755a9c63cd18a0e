// What is left when a game ends: its morgue file, its replay and its score.
#include "client/store/finish.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "client/store/ruins.h"
#include "client/store/scores.h"
#include "client/store/timelapse.h"
#include "core/file.h"
#include "core/memory.h"
#include "game/rules/record.h"

static char *keep_morgue(const Home *home, const Game *game, const struct tm *now, Problem *problem)
{
    char stem[64];
    strftime(stem, sizeof stem, "morgue-%Y%m%d-%H%M%S", now);
    Buffer text = {0};
    game_morgue(game, home->name, &text);
    char *path = home_keep(home, stem, ".txt", buffer_bytes(&text), problem);
    buffer_free(&text);
    return path;
}

// The game is recorded without one if it cannot be written.
static char *keep_replay(SaveSlot *slot, const Game *game, const struct tm *now)
{
    const Home *home = slot->home;
    char stem[64];
    strftime(stem, sizeof stem, "replay-%Y%m%d-%H%M%S", now);
    Buffer text = {0};
    timelapse_write(game, home->name, trail_story(&slot->trail), &text);
    Problem ignored;
    char *path = home_keep(home, stem, ".json", buffer_bytes(&text), &ignored);
    buffer_free(&text);
    if (!path)
        return NULL;
    PlayerProfile *profile = &slot->profile;
    if (home->is_visitor && game_score(game) > profile->best_score) {
        profile->best_score = game_score(game);
        snprintf(profile->best_replay, sizeof profile->best_replay, "%s",
                 path + strlen(home->folder) + 1);
        profile_write(profile, home, &ignored);
    }
    char *within = xstrdup(path + strlen(home->root) + 1);
    free(path);
    return within;
}

static bool prepare_daily_table(const Home *home, Problem *problem)
{
    if (home->is_visitor)
        daily_trim(home);
    char *folder = daily_folder(home);
    bool ok = file_make_folders(folder, 0700, problem);
    free(folder);
    return ok;
}

static bool enter_score(const Home *home, const Game *game, const struct tm *now,
                        FinishedGame *finished)
{
    if (game->ever_free || finished->stake == STAKE_NONE)
        return true;
    if (finished->stake == STAKE_DAILY && !prepare_daily_table(home, &finished->unscored))
        return false;
    char date[32];
    strftime(date, sizeof date, "%Y-%m-%d", now);
    Buffer fate = {0};
    game_epitaph(game, &fate);
    Score score = {.name = home->name,
                   .seed = game->seed,
                   .fate = buffer_text(&fate),
                   .date = date,
                   .replay = finished->replay,
                   .difficulty = game->difficulty,
                   .score = game_score(game),
                   .turns = game->turn,
                   .won = game->fate == FATE_WON};
    bool ok = scores_add(finished->table, &score, &finished->place, &finished->unscored);
    buffer_free(&fate);
    return ok;
}

bool finish_game(SaveSlot *slot, const Game *game, FinishedGame *finished, Problem *problem)
{
    const Home *home = slot->home;
    bool is_daily = strcmp(game->seed, slot->profile.daily_tried.text) == 0;
    *finished = (FinishedGame){.stake = is_daily ? slot->profile.stake : STAKE_ORDINARY};
    finished->table = finished->stake == STAKE_ORDINARY ? xstrdup(home->scores)
                                                        : daily_table_path(home, game->seed);
    struct tm now;
    localtime_r(&(time_t){time(NULL)}, &now);
    finished->morgue = keep_morgue(home, game, &now, problem);
    if (!finished->morgue)
        return false;
    finished->replay = keep_replay(slot, game, &now);
    slot_trim(slot);
    if (enter_score(home, game, &now, finished)) {
        finished->unscored.kind = PROBLEM_NONE;
    } else if (finished->unscored.kind == PROBLEM_NO_SPACE) {
        *problem = finished->unscored;
        return false;
    }
    if (!journal_delete(&slot->journal, problem))
        return false;
    ruins_leave(home, game);
    trail_delete(&slot->trail);
    return true;
}

void finish_free(FinishedGame *finished)
{
    free(finished->morgue);
    free(finished->replay);
    free(finished->table);
}
