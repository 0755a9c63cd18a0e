// Reads the map document's matrices of levels.
#include "core/document/levels.h"

#include "core/document/rows.h"

typedef struct {
    float heights[HEX_EDGES];
    size_t count;
} Slope;

static bool read_level(Cursor *cursor, float *level)
{
    double number = 0;
    if (!cursor_read_number(cursor, &number))
        return false;
    if (fabs(number) > MAP_MAX_LEVEL)
        return failure(cursor->problem, PROBLEM_INVALID, "%g is not a level from -%d to %d", number,
                       MAP_MAX_LEVEL, MAP_MAX_LEVEL);
    *level = (float)number + 0.0F; // the sum turns -0 into 0
    return true;
}

static bool refuse_slope(Cursor *cursor)
{
    return failure(cursor->problem, PROBLEM_INVALID, "a slope must be six numbers");
}

static bool read_corner(Cursor *cursor, size_t index, void *context)
{
    Slope *slope = context;
    if (index == HEX_EDGES || cursor_take_null(cursor))
        return refuse_slope(cursor);
    return read_level(cursor, &slope->heights[slope->count++]);
}

static bool widen_to_slopes(Cursor *cursor, LevelMatrix *matrix)
{
    size_t count = matrix->values.size / sizeof(float);
    size_t growth = matrix->values.size * (HEX_EDGES - 1);
    if (!limits_reserve(cursor->limits, growth, "the map", cursor->problem))
        return false;
    buffer_reserve(&matrix->values, growth);
    float *values = (void *)matrix->values.data;
    for (size_t i = count * HEX_EDGES; i-- > 0;)
        values[i] = values[i / HEX_EDGES];
    matrix->values.size += growth;
    matrix->slopes = true;
    return true;
}

static size_t cells_read(const LevelMatrix *matrix)
{
    return matrix->values.size / sizeof(float) / (matrix->slopes ? HEX_EDGES : 1);
}

static bool read_cell(Cursor *cursor, size_t index, void *context)
{
    LevelMatrix *matrix = context;
    if (index == (size_t)cursor->limits->map_side)
        return matrix_refuse_side(cursor, "wider");
    Slope slope = {0};
    bool ok;
    if (cursor_peek(cursor) == '[')
        ok = cursor_read_list(cursor, "a slope", read_corner, &slope) &&
             (slope.count == HEX_EDGES || refuse_slope(cursor)) &&
             (matrix->slopes || widen_to_slopes(cursor, matrix));
    else
        ok = read_level(cursor, slope.heights);
    if (!ok)
        return failure_within(cursor->problem, "cell %zu", index + 1);
    size_t count = matrix->slopes ? HEX_EDGES : 1;
    float *values = (void *)buffer_reserve(&matrix->values, count * sizeof(float));
    for (size_t i = 0; i < count; i++)
        values[i] = slope.heights[slope.count ? i : 0];
    matrix->values.size += count * sizeof(float);
    return true;
}

static bool read_row(Cursor *cursor, size_t index, void *context)
{
    LevelMatrix *matrix = context;
    size_t before = cells_read(matrix);
    bool ok = cursor_read_list(cursor, "a row", read_cell, matrix);
    size_t length = cells_read(matrix) - before;
    size_t size = length * sizeof(float) * (matrix->slopes ? HEX_EDGES : 1);
    if (!ok || !matrix_add_row(cursor, length, &matrix->width, &matrix->height) ||
        !limits_reserve(cursor->limits, size, "the map", cursor->problem))
        return failure_within(cursor->problem, "row %zu", index + 1);
    return true;
}

bool level_matrix_read(Cursor *cursor, const char *name, LevelMatrix *matrix)
{
    buffer_free(&matrix->values);
    *matrix = (LevelMatrix){0};
    return cursor_take_null(cursor) || cursor_read_list(cursor, "this", read_row, matrix) ||
           failure_within(cursor->problem, "%s", name);
}

bool level_matrix_take(LevelMatrix *matrix, const char *name, const Map *map, Levels *levels,
                       Problem *problem)
{
    if (matrix->height == 0)
        return true;
    if (matrix->width != map->width || matrix->height != map->height)
        return failure(problem, PROBLEM_INVALID,
                       "\"%s\" has %d rows of %d cells, but \"rows\" has %d rows of %d", name,
                       matrix->height, matrix->width, map->height, map->width);
    *levels = (Levels){(void *)matrix->values.data, matrix->slopes ? HEX_EDGES : 1};
    matrix->values = (Buffer){0};
    return true;
}
