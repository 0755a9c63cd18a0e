// Walls. Each surface is a line across the seam; in order of height, every other gap between the
// lines of both sides is a wall. Where lines cross, the seam is first cut in two.
#include "art/mesh/seam.h"

#include <stdlib.h>

#include "art/mesh/height.h"
#include "core/memory.h"
#include "core/number.h"

enum { WALL_MAX_TRIANGLES = 8 * COLUMN_MAX_SURFACES }; // four columns give rungs to each end

// A post on the seam, and where each side's surfaces meet it.
typedef struct {
    Post *post;
    int tick;
    float y[SEAM_SIDES][COLUMN_MAX_SURFACES];
} Station;

typedef struct {
    const Seam *seam;
    Emitter *emitter;
    const Surface *surfaces[SEAM_SIDES];
    int counts[SEAM_SIDES];
    const Station *ends;
    Cut **last_cut;
} Stitch;

// One surface of one side.
typedef struct {
    int side, index;
} Line;

// Zips up the rungs of the two posts, between the wall's lower and upper lines.
static int ladder(const Station *const ends[2], Line lower, Line upper, bool faces_spandrel,
                  Emitter *emitter, uint32_t *triangles)
{
    int rungs[2], tops[2];
    uint32_t vertices[2];
    for (int end = 0; end < 2; end++) {
        rungs[end] = post_find(ends[end]->post, ends[end]->y[lower.side][lower.index]);
        tops[end] = post_find(ends[end]->post, ends[end]->y[upper.side][upper.index]);
        vertices[end] = post_vertex(ends[end]->post, rungs[end], emitter);
    }
    int count = 0;
    for (; rungs[0] != tops[0] || rungs[1] != tops[1]; count++, triangles += 3) {
        int end = abs(tops[1] - rungs[1]) > abs(tops[0] - rungs[0]);
        // Downward only where lines cross too near a post to be cut.
        rungs[end] += rungs[end] < tops[end] ? 1 : -1;
        triangles[0] = vertices[faces_spandrel];
        triangles[1] = vertices[!faces_spandrel];
        triangles[2] = vertices[end] = post_vertex(ends[end]->post, rungs[end], emitter);
    }
    return count;
}

// `passed` counts each side's surfaces up to the wall's foot.
static void draw_wall(const Stitch *stitch, const Station *const ends[2], Line lower, Line upper,
                      const int passed[SEAM_SIDES])
{
    const Seam *seam = stitch->seam;
    int rock = passed[SEAM_HEX] % 2 == seam->has_base ? SEAM_HEX : SEAM_SPANDREL;
    int air = !rock;
    const Surface *roof = &stitch->surfaces[rock][passed[rock]];
    uint32_t triangles[3 * WALL_MAX_TRIANGLES];
    Face face = {FACE_WALL,
                 PART_SKIRT,
                 roof->terrain,
                 seam->hex,
                 (Point[]){ends[0]->post->plan, ends[1]->post->plan},
                 .corner_count = 2,
                 .triangles = triangles};
    if (passed[air] > 0) {
        FacePart floor = stitch->surfaces[air][passed[air] - 1].part;
        face.part = floor == PART_FLOOR ? PART_CAVE : floor;
    }
    face.triangle_count = ladder(ends, lower, upper, rock == SEAM_HEX, stitch->emitter, triangles);
    emit_face(stitch->emitter, &face);
}

// The lowest line not yet passed.
static Line next_line(const Stitch *stitch, const Station *from, const Station *to, int *passed)
{
    int hex = passed[SEAM_HEX], spandrel = passed[SEAM_SPANDREL];
    int side = hex == stitch->counts[SEAM_HEX] ? SEAM_SPANDREL : SEAM_HEX;
    if (side == SEAM_HEX && spandrel < stitch->counts[SEAM_SPANDREL]) {
        const Station *judge =
            from->y[SEAM_HEX][hex] != from->y[SEAM_SPANDREL][spandrel] ? from : to;
        if (judge->y[SEAM_SPANDREL][spandrel] < judge->y[SEAM_HEX][hex])
            side = SEAM_SPANDREL;
    }
    return (Line){side, passed[side]++};
}

static void draw_walls(const Stitch *stitch, const Station *from, const Station *to)
{
    if (!stitch->seam->draws[from->tick >= SEAM_TICKS / 2])
        return;
    int passed[SEAM_SIDES] = {0, 0};
    while (passed[SEAM_HEX] < stitch->counts[SEAM_HEX] ||
           passed[SEAM_SPANDREL] < stitch->counts[SEAM_SPANDREL]) {
        Line lower = next_line(stitch, from, to, passed);
        int at_foot[SEAM_SIDES] = {passed[0], passed[1]};
        Line upper = next_line(stitch, from, to, passed);
        if (from->y[lower.side][lower.index] != from->y[upper.side][upper.index] ||
            to->y[lower.side][lower.index] != to->y[upper.side][upper.index])
            draw_wall(stitch, (const Station *[]){from, to}, lower, upper, at_foot);
    }
}

static void interpolate(const Stitch *stitch, int tick, Station *station)
{
    const Station *ends = stitch->ends;
    double share = (double)tick / SEAM_TICKS;
    station->tick = tick;
    for (int side = 0; side < SEAM_SIDES; side++)
        for (int i = 0; i < stitch->counts[side]; i++)
            station->y[side][i] =
                height_snap(ends[0].y[side][i] * (1 - share) + ends[1].y[side][i] * share);
}

// Gives a station between the ends a post of its own.
static Cut *cut_at(const Stitch *stitch, Station *station)
{
    size_t count = (size_t)stitch->counts[SEAM_HEX] + (size_t)stitch->counts[SEAM_SPANDREL];
    Cut *cut = xmalloc(1, sizeof *cut + count * (sizeof(Rung) + sizeof(float)));
    Point from = stitch->ends[0].post->plan, to = stitch->ends[1].post->plan;
    double share = (double)station->tick / SEAM_TICKS;
    *cut = (Cut){.post = {{from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share},
                          .rungs = (Rung *)(cut + 1)}};
    float *y = (float *)(cut->post.rungs + count);
    for (int side = 0; side < SEAM_SIDES; side++) {
        cut->y[side] = y;
        for (int i = 0; i < stitch->counts[side]; i++)
            post_add(&cut->post, *y++ = station->y[side][i]);
    }
    station->post = &cut->post;
    return cut;
}

// Finds a crossing, and the heights there, with the two lines made to meet exactly.
static bool find_crossing(const Stitch *stitch, const Station *from, const Station *to,
                          Station *crossing)
{
    for (int i = 0; i < stitch->counts[SEAM_HEX]; i++) {
        for (int j = 0; j < stitch->counts[SEAM_SPANDREL]; j++) {
            double before = (double)from->y[SEAM_HEX][i] - from->y[SEAM_SPANDREL][j];
            double after = (double)to->y[SEAM_HEX][i] - to->y[SEAM_SPANDREL][j];
            if (before * after >= 0)
                continue;
            int tick =
                from->tick + (int)lround(before / (before - after) * (to->tick - from->tick));
            interpolate(stitch, clamp_int(tick, from->tick + CUT_SPACING, to->tick - CUT_SPACING),
                        crossing);
            float y = crossing->y[SEAM_HEX][i];
            float *others = crossing->y[SEAM_SPANDREL];
            for (int k = 0; k < stitch->counts[SEAM_SPANDREL]; k++)
                if (k == j || (k < j ? others[k] > y : others[k] < y))
                    others[k] = y;
            return true;
        }
    }
    return false;
}

static void stitch_between(Stitch *stitch, const Station *from, const Station *to);

static void stitch_around(Stitch *stitch, const Station *from, Station *middle, const Station *to)
{
    Cut *cut = cut_at(stitch, middle);
    stitch_between(stitch, from, middle);
    *stitch->last_cut = cut;
    stitch->last_cut = &cut->next;
    stitch_between(stitch, middle, to);
}

static void stitch_between(Stitch *stitch, const Station *from, const Station *to)
{
    Station crossing;
    if (to->tick - from->tick >= 2 * CUT_SPACING && find_crossing(stitch, from, to, &crossing))
        stitch_around(stitch, from, &crossing, to);
    else
        draw_walls(stitch, from, to);
}

// With no base, what is missing counts as rock up to the other side's ground. That leaves the
// ground's border open and seals the caves.
static void read_side(Stitch *stitch, int side, Station *ends)
{
    const Seam *seam = stitch->seam;
    int source = seam->columns[side]->count > 0 || seam->has_base ? side : !side;
    const Column *column = seam->columns[source];
    int first = source == side ? 0 : column->count - 1;
    stitch->surfaces[side] = column->surfaces + first;
    stitch->counts[side] = column->count - first;
    for (int end = 0; end < 2; end++)
        for (int i = 0; i < stitch->counts[side]; i++)
            ends[end].y[side][i] = stitch->surfaces[side][i].y[seam->corners[source][end]];
}

Cut *seam_stitch(const Seam *seam, Emitter *emitter)
{
    Cut *cuts = NULL;
    Station ends[2];
    Stitch stitch = {seam, emitter, .ends = ends, .last_cut = &cuts};
    for (int i = 0; i < 2; i++) {
        ends[i].post = seam->posts[i];
        ends[i].tick = i * SEAM_TICKS;
        read_side(&stitch, i, ends);
    }
    // Beside a missing hex no one chunk sees all the faces at both ends, so each end's hex draws
    // half of a cave's wall.
    if (!seam->has_base && seam->columns[SEAM_HEX]->count == 0 &&
        stitch.counts[SEAM_SPANDREL] > 1) {
        Station middle;
        interpolate(&stitch, SEAM_TICKS / 2, &middle);
        stitch_around(&stitch, &ends[0], &middle, &ends[1]);
    } else {
        stitch_between(&stitch, &ends[0], &ends[1]);
    }
    return cuts;
}

void cuts_free(Cut *cuts)
{
    while (cuts) {
        Cut *next = cuts->next;
        free(cuts);
        cuts = next;
    }
}
