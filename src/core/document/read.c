// Reads a map document, key by key.
#include <stdlib.h>
#include <strings.h>

#include "core/document/levels.h"
#include "core/document/rows.h"
#include "core/memory.h"
#include "core/text.h"

enum { MAX_CAVES = 64, EXTRA_KEY_BYTES = 256 };

typedef struct {
    LevelMatrix floor, ceiling;
} CaveMatrices;

typedef struct {
    Map *map;
    Rows rows;
    json_t *legend;
    LevelMatrix heights, water;
    CaveMatrices *caves;
    size_t cave_count;
    const char *path; // the one being read
} DocumentReader;

typedef struct {
    int32_t values[2];
    size_t count;
} NumberPair;

static bool refuse_pair(Cursor *cursor)
{
    return failure(cursor->problem, PROBLEM_INVALID,
                   "expected [x, y], two whole numbers from -%d to %d", MAP_MAX_COORDINATE,
                   MAP_MAX_COORDINATE);
}

static bool read_coordinate(Cursor *cursor, size_t index, void *context)
{
    NumberPair *pair = context;
    double number = 0;
    if (!cursor_read_number(cursor, &number))
        return false;
    if (index == 2 || number != floor(number) || fabs(number) > MAP_MAX_COORDINATE)
        return refuse_pair(cursor);
    pair->values[pair->count++] = (int32_t)number;
    return true;
}

static bool read_cell(Cursor *cursor, Cell *cell)
{
    NumberPair pair = {0};
    if (!cursor_read_list(cursor, "an [x, y]", read_coordinate, &pair))
        return false;
    *cell = (Cell){pair.values[0], pair.values[1]};
    return pair.count == 2 || refuse_pair(cursor);
}

static bool read_path_cell(Cursor *cursor, size_t index, void *context)
{
    enum { BATCH = 64 };
    DocumentReader *reader = context;
    Cell cell = {0};
    if (!read_cell(cursor, &cell))
        return failure_within(cursor->problem, "cell %zu", index + 1);
    map_add_path_cell(reader->map, reader->path, cell);
    return index % BATCH ||
           limits_reserve(cursor->limits, BATCH * sizeof cell, "the map", cursor->problem);
}

static bool read_path(Cursor *cursor, const char *name, void *context)
{
    DocumentReader *reader = context;
    reader->path = name;
    if (!cursor_read_list(cursor, "a path", read_path_cell, reader))
        return failure_within(cursor->problem, "paths: \"%s\"", name);
    return reader->map->path_count <= MAP_MAX_PATHS ||
           failure(cursor->problem, PROBLEM_TOO_LARGE,
                   "paths: more than the limit of %d kinds of path", MAP_MAX_PATHS);
}

static bool read_cave_member(Cursor *cursor, const char *key, void *context)
{
    static const char *const keys[] = {"floor", "ceiling"};
    CaveMatrices *cave = context;
    int index = text_find_word(key, keys, COUNT_OF(keys));
    if (index >= 0)
        return level_matrix_read(cursor, keys[index], index ? &cave->ceiling : &cave->floor);
    return failure(cursor->problem, PROBLEM_INVALID,
                   "unknown key \"%.100s\"; a cave has \"floor\" and \"ceiling\"", key);
}

static bool read_cave(Cursor *cursor, size_t index, void *context)
{
    DocumentReader *reader = context;
    if (reader->cave_count == MAX_CAVES)
        return failure(cursor->problem, PROBLEM_TOO_LARGE, "caves: more than the limit of %d",
                       MAX_CAVES);
    APPEND(reader->caves, reader->cave_count, (CaveMatrices){0});
    CaveMatrices *cave = &reader->caves[reader->cave_count - 1];
    bool ok = cursor_read_object(cursor, "a cave", read_cave_member, cave);
    if (ok && (cave->floor.height == 0 || cave->ceiling.height == 0))
        ok = failure(cursor->problem, PROBLEM_INVALID, "it needs a \"floor\" and a \"ceiling\"");
    return ok || failure_within(cursor->problem, "caves: cave %zu", index + 1);
}

static bool read_grid(Cursor *cursor, Map *map)
{
    json_t *value = cursor_read_value(cursor);
    if (!value)
        return false;
    const char *name = json_is_string(value) ? json_string_value(value) : "?";
    int grid = text_find_word(name, grid_names, GRID_COUNT);
    if (strcasecmp(name, "staggered-odd-r") == 0)
        grid = GRID_STAGGERED_ODD_R;
    map->names_grid = true;
    if (grid < 0)
        problem_set(cursor->problem, PROBLEM_INVALID,
                    "grid \"%.100s\" is not one of odd-q, even-q, odd-r, even-r, square, "
                    "isometric, staggered, staggered-even-r, staggered-odd-q and staggered-even-q",
                    name);
    else
        map->grid = (Grid)grid;
    json_decref(value);
    return grid >= 0;
}

static bool read_version(Cursor *cursor)
{
    double version = 0;
    if (!cursor_read_number(cursor, &version))
        return failure_within(cursor->problem, "map_version");
    return version <= MAP_FORMAT_VERSION ||
           failure(cursor->problem, PROBLEM_INVALID,
                   "map_version %g is newer than this program, which reads up to %d", version,
                   MAP_FORMAT_VERSION);
}

static bool read_legend(Cursor *cursor, DocumentReader *reader)
{
    json_decref(reader->legend);
    reader->legend = cursor_read_value(cursor);
    if (!reader->legend)
        return false;
    return json_is_object(reader->legend) || json_is_array(reader->legend) ||
           failure(cursor->problem, PROBLEM_INVALID, "\"legend\" must be an object or a list");
}

static bool read_extra(Cursor *cursor, const char *key, Map *map)
{
    if (!limits_reserve(cursor->limits, EXTRA_KEY_BYTES, "the map", cursor->problem))
        return false;
    json_t *value = cursor_read_value(cursor);
    return value && json_object_set_new(map->extra, key, value) == 0;
}

static bool read_member(Cursor *cursor, const char *key, void *context)
{
    enum { ROWS, LEGEND, GRID, ORIGIN, HEIGHTS, WATER, PATHS, CAVES, MAP_VERSION };
    static const char *const keys[] = {"rows",  "legend", "grid",  "origin",     "heights",
                                       "water", "paths",  "caves", "map_version"};
    DocumentReader *reader = context;
    int known = text_find_word(key, keys, COUNT_OF(keys));
    if (known >= 0 && cursor_take_null(cursor))
        return true;
    switch (known) {
    case ROWS:
        return rows_read(cursor, &reader->rows);
    case LEGEND:
        return read_legend(cursor, reader);
    case GRID:
        return read_grid(cursor, reader->map);
    case ORIGIN:
        return read_cell(cursor, &reader->map->origin) || failure_within(cursor->problem, "origin");
    case HEIGHTS:
        return level_matrix_read(cursor, "heights", &reader->heights);
    case WATER:
        return level_matrix_read(cursor, "water", &reader->water);
    case PATHS:
        return cursor_read_object(cursor, "\"paths\"", read_path, reader);
    case CAVES:
        return cursor_read_list(cursor, "\"caves\"", read_cave, reader);
    case MAP_VERSION:
        return read_version(cursor);
    default:
        return read_extra(cursor, key, reader->map);
    }
}

static bool assemble(DocumentReader *reader, Problem *problem)
{
    Map *map = reader->map;
    if (reader->rows.height == 0)
        return failure(problem, PROBLEM_INVALID, "the map needs \"rows\", with at least one row");
    if (!rows_apply_legend(&reader->rows, reader->legend, map, problem) ||
        !level_matrix_take(&reader->heights, "heights", map, &map->heights, problem) ||
        !level_matrix_take(&reader->water, "water", map, &map->water, problem))
        return false;
    for (size_t i = 0; i < reader->cave_count; i++) {
        APPEND(map->caves, map->cave_count, (MapCave){0});
        CaveMatrices *cave = &reader->caves[i];
        if (!level_matrix_take(&cave->floor, "floor", map, &map->caves[i].floor, problem) ||
            !level_matrix_take(&cave->ceiling, "ceiling", map, &map->caves[i].ceiling, problem))
            return failure_within(problem, "caves: cave %zu", i + 1);
    }
    return true;
}

bool map_read(Bytes file, const Limits *limits, Map *map, Problem *problem)
{
    Limits defaults = limits_default();
    *map = (Map){.extra = json_object()};
    DocumentReader reader = {.map = map};
    bool ok = cursor_read_document(file, "the map", limits ? limits : &defaults, read_member,
                                   &reader, problem) &&
              assemble(&reader, problem);
    for (size_t i = 0; i < reader.cave_count; i++) {
        buffer_free(&reader.caves[i].floor.values);
        buffer_free(&reader.caves[i].ceiling.values);
    }
    free(reader.caves);
    buffer_free(&reader.heights.values);
    buffer_free(&reader.water.values);
    json_decref(reader.legend);
    rows_free(&reader.rows);
    return ok;
}
