// A player's one living game on disk.
#include "client/store/slot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/store/live.h"
#include "client/store/lock.h"
#include "client/store/seats.h"
#include "core/file.h"
#include "game/rules/save.h"

static Game *read_game(const Home *home, const Content *content, Buffer *file,
                       JournalReplay *replay, Problem *problem)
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
    JournalReplay replay = {0};
    Game *game = read_game(home, content, &file, &replay, problem);
    buffer_free(&replay.state);
    buffer_free(&file);
    if (!game && problem->kind == PROBLEM_NOT_FOUND)
        problem_set(problem, PROBLEM_NOT_FOUND, "%s has no saved game", home->name);
    if (game && replay.lost_turns)
        problem_set(problem, PROBLEM_MALFORMED, "%s: the save is damaged after turn %d", home->save,
                    game->turn);
    else if (game)
        problem->kind = PROBLEM_NONE;
    if (game && replay.is_corrupt) {
        game_free(game);
        return NULL;
    }
    return game;
}

bool slot_open(SaveSlot *slot, const Home *home, Problem *problem)
{
    *slot = (SaveSlot){.home = home, .lock = -1, .live = -1, .journal = journal_at(home->save)};
    trail_open(&slot->trail, home->folder);
    if (file_make_folders(home->folder, 0700, problem))
        slot->lock = lock_take_over(home->lock, problem);
    if (slot->lock >= 0) {
        slot->profile = profile_read(home);
        slot_trim(slot);
    }
    return slot->lock >= 0;
}

void slot_close(SaveSlot *slot)
{
    Problem ignored; // the journal holds every turn already
    journal_compact(&slot->journal, &ignored);
    journal_close(&slot->journal);
    trail_close(&slot->trail);
    slot_set_live(slot, false);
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
    JournalReplay replay = {0};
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
    if (ok && *game)
        trail_resume(&slot->trail, *game);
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

static ScoreStake stake_of(const PlayerProfile *profile, const Game *game, bool is_generated)
{
    if (!is_generated || !daily_is_today(game->seed))
        return STAKE_ORDINARY;
    bool is_first = strcmp(profile->daily_tried.text, game->seed) != 0;
    return is_first && game->difficulty == DIFFICULTY_STANDARD ? STAKE_DAILY : STAKE_NONE;
}

bool slot_begin(SaveSlot *slot, const Game *game, bool is_generated, Problem *problem)
{
    trail_begin(&slot->trail, game);
    PlayerProfile *profile = &slot->profile;
    ScoreStake stake = stake_of(profile, game, is_generated);
    if (stake == STAKE_ORDINARY && profile->stake == STAKE_ORDINARY)
        return true;
    profile->stake = stake;
    if (stake != STAKE_ORDINARY)
        snprintf(profile->daily_tried.text, sizeof profile->daily_tried, "%.*s",
                 (int)sizeof profile->daily_tried - 1, game->seed);
    return profile_write(profile, slot->home, problem);
}

void slot_set_live(SaveSlot *slot, bool live)
{
    Problem ignored; // the game goes on unwatched
    if (live && slot->live < 0) {
        slot->live = live_announce(slot->home, &ignored);
    } else if (!live && slot->live >= 0) {
        live_withdraw(slot->home, slot->live);
        slot->live = -1;
    }
}

void slot_catch_up(SaveSlot *slot)
{
    Problem ignored; // the journal holds every turn already
    if (journal_is_long(&slot->journal))
        journal_compact(&slot->journal, &ignored);
    trail_save(&slot->trail);
}

void slot_trim(const SaveSlot *slot)
{
    if (slot->home->is_visitor)
        seat_trim(slot->home->folder, slot->profile.best_replay);
}
