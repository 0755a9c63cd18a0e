// The tileset that a subcommand uses.
#include "daemon/tileset_source.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "art/tiled/tiled.h"
#include "core/memory.h"
#include "daemon/shared_options.h"

void tileset_source_add(TilesetSource *source, const char *path)
{
    APPEND(source->paths, source->path_count, path);
}

static bool parse_path(const char *text, void *source, __attribute__((unused)) Problem *problem)
{
    tileset_source_add(source, text);
    return true;
}

const Option source_options[] = {
    {"state-dir", OPTION_TEXT, offsetof(TilesetSource, state_dir), .value = "DIR",
     .help = "where named tilesets are stored (default ~/.local/state/autotiled)"},
    {.kind = OPTION_GROUP, .offset = offsetof(TilesetSource, load), .group = load_options},
    OPTION_END,
};

const Option source_choice_options[] = {
    {"tileset", OPTION_CUSTOM, 0, .value = "NAME|PATH", .parse = parse_path,
     .help = "a stored tileset, or a folder, archive or file to load; repeat it for several "
             "sheets or bundles (default demo)"},
    {.kind = OPTION_GROUP, .group = source_options},
    OPTION_END,
};

bool tileset_source_is_stored(const TilesetSource *source)
{
    if (source->path_count != 1)
        return source->path_count == 0;
    const char *name = source->paths[0];
    Problem ignored;
    return strcmp(name, DEMO_NAME) == 0 ||
           (store_check_name(name, &ignored) && access(name, F_OK) != 0);
}

static const Tileset *open_stored(TilesetSource *source, const Limits *limits, Problem *problem)
{
    const char *name = source->path_count ? source->paths[0] : DEMO_NAME;
    Option option;
    for (size_t i = 0; option_at(load_options, i, &option); i++) {
        if (*(const char **)((char *)&source->load + option.offset)) {
            problem_set(problem, PROBLEM_INVALID,
                        "option %s is for a tileset given as a path, and \"%s\" is not one",
                        option.name, name);
            return NULL;
        }
    }
    Store store;
    if (!store_init(&store, source->state_dir, 0, problem))
        return NULL;
    Library library;
    library_init(&library, &store, &source->cache_pool);
    source->stored = library_get(&library, name, limits, problem);
    if (!source->stored && problem->kind == PROBLEM_NOT_FOUND)
        problem_set(problem, PROBLEM_NOT_FOUND, "\"%s\" is neither a file nor a tileset in %s",
                    name, store.folder);
    library_free(&library);
    store_free(&store);
    return source->stored ? source->stored->tileset : NULL;
}

const Tileset *tileset_source_open(TilesetSource *source, const Limits *limits, Problem *problem)
{
    if (tileset_source_is_stored(source))
        return open_stored(source, limits, problem);
    Upload upload = {.charset = source->load.charset};
    bool ok = true;
    for (size_t i = 0; ok && i < source->path_count; i++) {
        ok = upload_add_path(&upload, source->paths[i], false, limits, problem);
        if (ok)
            tiled_add_from_disk(&upload, source->paths[i], true, limits);
    }
    if (ok)
        source->loaded = tileset_load(&upload, &source->load, limits, problem);
    upload_free(&upload);
    return source->loaded;
}

void tileset_source_free(TilesetSource *source)
{
    library_release(source->stored);
    if (source->loaded)
        tileset_free(source->loaded);
    free(source->paths);
}
