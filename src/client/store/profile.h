// What is remembered of a player from one game to the next.
#ifndef CLIENT_STORE_PROFILE_H
#define CLIENT_STORE_PROFILE_H

#include "client/store/daily.h"

enum { PROFILE_VERSION = 1, PROFILE_TEXT_SIZE = 64 };

// Which table a game's score goes to.
typedef enum { STAKE_ORDINARY, STAKE_DAILY, STAKE_NONE, STAKE_COUNT } ScoreStake;

typedef struct {
    bool is_hidden;                 // from watchers
    char layout[PROFILE_TEXT_SIZE]; // of a visitor's keys; empty for the server's
    DailySeed daily_tried;          // the last
    ScoreStake stake;               // of the living game
    int best_score;
    char best_replay[PROFILE_TEXT_SIZE]; // the name of that game's file
} PlayerProfile;

// One that cannot be read is a newcomer's, but hidden.
PlayerProfile profile_read(const Home *home);
bool profile_write(const PlayerProfile *profile, const Home *home, Problem *problem);

// Whether seeing a game in this world would spoil a daily world that the player has yet to try.
bool profile_must_not_see(const PlayerProfile *profile, const char *seed);

#endif
