// The tileset that a subcommand uses: one in the store, or files to load.
#ifndef DAEMON_TILESET_SOURCE_H
#define DAEMON_TILESET_SOURCE_H

#include "core/option.h"
#include "daemon/library.h"

// Starts as {0}, which is the built-in tileset.
typedef struct {
    const char **paths; // or one name
    size_t path_count;
    const char *state_dir;
    TilesetOptions load;

    MemoryPool cache_pool;   // apart, or the work would be told to wait for its own tileset
    TilesetRevision *stored; // one of these two holds the tileset
    Tileset *loaded;
} TilesetSource;

// The second has --tileset too.
extern const Option source_options[], source_choice_options[];

void tileset_source_add(TilesetSource *source, const char *path);
bool tileset_source_is_stored(const TilesetSource *source);

// The tileset, which lasts until tileset_source_free; or NULL with a problem.
const Tileset *tileset_source_open(TilesetSource *source, const Limits *limits, Problem *problem);
void tileset_source_free(TilesetSource *source);

#endif
