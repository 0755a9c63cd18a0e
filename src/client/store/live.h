// Games that are being played now, and following one.
//
// A game that may be watched holds a lock on live.json in its folder. A watcher only reads that
// game's save, which has every turn before it is shown, so it can neither slow nor change the game.
#ifndef CLIENT_STORE_LIVE_H
#define CLIENT_STORE_LIVE_H

#include "client/store/home.h"
#include "game/rules/game.h"

enum { LIVE_VERSION = 1 };

// Opens the player's game to watchers. Returns the descriptor for live_withdraw, or -1.
int live_announce(const Home *home, Problem *problem);
void live_withdraw(const Home *home, int descriptor);

typedef struct {
    char *folder;
    char name[PLAYER_NAME_SIZE];
} LiveGame;

typedef struct {
    LiveGame *games;
    int count;
} LiveList;

// The most lately started first. A process that is playing must say so, and its own is left out.
LiveList live_list(const Home *home, bool is_playing);
void live_list_free(LiveList *list);

typedef struct {
    const LiveGame *source;
    int descriptor; // of the save; it still reads the last turn after the file is deleted
    size_t size;    // as last read
} LiveFeed;

LiveFeed live_feed_open(const LiveGame *source);
void live_feed_close(LiveFeed *feed);

// The game as it stands, for the caller to free; NULL if there is nothing new.
Game *live_feed_next(LiveFeed *feed, const Content *content);

// Whether the game is still being played, and open to watchers.
bool live_feed_is_on(const LiveFeed *feed);

#endif
