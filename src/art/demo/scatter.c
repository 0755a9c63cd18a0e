// Where a tile's props stand.
#include "art/demo/scatter.h"

#include <stdlib.h>

#include "art/demo/props.h"

enum { MAX_PROPS = 64, COVER_TRIES = 90, COVER_SPACING = 10, SPRINKLE_SPACING = 6 };

typedef struct {
    TileCanvas *canvas;
    GroundTest *has_ground;
    const void *context;
    Random random;
    DemoProp props[MAX_PROPS];
    size_t count;
} Scatter;

static void add(Scatter *scatter, DemoProp prop)
{
    if (scatter->count < MAX_PROPS)
        scatter->props[scatter->count++] = prop;
}

// Every cell that the prop touches must draw it alike, so it depends only on `place`, which names
// its spot up to a move by whole cells.
static void add_shared(Scatter *scatter, PropKind kind, Vec at, int place)
{
    uint32_t seed = hash_cell(7, (int32_t)kind, place);
    at = vec_add(at, (float)(seed % 5) - 2, (float)(seed / 5 % 5) - 2);
    add(scatter, (DemoProp){kind, at, seed});
}

static void add_rim(Scatter *scatter, PropKind kind, Mask mask, bool corners_only)
{
    const TileCanvas *canvas = scatter->canvas;
    int sides = canvas->side_count;
    int half = sides / 2;
    bool square = canvas->shape == SHAPE_SQUARE;
    int per_side = corners_only ? 0 : square ? 2 : 1;
    for (int k = 0; k < sides; k++) {
        int edge = canvas->sides[k].edge;
        Mask at_corner = 1U << edge | 1U << canvas->sides[(k + sides - 1) % sides].edge;
        if (square)
            at_corner |= 1U << (edge + MAX_EDGES - 1) % MAX_EDGES;
        if (mask & at_corner)
            add_shared(scatter, kind, canvas->corners[k], square ? 0 : k % 2);
        for (int i = 0; i < per_side && mask >> edge & 1; i++) {
            Vec at = vec_between(canvas->corners[k], canvas->corners[(k + 1) % sides],
                                 (float)(i + 1) / (float)(per_side + 1));
            int slot = k < half ? i : per_side - 1 - i; // opposite sides run opposite ways
            add_shared(scatter, kind, (Vec){roundf(at.x), roundf(at.y)},
                       2 + k % half * per_side + slot);
        }
    }
}

static bool is_free(const Scatter *scatter, Vec at, float spacing)
{
    for (size_t i = 0; i < scatter->count; i++)
        if (vec_distance(at, scatter->props[i].at) <
            greater(spacing, prop_reach(scatter->props[i].kind) * 0.8F))
            return false;
    return true;
}

static void try_to_add(Scatter *scatter, PropKind kind, float spacing)
{
    float reach = prop_reach(kind);
    Vec at;
    do {
        at.x = random_real(&scatter->random, DEMO_HEX_LONG / -2.0F, DEMO_HEX_LONG / 2.0F);
        at.y = random_real(&scatter->random, DEMO_HEX_LONG / -2.0F, DEMO_HEX_LONG / 2.0F);
    } while (canvas_depth(scatter->canvas, at, 0) < reach - 1);
    if (is_free(scatter, at, spacing) && scatter->has_ground(scatter->context, at))
        add(scatter, (DemoProp){kind, at, random_next(&scatter->random)});
}

static int compare_back_to_front(const void *first, const void *second)
{
    Vec a = ((const DemoProp *)first)->at;
    Vec b = ((const DemoProp *)second)->at;
    return a.y != b.y ? (a.y > b.y) - (a.y < b.y) : (a.x > b.x) - (a.x < b.x);
}

void scatter_props(TileCanvas *canvas, const TerrainStyle *style, Mask mask, uint32_t seed,
                   GroundTest *has_ground, const void *context)
{
    Scatter scatter = {canvas, has_ground, context, .random = random_stream(seed, "scatter")};
    if (style->cover)
        add_rim(&scatter, style->cover, mask, style->crown);
    if (style->crown && has_ground(context, (Vec){0, 0}))
        add(&scatter, (DemoProp){style->crown, {0, 0}, seed});
    for (int i = 0; style->cover && !style->crown && i < COVER_TRIES; i++)
        try_to_add(&scatter, style->cover, COVER_SPACING);
    for (int i = 0; i < STYLE_SPRINKLES && style->sprinkles[i].kind; i++) {
        int count = (int)(style->sprinkles[i].count * random_real(&scatter.random, 0.6F, 1.6F) +
                          random_real(&scatter.random, 0, 1));
        while (count-- > 0)
            try_to_add(&scatter, style->sprinkles[i].kind, SPRINKLE_SPACING);
    }
    qsort(scatter.props, scatter.count, sizeof(DemoProp), compare_back_to_front);
    for (size_t i = 0; i < scatter.count; i++)
        prop_draw(canvas, &scatter.props[i]);
}
