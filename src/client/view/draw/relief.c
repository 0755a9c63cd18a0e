// Lifts the ground by its height, column by column from front to back, with walls and shadows.
#include <stdlib.h>
#include <string.h>

#include "client/view/draw/surface.h"
#include "core/memory.h"

enum {
    UNSEEN = UINT8_MAX, // higher than any level, so that no wall or rim faces it
    CLIFF_LEVELS = 2,   // too many to climb
    MAX_SPAN = 32,      // slices in a hex at the closest zoom
    RIM_SLICES = 3,
    SHADOW_UNIT = 8,   // heights of shadows are in eighths of a level
    SHADOW_DROP = 56,  // over the width of a hex, so that none is longer than the patch's apron
    SHADOW_STRONG = 9, // deeper in than one step can put it
};

// The ground of the patch from above: each column's levels, and the height below which it is in
// shadow. Both are indexed by depth.
typedef struct {
    int first_column, depth;
    uint8_t *levels;
    int16_t *shadows;
} Survey;

// One column on its way from front to back.
typedef struct {
    const MapPainting *painting;
    PictureSample *samples;
    const uint8_t *levels, *west, *east;
    const int16_t *shadows;
    int to_picture; // added to a depth at level 0
    int horizon;    // everything from here down is painted
} ReliefColumn;

static void spans_of(const MapPainting *painting, Cell cell, int column, HexSpan spans[3])
{
    const Projection *projection = &painting->projection;
    int within = column - cell.x * projection->columns;
    int inset = stencil_inset(&painting->stencil, within), top = projection_top(projection, cell);
    bool west = 2 * within < projection->columns;
    spans[0] =
        (HexSpan){cell, west ? HEX_S : HEX_SE, column, top + projection->slices - inset, inset};
    spans[1] = (HexSpan){cell, STENCIL_HEX, column, top + inset, projection->slices - 2 * inset};
    spans[2] = (HexSpan){cell, west ? HEX_NW : HEX_N, column, top, inset};
}

static int level_of(const PatchHex *hex, int part)
{
    if (part == STENCIL_HEX)
        return hex->is.terrain ? hex->is.level : UNSEEN;
    return hex->spandrels[part].seen ? hex->spandrels[part].level : UNSEEN;
}

static uint8_t *survey_levels(const Survey *survey, int column)
{
    return &survey->levels[(column - survey->first_column) * survey->depth];
}

static void survey_column(const MapPainting *painting, Survey *survey, int column)
{
    const HexPatch *patch = &painting->patch;
    uint8_t *levels = survey_levels(survey, column);
    memset(levels, UNSEEN, (size_t)survey->depth);
    Cell cell = {floor_div(column, painting->projection.columns), patch->origin.y + 1};
    for (; cell.y < patch->origin.y + patch->height - 1; cell.y++) {
        HexSpan spans[3];
        spans_of(painting, cell, column, spans);
        for (int i = 0; i < 3; i++)
            memset(&levels[spans[i].first - painting_depth_origin(painting)],
                   level_of(patch_hex(patch, cell), spans[i].part), (size_t)spans[i].count);
    }
}

// The light comes from the west and a little north. Moves the shadows on past one column.
static void cast_shadows(const MapPainting *painting, Survey *survey, const uint8_t *levels)
{
    int drop = SHADOW_DROP / painting->projection.columns;
    for (int depth = survey->depth - 1; depth > 0; depth--) {
        int own = levels[depth - 1] == UNSEEN ? 0 : levels[depth - 1] * SHADOW_UNIT;
        survey->shadows[depth] = (int16_t)max_int(own, survey->shadows[depth - 1] - drop);
    }
}

static void light_top(const ReliefColumn *column, int depth, bool spandrel, PictureSample *sample)
{
    int level = sample->level, shadow = column->shadows[depth] - level * SHADOW_UNIT;
    Shade shade = !spandrel ? SHADE_NONE : column->painting->show_grid ? SHADE_STEP : SHADE_FACET;
    if (shadow > 0)
        shade = max_int(shade, shadow >= SHADOW_STRONG ? SHADE_SHADOW : SHADE_SOFT);
    sample->shade = shade;
    if (level - column->west[depth] >= CLIFF_LEVELS)
        sample->flags |= SAMPLE_WEST_EDGE;
    if (level - column->east[depth] >= CLIFF_LEVELS)
        sample->flags |= SAMPLE_EAST_EDGE;
}

// The face below `top`, which is at `y`, down to the horizon.
static void paint_wall(ReliefColumn *column, PictureSample top, int y, int drop, PaintId wall,
                       bool sunward)
{
    const Projection *projection = &column->painting->projection;
    bool cliff = drop >= CLIFF_LEVELS;
    for (int below = max_int(y + 1, 0); below < column->horizon; below++) {
        PictureSample *sample = &column->samples[below];
        *sample = top;
        sample->flags = cliff ? SAMPLE_CLIFF : SAMPLE_STEP;
        sample->shade = SHADE_STEP;
        if (!cliff)
            continue;
        int down = below - y - 1, level = top.level - down / projection->lift;
        bool dark_bed = (projection->zoom == ZOOM_CLOSE ? level : level / 2) & 1;
        sample->paint = wall;
        sample->level = (uint8_t)max_int(level, 0);
        sample->shade = sunward ? (dark_bed ? SHADE_NONE : SHADE_SUNWARD)
                                : (dark_bed ? SHADE_DEEP : SHADE_SHADOW);
    }
}

// A face that looks north is hidden, so the last slices of the top are made to stand for it.
static void paint_rim(ReliefColumn *column, int y, int drop, PaintId wall)
{
    const MapPainting *painting = column->painting;
    int height = painting->picture.window.height * SLICES;
    int thickness = drop >= CLIFF_LEVELS ? RIM_SLICES : RIM_SLICES - 1;
    for (int i = max_int(y, 0); i < min_int(y + thickness, height); i++) {
        PictureSample *sample = &column->samples[i];
        if (drop >= CLIFF_LEVELS) {
            sample->paint = wall;
            sample->shade = SHADE_SHADOW;
            sample->flags = SAMPLE_CLIFF;
        } else if (!(sample->flags & SAMPLE_CLIFF)) {
            sample->shade = SHADE_LIP;
        }
    }
}

static bool shows_through(const MapPainting *painting, HexSpan span)
{
    return painting->see_through && span.part == STENCIL_HEX &&
           grid_distance(SCENE_GRID, span.cell, painting->focus) <= 1;
}

static void paint_span(ReliefColumn *column, HexSpan span, int level)
{
    const MapPainting *painting = column->painting;
    const Projection *projection = &painting->projection;
    int depth = span.first - painting_depth_origin(painting);
    int top = depth + column->to_picture - level * projection->lift;
    int height = painting->picture.window.height * SLICES;
    bool ghost = shows_through(painting, span);
    if (top >= (ghost ? height : column->horizon) || (!ghost && column->horizon <= -RIM_SLICES))
        return;

    PictureSample samples[MAX_SPAN];
    const TerrainArt *art = surface_paint(painting, span, samples);
    bool spandrel = span.part != STENCIL_HEX;
    if (!spandrel && span.column == span.cell.x * projection->columns + projection->columns / 2)
        samples[span.count / 2].flags |= SAMPLE_ANCHOR;
    for (int i = 0; i < span.count; i++) {
        samples[i].level = (uint8_t)level;
        samples[i].depth = (uint16_t)(depth + i);
        light_top(column, depth + i, spandrel, &samples[i]);
        int y = top + i;
        if (y >= 0 && y < column->horizon) {
            column->samples[y] = samples[i];
        } else if (y >= 0 && y < height && ghost) {
            column->samples[y] = samples[i];
            column->samples[y].shade = SHADE_DEEP;
        }
    }

    int in_front = column->levels[depth + span.count], behind = column->levels[depth - 1];
    bool west = span.column - span.cell.x * projection->columns < projection->columns / 2;
    if (in_front < level)
        paint_wall(column, samples[span.count - 1], top + span.count - 1, level - in_front,
                   art->wall, west != spandrel);
    if (behind < level && top < column->horizon)
        paint_rim(column, top, level - behind, art->wall);
    column->horizon = min_int(column->horizon, top);
}

static void paint_column(const MapPainting *painting, const Survey *survey, int x)
{
    const HexPatch *patch = &painting->patch;
    Rect window = painting->picture.window;
    ReliefColumn column = {.painting = painting,
                           .samples = picture_column(&painting->picture, x),
                           .levels = survey_levels(survey, x),
                           .west = survey_levels(survey, x - 1),
                           .east = survey_levels(survey, x + 1),
                           .shadows = survey->shadows,
                           .to_picture = painting_depth_origin(painting) - window.y * SLICES,
                           .horizon = window.height * SLICES};
    for (int y = 0; y < window.height * SLICES; y++)
        column.samples[y] = (PictureSample){.paint = painting->theme->fog, .shade = SHADE_NONE};
    int lowest = (window.y + window.height) * SLICES + patch->highest * painting->projection.lift;
    int last_row = projection_cell(&painting->projection, x, window.y * SLICES).y - 1;
    for (Cell cell = projection_cell(&painting->projection, x, lowest); cell.y >= last_row;
         cell.y--) {
        HexSpan spans[3];
        spans_of(painting, cell, x, spans);
        for (int i = 0; i < 3; i++) {
            int level = level_of(patch_hex(patch, cell), spans[i].part);
            if (level != UNSEEN)
                paint_span(&column, spans[i], level);
        }
    }
}

void paint_relief(MapPainting *painting)
{
    const HexPatch *patch = &painting->patch;
    Rect window = painting->picture.window;
    Survey survey = {.first_column = (patch->origin.x + 1) * painting->projection.columns,
                     .depth = patch->height * painting->projection.slices};
    int end = window.x + window.width;
    survey.levels = xmalloc((size_t)(end + 1 - survey.first_column), (size_t)survey.depth);
    survey.shadows = xcalloc((size_t)survey.depth, sizeof *survey.shadows);
    for (int x = survey.first_column; x <= end; x++)
        survey_column(painting, &survey, x);
    for (int x = survey.first_column; x < end; x++) {
        if (x >= window.x)
            paint_column(painting, &survey, x);
        cast_shadows(painting, &survey, survey_levels(&survey, x));
    }
    free(survey.levels);
    free(survey.shadows);
}
