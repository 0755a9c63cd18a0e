// Where a living game has been and what befell it, noted as it goes for its replay.
//
// The text is JSON values parted by commas: {"version", "seed"}, and then a replay's story. It is
// kept in a journal, as the save is.
#ifndef CLIENT_STORE_TRAIL_H
#define CLIENT_STORE_TRAIL_H

#include "client/store/journal.h"
#include "game/rules/game.h"

enum { TRAIL_VERSION = 1 };

typedef struct {
    char *path;
    Journal journal;
    Buffer text;
    bool is_unsaved;

    // How the game stood when it was last noted.
    Cell at;
    int day, message_count, structure_count;
    uint64_t last_words; // their hash
} Trail;

void trail_open(Trail *trail, const char *folder);
void trail_close(Trail *trail);

// Each takes up a game: the first from nothing, the second from the file if that is this game's.
void trail_begin(Trail *trail, const Game *game);
void trail_resume(Trail *trail, const Game *game);

// After each action.
void trail_note(Trail *trail, const Game *game);

// A failure costs only some steps of the replay, so it is not reported.
void trail_save(Trail *trail);
void trail_delete(Trail *trail);

// The story so far, as a new array.
json_t *trail_story(const Trail *trail);

#endif
