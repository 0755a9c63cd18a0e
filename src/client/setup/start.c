// What the command line asks to begin with: the content, the player and the world.
#include "client/setup/start.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/text.h"
#include "game/world/document.h"
#include "game/world/gen/generate.h"

enum { DATA_MAX_BYTES = 16 << 20 };

static bool read_overrides(const char *folder, EmbeddedFile *overrides, Buffer *files,
                           Problem *problem)
{
    char *inside = xasprintf("%s/.", folder);
    bool ok = access(inside, F_OK) == 0 || failure_errno(problem, folder);
    free(inside);
    for (const EmbeddedFile *file = content_files; ok && file->name; file++, files++) {
        char *path = xasprintf("%s/%s", folder, file->name);
        if (file_read(path, DATA_MAX_BYTES, files, problem)) {
            buffer_text(files); // a NUL follows, as in an embedded file
            *overrides++ = (EmbeddedFile){file->name, buffer_bytes(files)};
        } else {
            ok = problem->kind == PROBLEM_NOT_FOUND;
        }
        free(path);
    }
    return ok;
}

Content *start_content(const CommandLine *options, Problem *problem)
{
    if (!options->data)
        return content_load(NULL, problem);
    size_t count = 0;
    while (content_files[count].name)
        count++;
    EmbeddedFile *overrides = xcalloc(count + 1, sizeof *overrides);
    Buffer *files = xcalloc(count + 1, sizeof *files);
    Content *content = read_overrides(options->data, overrides, files, problem)
                           ? content_load(overrides, problem)
                           : NULL;
    for (size_t i = 0; i < count; i++)
        buffer_free(&files[i]);
    free(files);
    free(overrides);
    return content;
}

bool start_home(const CommandLine *options, Home *home, Problem *problem)
{
    return home_of_player(home, options->player ? options->player : DEFAULT_PLAYER, problem);
}

bool start_world(const CommandLine *options, World *world, Problem *problem)
{
    if (!options->map) {
        world_generate(world, options->seed);
        return true;
    }
    Limits limits = limits_default();
    limits.map_side = WORLD_MAX_SIDE;
    Buffer file = {0};
    Map map = {0};
    bool ok = file_read(options->map, limits.body_bytes, &file, problem) &&
              ((map_read(buffer_bytes(&file), &limits, &map, problem) &&
                world_from_map(world, &map, problem)) ||
               failure_within(problem, "%s", options->map));
    map_free(&map);
    buffer_free(&file);
    return ok;
}

Game *start_game_in(const CommandLine *options, const Content *content, const World *world)
{
    char seed[SEED_SIZE];
    if (options->seed || options->map) {
        snprintf(seed, sizeof seed, "%s", options->seed ? options->seed : basename(options->map));
        text_make_printable(seed);
    } else {
        start_random_seed(seed);
    }
    GameSetup setup = {.seed = seed,
                       .world = world,
                       .difficulty = options->difficulty,
                       .free_mode = options->free_mode};
    return game_new(content, &setup);
}

Game *start_game(const CommandLine *options, const Content *content, Problem *problem)
{
    if (!options->map)
        return start_game_in(options, content, NULL);
    World world;
    if (!start_world(options, &world, problem))
        return NULL;
    Game *game = start_game_in(options, content, &world);
    world_free(&world);
    return game;
}

void start_random_seed(char seed[SEED_SIZE])
{
    static const char *const qualities[] = {"amber", "ashen", "bitter", "bright", "deep",  "far",
                                            "green", "high",  "hollow", "misty",  "mossy", "old",
                                            "quiet", "red",   "stony",  "wild"};
    static const char *const things[] = {"alder", "badger", "brook", "cairn", "crag",  "fern",
                                         "ford",  "hare",   "heron", "moor",  "otter", "raven",
                                         "reed",  "rowan",  "tarn",  "thorn"};
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Random random = random_stream((uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec, "seed name");
    const char *quality = qualities[random_below(&random, COUNT_OF(qualities))];
    const char *thing = things[random_below(&random, COUNT_OF(things))];
    snprintf(seed, SEED_SIZE, "%s-%s-%d", quality, thing, random_between(&random, 1, 999));
}
