// A finished game's replay: places and words, so that it outlives any change to the rules.
//
// The file is a map document with one more key, "replay": {"version", "name", "seed", "fate",
// "story"}. An entry of the story is a step [x, y], {"day", "season"}, {"built", "at"} or {"text",
// "bad"}.
#ifndef CLIENT_STORE_TIMELAPSE_H
#define CLIENT_STORE_TIMELAPSE_H

#include "client/store/home.h"
#include "game/rules/game.h"

enum { TIMELAPSE_VERSION = 1 };

// How things stood at one point of the story. The text lives as long as the timelapse.
typedef struct {
    Cell at;
    int day;
    Season season;
    const char *text; // NULL but where something happened
    bool is_bad;
    const char *built; // the id of a building, or NULL
    Cell built_at;
} StoryPoint;

typedef struct {
    World world;
    const char *name, *seed, *fate;
    StoryPoint *points; // at least one
    int count;
    json_t *document; // owns the text
} Timelapse;

// Appends the file, and releases the story.
void timelapse_write(const Game *game, const char *player, json_t *story, Buffer *out);

// timelapse_free is needed even after a failure. A path is within the state folder.
bool timelapse_parse(Bytes file, Timelapse *timelapse, Problem *problem);
bool timelapse_read(const Home *home, const char *path, Timelapse *timelapse, Problem *problem);
void timelapse_free(Timelapse *timelapse);

#endif
