// Who is playing, and the folders that hold what is theirs.
#ifndef CLIENT_STORE_HOME_H
#define CLIENT_STORE_HOME_H

#include "core/buffer.h"

#define DEFAULT_PLAYER "Wanderer"

enum { PLAYER_NAME_MAX = 20, PLAYER_NAME_SIZE = PLAYER_NAME_MAX * 4 + 1 };

typedef struct {
    char name[PLAYER_NAME_SIZE]; // empty for a visitor who has not yet given one
    bool is_visitor;
    int seat;     // a visitor's; see seat_occupy
    char *root;   // the state folder, which all players share
    char *folder; // this player's
    char *save, *lock;
    char *scores; // everyone's
} Home;

// Whether a name is safe in a path, on a screen and in a table.
bool home_check_name(const char *name, Problem *problem);

// Finds a local player's folder, without making it. home_free is needed even after a failure.
bool home_of_player(Home *home, const char *name, Problem *problem);

// Finds or makes the folder of the key that sshd admitted, on a server with so many seats.
bool home_of_visitor(Home *home, int seats, Problem *problem);
bool home_name_visitor(Home *home, const char *name, Problem *problem);
void home_free(Home *home);

// Writes a new file named STEM, or STEM-2 and so on, in the player's folder. Returns its path, or
// NULL.
char *home_keep(const Home *home, const char *stem, const char *suffix, Bytes contents,
                Problem *problem);

#endif
