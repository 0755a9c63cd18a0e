// What resolve and render share: their options, and the way from a request to a resolved map.
#ifndef DAEMON_RESOLVING_H
#define DAEMON_RESOLVING_H

#include "daemon/operation.h"

// Fills in a ResolveOptions, all but `explain`.
extern const Option resolving_options[];

// Starts as {0}. Free it whether or not the steps succeed.
typedef struct {
    Map map;
    const Atlas *atlas;
    json_t *warnings; // from reading the map
    Resolution resolution;
} Resolving;

// What a map is read for. A picture of a Tiled map lies where Tiled's does.
typedef enum { READ_FOR_LAYERS, READ_FOR_PICTURE, READ_FOR_DOCUMENT } MapPurpose;

// Reads the map and chooses the atlas for its grid.
bool resolving_read(Resolving *resolving, const Request *request, MapPurpose purpose,
                    Problem *problem);
bool resolving_run(Resolving *resolving, const ResolveOptions *options, const Limits *limits,
                   Problem *problem);

// For a reply that is not JSON: hands it the warnings, and one about masks with no tile.
void resolving_give_warnings(const Resolving *resolving, Reply *reply);
void resolving_free(Resolving *resolving);

// The map alone, with the tileset's grid if it names none. Free it whether or not this succeeds.
bool resolving_read_map(const Request *request, MapPurpose purpose, Map *map, json_t *warnings,
                        Problem *problem);

#endif
