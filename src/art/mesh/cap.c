// The faces that lie across a column: ground, water, floors, ceilings and the base.
#include "art/mesh/cap.h"

#include <assert.h>

#include "art/mesh/height.h"
#include "core/spandrel.h"

enum { RIM_CAPACITY = HEX_EDGES * SEAM_MAX_CUTS };

// A surface's outline, clockwise from above.
typedef struct {
    uint32_t vertices[RIM_CAPACITY + 1];
    int count;
} CapOutline;

static uint32_t vertex_at(Post *post, float y, Emitter *emitter)
{
    return post_vertex(post, post_find(post, y), emitter);
}

static void add_cuts(CapOutline *rim, Cut *cuts, int side, int surface, Emitter *emitter)
{
    int first = rim->count;
    for (Cut *cut = cuts; cut; cut = cut->next)
        rim->vertices[rim->count++] = vertex_at(&cut->post, cut->y[side][surface], emitter);
    // A spandrel runs along a seam the other way from its hex.
    for (int last = rim->count - 1; side == SEAM_SPANDREL && first < last; first++, last--) {
        uint32_t vertex = rim->vertices[first];
        rim->vertices[first] = rim->vertices[last];
        rim->vertices[last] = vertex;
    }
}

static uint32_t add_centre(const Plot *plot, const Surface *surface, Emitter *emitter)
{
    int count = plot->column.corner_count;
    Point sum = {0, 0};
    double y = 0;
    for (int corner = 0; corner < count; corner++) {
        sum.x += plot->posts[corner]->plan.x;
        sum.y += plot->posts[corner]->plan.y;
        y += surface->y[corner];
    }
    return emit_vertex(emitter, (Point){sum.x / count, sum.y / count}, height_snap(y / count));
}

// A triangle or a level hex fans out from a corner. Anything else needs a vertex in the middle,
// which favours no diagonal and is in line with no side.
static int triangulate(const Plot *plot, const Surface *surface, CapOutline *rim, Emitter *emitter,
                       uint32_t *triangles)
{
    int corners = plot->column.corner_count;
    assert(rim->count >= SPANDREL_SIDES);
    bool simple = rim->count == corners;
    for (int corner = 1; corners == HEX_EDGES && corner < HEX_EDGES; corner++)
        simple &= surface->y[corner] == surface->y[0];
    uint32_t hub = simple ? rim->vertices[0] : add_centre(plot, surface, emitter);
    const uint32_t *spokes = rim->vertices + simple;
    int count = rim->count - 2 * simple;
    bool up = surface->part != PART_CEILING && surface->part != PART_BASE;
    rim->vertices[rim->count] = rim->vertices[0];
    for (int i = 0; i < count; i++) {
        *triangles++ = hub;
        *triangles++ = spokes[i + up];
        *triangles++ = spokes[i + !up];
    }
    return count;
}

void caps_draw(const Plot *plot, const FaceHex *hexes, int first_bit, Emitter *emitter)
{
    int count = plot->column.corner_count;
    Point plan[HEX_EDGES];
    uint32_t corners[HEX_EDGES], triangles[3 * RIM_CAPACITY];
    Face face = {count == HEX_EDGES ? FACE_HEX : FACE_SPANDREL,
                 .hexes = hexes,
                 .plan = plan,
                 .corners = corners,
                 .corner_count = count,
                 .triangles = triangles};
    for (int index = 0; index < plot->column.count; index++) {
        const Surface *surface = &plot->column.surfaces[index];
        CapOutline rim;
        rim.count = 0;
        for (int corner = 0; corner < count; corner++) {
            int place =
                corner + first_bit < count ? corner + first_bit : corner + first_bit - count;
            plan[place] = plot->posts[corner]->plan;
            corners[place] = vertex_at(plot->posts[corner], surface->y[corner], emitter);
            rim.vertices[rim.count++] = corners[place];
            if (plot->cuts[corner])
                add_cuts(&rim, plot->cuts[corner],
                         face.shape == FACE_HEX ? SEAM_HEX : SEAM_SPANDREL, index, emitter);
        }
        face.part = surface->part;
        face.terrain = surface->terrain;
        face.triangle_count = triangulate(plot, surface, &rim, emitter, triangles);
        emit_face(emitter, &face);
    }
}
