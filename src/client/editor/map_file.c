// Opens and saves the editor's document.
#include "client/editor/map_file.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/noise.h"
#include "game/world/document.h"
#include "game/world/gen/generate.h"

static bool start_new(MapFile *file, const char *seed, Problem *problem)
{
    // Better to learn now than after an hour's work that there is nowhere to save.
    char *copy = xstrdup(file->path);
    bool writable = access(dirname(copy), W_OK) == 0 || failure_errno(problem, file->path);
    free(copy);
    if (!writable)
        return false;
    World *world = &file->world;
    if (seed) {
        world_generate(world, seed);
    } else {
        world_init(world, GENERATED_WIDTH, GENERATED_HEIGHT);
        for (int i = 0; i < world_cell_count(world); i++)
            world->hexes[i] = (Hex){.terrain = TERRAIN_GRASS, .height = 1};
        world->spawn = (Cell){world->width / 2, world->height / 2};
    }
    world_to_map(world, &file->map);
    return true;
}

bool map_file_open(MapFile *file, const char *path, const char *seed, Problem *problem)
{
    *file = (MapFile){.path = path};
    if (!*path || strcmp(path, "-") == 0)
        return failure(problem, PROBLEM_INVALID, "--edit needs the name of a file");
    Limits limits = limits_default();
    limits.map_side = WORLD_MAX_SIDE;
    Buffer text = {0};
    bool ok = file->exists = file_read(path, limits.body_bytes, &text, problem);
    file->contents = hash_bytes(buffer_bytes(&text));
    if (ok ? text.size == 0 : problem->kind == PROBLEM_NOT_FOUND)
        ok = start_new(file, seed, problem);
    else if (ok && seed)
        ok = failure(problem, PROBLEM_INVALID, "%s exists, and --seed only starts a new map", path);
    else if (ok)
        ok = (map_read(buffer_bytes(&text), &limits, &file->map, problem) &&
              world_from_map(&file->world, &file->map, problem)) ||
             failure_within(problem, "%s", path);
    buffer_free(&text);
    return ok;
}

void map_file_close(MapFile *file)
{
    map_free(&file->map);
    world_free(&file->world);
}

bool map_file_changed_elsewhere(const MapFile *file)
{
    Buffer text = {0};
    Problem problem;
    bool changed = file_read(file->path, limits_default().body_bytes, &text, &problem)
                       ? hash_bytes(buffer_bytes(&text)) != file->contents
                       : problem.kind != PROBLEM_NOT_FOUND;
    buffer_free(&text);
    return changed;
}

void map_file_text(MapFile *file, Buffer *out)
{
    world_update_map(&file->world, &file->map);
    map_write(&file->map, out);
}

bool map_file_save(MapFile *file, Problem *problem)
{
    Buffer text = {0};
    map_file_text(file, &text);
    bool ok = file_replace(file->path, buffer_bytes(&text), 0666, problem);
    if (ok)
        file->contents = hash_bytes(buffer_bytes(&text));
    file->exists |= ok;
    buffer_free(&text);
    return ok;
}

bool map_file_resized(MapFile *file, Cell origin, int32_t width, int32_t height, Map *map,
                      World *world, Problem *problem)
{
    Buffer text = {0};
    map_file_text(file, &text);
    Limits limits = limits_default();
    bool ok = map_read(buffer_bytes(&text), &limits, map, problem);
    buffer_free(&text);
    if (ok)
        world_resize_map(map, origin, width, height);
    ok = ok && world_from_map(world, map, problem);
    if (!ok)
        map_free(map);
    return ok;
}
