// A player's one living game on disk, and what is left when it ends.
#include "client/store/slot.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "client/store/lock.h"
#include "client/store/scores.h"
#include "client/store/seats.h"
#include "core/file.h"
#include "game/rules/record.h"
#include "game/rules/save.h"

static Game *read_game(const Home *home, const Content *content, Buffer *file, Replay *replay,
                       Problem *problem)
{
    if (!file_read(home->save, JOURNAL_MAX_BYTES, file, problem))
        return NULL;
    Game *game = NULL;
    if (journal_replay(buffer_bytes(file), replay, problem))
        game = game_load(content, buffer_bytes(&replay->state), problem);
    if (!game)
        problem_prefix(problem, "%s", home->save);
    return game;
}

Game *slot_peek(const Home *home, const Content *content, Problem *problem)
{
    Buffer file = {0};
    Replay replay = {0};
    Game *game = read_game(home, content, &file, &replay, problem);
    buffer_free(&replay.state);
    buffer_free(&file);
    if (!game && problem->kind == PROBLEM_NOT_FOUND)
        problem_set(problem, PROBLEM_NOT_FOUND, "%s has no saved game", home->name);
    if (game && replay.lost_turns) {
        problem_set(problem, PROBLEM_MALFORMED, "%s: the save is damaged after turn %d", home->save,
                    game->turn);
        game_free(game);
        return NULL;
    }
    return game;
}

static void trim_records(const SaveSlot *slot)
{
    if (slot->home->is_visitor)
        seat_trim(slot->home->folder, "");
}

bool slot_open(SaveSlot *slot, const Home *home, Problem *problem)
{
    *slot = (SaveSlot){.home = home, .lock = -1, .journal = journal_at(home->save)};
    if (file_make_folders(home->folder, 0700, problem))
        slot->lock = lock_take_over(home->lock, problem);
    if (slot->lock >= 0)
        trim_records(slot);
    return slot->lock >= 0;
}

void slot_close(SaveSlot *slot)
{
    Problem ignored; // the journal holds every turn already
    journal_compact(&slot->journal, &ignored);
    journal_close(&slot->journal);
    buffer_free(&slot->state);
    if (slot->lock >= 0)
        close(slot->lock);
}

// Copies a damaged save aside, and leaves in `problem` what to tell the player.
static bool set_aside(SaveSlot *slot, Bytes file, const Game *rescued, Problem *problem)
{
    char *copy = home_keep(slot->home, "save-damaged", "", file, problem);
    bool ok = copy && (rescued ? slot_save(slot, rescued, problem)
                               : journal_delete(&slot->journal, problem));
    const char *where = slot->home->is_visitor ? "the server" : copy;
    if (ok && rescued)
        problem_set(problem, PROBLEM_MALFORMED,
                    "The save was damaged after turn %d, where play resumes. A copy is kept at %s.",
                    rescued->turn, where);
    else if (ok)
        problem_set(problem, PROBLEM_MALFORMED, "Your save was damaged. It is kept at %s.", where);
    free(copy);
    return ok;
}

bool slot_load(SaveSlot *slot, const Content *content, Game **game, Problem *problem)
{
    Buffer file = {0};
    Replay replay = {0};
    bool ok = true;
    *game = read_game(slot->home, content, &file, &replay, problem);
    // A visitor has no shell to move a damaged save with, and would be locked out for good.
    if (*game ? replay.lost_turns : slot->home->is_visitor && problem->kind == PROBLEM_MALFORMED) {
        ok = set_aside(slot, buffer_bytes(&file), *game, problem);
    } else if (*game || problem->kind == PROBLEM_NOT_FOUND) {
        problem->kind = PROBLEM_NONE;
        if (*game)
            journal_resume(&slot->journal, &replay);
    } else {
        Problem cause = *problem;
        ok = failure(problem, cause.kind,
                     "%s. It has been left as it is; move it away, or use --player, to play anew",
                     cause.detail);
    }
    buffer_free(&replay.state);
    buffer_free(&file);
    return ok;
}

bool slot_save(SaveSlot *slot, const Game *game, Problem *problem)
{
    slot->state.size = 0;
    game_save(game, &slot->state);
    return journal_record(&slot->journal, buffer_bytes(&slot->state), problem);
}

static bool enter_score(const Home *home, const Game *game, const struct tm *now, int *place,
                        Problem *problem)
{
    char date[32];
    strftime(date, sizeof date, "%Y-%m-%d", now);
    Buffer fate = {0};
    game_epitaph(game, &fate);
    Score score = {.name = home->name,
                   .seed = game->seed,
                   .fate = buffer_text(&fate),
                   .date = date,
                   .difficulty = game->difficulty,
                   .score = game_score(game),
                   .turns = game->turn,
                   .won = game->fate == FATE_WON};
    bool ok = game->ever_free || scores_add(home->scores, &score, place, problem);
    buffer_free(&fate);
    return ok;
}

bool slot_finish(SaveSlot *slot, const Game *game, FinishedGame *remains, Problem *problem)
{
    struct tm now;
    localtime_r(&(time_t){time(NULL)}, &now);
    char stem[64];
    strftime(stem, sizeof stem, "morgue-%Y%m%d-%H%M%S", &now);
    Buffer text = {0};
    game_morgue(game, slot->home->name, &text);
    *remains =
        (FinishedGame){.morgue = home_keep(slot->home, stem, ".txt", buffer_bytes(&text), problem)};
    buffer_free(&text);
    if (!remains->morgue)
        return false;
    trim_records(slot);
    if (enter_score(slot->home, game, &now, &remains->place, &remains->unscored)) {
        remains->unscored.kind = PROBLEM_NONE;
    } else if (remains->unscored.kind == PROBLEM_NO_SPACE) {
        *problem = remains->unscored;
        return false;
    }
    return journal_delete(&slot->journal, problem);
}
