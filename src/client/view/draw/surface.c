// Paints the borders and paths that the resolver placed, by the stencil's distances.
#include "client/view/draw/surface.h"

#include "core/noise.h"

enum { RAGGED_SEED = 0x5eed };

// The span's distances in one of a nearby hex's tables.
static const uint8_t *distances(const MapPainting *painting, const uint8_t *tables, HexSpan span,
                                Cell hex, Mask mask)
{
    return &tables[stencil_index(&painting->stencil, mask,
                                 span.column - hex.x * painting->projection.columns,
                                 span.first - projection_top(&painting->projection, hex))];
}

static void wash(const MapPainting *painting, PictureSample *sample, const Band *band, int left)
{
    int cover = min_int(left * left * band->fade / (100 * 256 * 16), 15);
    if (band->paint == painting->theme->fog) {
        sample->haze = cover;
    } else if (cover > sample->cover) {
        sample->wash = band->paint;
        sample->cover = cover;
    }
}

// `solid` gives the paint and the flags, if the band is not a wash.
static void paint_band(const MapPainting *painting, const Band *band, PictureSample solid,
                       HexSpan span, const uint8_t *distance, PictureSample *samples)
{
    if (band->fade && !painting->with_washes)
        return;
    for (int i = 0; i < span.count; i++) {
        int reach = band->reach;
        if (distance[i] < reach && band->ragged) {
            uint32_t chance = hash_cell(RAGGED_SEED, span.column, (span.first + i) >> 3) & 255;
            reach -= band->ragged * (int)chance >> 8;
        }
        if (distance[i] >= reach)
            continue;
        if (band->fade) {
            wash(painting, &samples[i], band, 256 * (reach - distance[i]) / reach);
        } else {
            samples[i].paint = solid.paint;
            samples[i].flags |= solid.flags;
            samples[i].cover = 0;
        }
    }
}

static void paint_borders(const MapPainting *painting, HexSpan span, Cell owner,
                          PictureSample *samples)
{
    const PatchHex *hex = patch_hex(&painting->patch, owner);
    for (int i = 0; i < hex->border_count; i++) {
        const ThemeBorder *border = &painting->theme->borders[hex->borders[i].border];
        if (hex->is.level > border->highest)
            continue;
        const uint8_t *distance =
            distances(painting, painting->stencil.borders, span, owner, hex->borders[i].edges);
        for (const Band *band = border->bands; band < border->bands + border->band_count; band++)
            paint_band(painting, band, (PictureSample){.paint = band->paint}, span, distance,
                       samples);
    }
}

typedef struct {
    const ThemeBorder *border;
    const uint8_t *distance;
    bool afloat;
} PathStroke;

// A path narrows to a point at a hex's corner, so it spills onto the spandrels on both sides.
static int find_strokes(const MapPainting *painting, HexSpan span, bool wet, PathStroke *strokes)
{
    int count = 0;
    for (int side = 0; side < (span.part == STENCIL_HEX ? 1 : SPANDREL_SIDES); side++) {
        Cell cell = side ? grid_neighbour(SCENE_GRID, span.cell, (span.part + side - 1) % HEX_EDGES)
                         : span.cell;
        const PatchHex *hex = patch_hex(&painting->patch, cell);
        for (int i = 0; i < hex->path_count; i++) {
            const ThemeBorder *border = &painting->theme->borders[hex->paths[i].border];
            if (wet && !border->afloat)
                continue;
            strokes[count++] = (PathStroke){
                border,
                distances(painting, painting->stencil.paths, span, cell, hex->paths[i].edges),
                border->afloat && (wet || hex->is.paths & SCENE_RIVER)};
        }
    }
    return count;
}

// Band by band, so that one hex's bank never lies over the next one's water; what can float last.
static void paint_paths(const MapPainting *painting, HexSpan span, bool wet, PictureSample *samples)
{
    PathStroke strokes[SPANDREL_SIDES * PATCH_MAX_PATHS];
    int count = find_strokes(painting, span, wet, strokes);
    for (int pass = 0; count && pass < 2 * BORDER_MAX_BANDS; pass++) {
        int index = pass % BORDER_MAX_BANDS;
        for (int i = 0; i < count; i++) {
            const ThemeBorder *border = strokes[i].border;
            if (index >= border->band_count || (border->afloat != 0) != (pass >= BORDER_MAX_BANDS))
                continue;
            const Band *band = &border->bands[index];
            PictureSample solid = {.paint = strokes[i].afloat ? border->afloat : band->paint,
                                   .flags = SAMPLE_PATH};
            paint_band(painting, band, solid, span, strokes[i].distance, samples);
        }
    }
}

const TerrainArt *surface_paint(const MapPainting *painting, HexSpan span, PictureSample *samples)
{
    Cell owner = span.cell;
    if (span.part != STENCIL_HEX) {
        PatchSpandrel spandrel = patch_hex(&painting->patch, span.cell)->spandrels[span.part];
        owner = (Cell){owner.x + spandrel.x, owner.y + spandrel.y};
    }
    const TerrainArt *art =
        &painting->theme->terrains[patch_hex(&painting->patch, owner)->is.terrain];
    for (int i = 0; i < span.count; i++)
        samples[i] = (PictureSample){.paint = art->paint};
    paint_borders(painting, span, owner, samples);
    paint_paths(painting, span, art->wet, samples);
    return art;
}
