// A finished game's replay.
#include "client/store/timelapse.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/file.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/text.h"
#include "game/rules/record.h"
#include "game/world/document.h"

enum { TIMELAPSE_MAX_BYTES = 16 << 20 };

// The land and its named places, without what would give away where things are found.
static void map_the_land(const World *world, Map *map)
{
    World land;
    world_copy(&land, world);
    land.origin = (Cell){0, 0};
    for (int i = 0; i < world_cell_count(&land); i++) {
        const Hex *hex = &world->hexes[i];
        land.hexes[i] = (Hex){.terrain = hex->terrain, .height = hex->height, .flags = hex->flags};
    }
    world_to_map(&land, map);
    world_free(&land);
}

void timelapse_write(const Game *game, const char *player, json_t *story, Buffer *out)
{
    Map map;
    map_the_land(&game->world, &map);
    Buffer fate = {0};
    game_epitaph(game, &fate);
    json_object_set_new(map.extra, "replay",
                        json_pack("{si so so so so}", "version", TIMELAPSE_VERSION, "name",
                                  json_text(player), "seed", json_text(game->seed), "fate",
                                  json_text(buffer_text(&fate)), "story", story));
    map_write(&map, out);
    buffer_free(&fate);
    map_free(&map);
}

static bool read_cell(const World *world, const json_t *pair, Cell *cell)
{
    int64_t x, y;
    if (!json_to_integer(json_array_get(pair, 0), 0, world->width - 1, &x) ||
        !json_to_integer(json_array_get(pair, 1), 0, world->height - 1, &y))
        return false;
    *cell = (Cell){(int32_t)x, (int32_t)y};
    return true;
}

// What an entry does not change goes on as before, and one that is not understood changes nothing.
static StoryPoint next_point(const World *world, StoryPoint before, const json_t *entry)
{
    StoryPoint point = {.at = before.at, .day = before.day, .season = before.season};
    read_cell(world, entry, &point.at);
    int64_t day;
    if (json_to_integer(json_object_get(entry, "day"), 1, INT_MAX, &day))
        point.day = (int)day;
    const char *season = json_string_value(json_object_get(entry, "season"));
    int found = season ? text_find_word(season, season_names, SEASON_COUNT) : -1;
    if (found >= 0)
        point.season = (Season)found;
    point.text = json_string_value(json_object_get(entry, "text"));
    point.is_bad = json_is_true(json_object_get(entry, "bad"));
    if (read_cell(world, json_object_get(entry, "at"), &point.built_at))
        point.built = json_string_value(json_object_get(entry, "built"));
    return point;
}

static bool read_story(Timelapse *timelapse, Problem *problem)
{
    const json_t *replay = timelapse->document;
    if (json_integer_value(json_object_get(replay, "version")) > TIMELAPSE_VERSION)
        return failure(problem, PROBLEM_INVALID, "it was written by a newer hexworld");
    json_t *story = NULL;
    if (!json_get_text(replay, "name", JSON_REQUIRED, &timelapse->name, problem) ||
        !json_get_text(replay, "seed", JSON_REQUIRED, &timelapse->seed, problem) ||
        !json_get_text(replay, "fate", JSON_REQUIRED, &timelapse->fate, problem) ||
        !json_get_array(replay, "story", JSON_REQUIRED, &story, problem))
        return false;
    StoryPoint point = {.at = timelapse->world.spawn, .day = 1};
    for (size_t i = 0; i == 0 || i < json_array_size(story); i++) {
        point = next_point(&timelapse->world, point, json_array_get(story, i));
        APPEND(timelapse->points, timelapse->count, point);
    }
    return true;
}

bool timelapse_parse(Bytes file, Timelapse *timelapse, Problem *problem)
{
    *timelapse = (Timelapse){0};
    Limits limits = limits_default();
    limits.map_side = WORLD_MAX_SIDE;
    Map map = {0};
    World world;
    bool ok = map_read(file, &limits, &map, problem) && world_from_map(&world, &map, problem);
    if (ok) {
        timelapse->world = world;
        timelapse->document = json_incref(json_object_get(map.extra, "replay"));
    }
    map_free(&map);
    return ok && read_story(timelapse, problem);
}

bool timelapse_read(const Home *home, const char *path, Timelapse *timelapse, Problem *problem)
{
    *timelapse = (Timelapse){0};
    char *whole = xasprintf("%s/%s", home->root, path);
    Buffer file = {0};
    bool ok = !strstr(path, "../") && file_read(whole, TIMELAPSE_MAX_BYTES, &file, problem);
    if (!ok)
        problem_set(problem, PROBLEM_NOT_FOUND, "This game's replay is no longer kept.");
    ok = ok && (timelapse_parse(buffer_bytes(&file), timelapse, problem) ||
                failure_within(problem, "This replay cannot be read"));
    buffer_free(&file);
    free(whole);
    return ok;
}

void timelapse_free(Timelapse *timelapse)
{
    world_free(&timelapse->world);
    free(timelapse->points);
    json_decref(timelapse->document);
    *timelapse = (Timelapse){0};
}
