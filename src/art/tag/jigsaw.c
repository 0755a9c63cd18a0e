// From a tile that repeats, it finds a north shore, and then each next piece of the ring: the tile
// that looks like the pieces so far where it should, and unlike the centre where it is closed.
#include "art/tag/jigsaw.h"

#include <math.h>
#include <stdlib.h>

#include "core/memory.h"
#include "core/number.h"

enum { RING = 8, MOST_SHORES = 8, MOST_CENTRES = 96, NO_TILE = -1 };

// A piece's promise is how unlike the centre it is where it should be, over how ill it fits
// elsewhere. A misfit under this share of the contrast is as good as none.
#define LEAST_PROMISE 2.5F
#define LEAST_SHORE_PROMISE 2.0F
#define EXACT_SHARE 0.02F

// What a look that is known only on another side counts for.
#define HINT_WEIGHT 0.15F

static const Mask ring_masks[RING] = {124, 112, 241, 193, 199, 7, 31, 28};

// A tile that shares a corner with the centre, and how far each of its parts is from the centre's.
typedef struct {
    int32_t tile;
    float apart[RIM_PARTS];
    float promise; // as a north shore
} JigsawPiece;

// A tile that repeats without a seam.
typedef struct {
    int32_t tile;
    float busyness;
} Centre;

struct Jigsaw {
    const TileTable *table;
    int32_t *free_tiles;
    size_t free_count;
    Centre *centres;
    size_t centre_count, next_centre;
    int32_t tried[MOST_CENTRES];
    size_t tried_count;
    int32_t centre;
    JigsawPiece *pieces;
    size_t piece_count;
};

// How unlike the centre a piece is along one side.
static float side_novelty(const JigsawPiece *piece, int side)
{
    const float *apart = piece->apart;
    return (apart[(2 * side + 7) % RIM_PARTS] + 2 * apart[2 * side] + apart[2 * side + 1]) / 4;
}

static void gather_pieces(Jigsaw *jigsaw, const bool *is_settled)
{
    const Rim *centre = &jigsaw->table->rims[jigsaw->centre];
    jigsaw->piece_count = 0;
    for (size_t i = 0; i < jigsaw->free_count; i++) {
        if (is_settled[jigsaw->free_tiles[i]])
            continue;
        JigsawPiece piece = {.tile = jigsaw->free_tiles[i]};
        const Rim *rim = &jigsaw->table->rims[piece.tile];
        float nearest = INFINITY, furthest = 0;
        for (int part = 0; part < RIM_PARTS; part++) {
            piece.apart[part] = patch_distance(&rim->parts[part], &centre->parts[part]);
            nearest = min_float(nearest, piece.apart[part]);
            furthest = max_float(furthest, piece.apart[part]);
        }
        if (furthest < 2 * nearest + 4 * ROUNDING)
            continue;
        float north = side_novelty(&piece, 0), south = side_novelty(&piece, 2);
        if (north > 2 * south + 4 * ROUNDING) {
            float uneven =
                fabsf(piece.apart[7] - piece.apart[1]) / 10 + rim_seam_break(rim, 1, 0) * 0.3F;
            piece.promise = piece.apart[0] / (south + uneven + north * EXACT_SHARE + ROUNDING);
        }
        jigsaw->pieces[jigsaw->piece_count++] = piece;
    }
}

static int by_promise(const void *a, const void *b)
{
    const JigsawPiece *first = a, *second = b;
    if (first->promise != second->promise)
        return first->promise < second->promise ? 1 : -1;
    return first->tile - second->tile;
}

// The latest piece's look for each state of each part; NULL while no piece has shown it.
typedef struct {
    const RimPatch *patches[RIM_PARTS][PART_STATES];
} Known;

static void add_piece(Candidate *seed, Known *known, const TileTable *table, int32_t tile,
                      Mask mask)
{
    seed->members[seed->count++] = (SetMember){.tile = tile, .mask = mask};
    for (int part = 0; part < RIM_PARTS; part++) {
        const RimPatch **patch = &known->patches[part][states_of_part(mask, part)];
        if (!*patch)
            *patch = &table->rims[tile].parts[part];
    }
}

// What is known of the next piece.
typedef struct {
    const RimPatch *patches[RIM_PARTS]; // NULL where nothing is
    float weights[RIM_PARTS];
    bool is_as_centre[RIM_PARTS];
} Gap;

// Art may differ by direction, so a state that is known only on another side is a weak hint.
static Gap describe_gap(const Known *known, Mask mask)
{
    Gap gap = {0};
    for (int part = 0; part < RIM_PARTS; part++) {
        int state = states_of_part(mask, part);
        gap.is_as_centre[part] = state == states_of_part(MASK_FULL, part);
        for (int turn = 0; turn < RIM_PARTS && !gap.patches[part]; turn += 2) {
            gap.patches[part] = known->patches[(part + RIM_PARTS - turn) % RIM_PARTS][state];
            gap.weights[part] = (turn ? HINT_WEIGHT : 1) / RIM_PARTS;
        }
    }
    return gap;
}

// It may stop at anything above `most`.
static float piece_misfit(const Gap *gap, const JigsawPiece *piece, const Rim *rim, float most)
{
    float sum = 0;
    for (int part = 0; part < RIM_PARTS; part++)
        sum += gap->is_as_centre[part] ? piece->apart[part] / RIM_PARTS : 0;
    for (int part = 0; part < RIM_PARTS && sum <= most; part++)
        if (gap->patches[part] && !gap->is_as_centre[part])
            sum += patch_distance(&rim->parts[part], gap->patches[part]) * gap->weights[part];
    return sum;
}

static int32_t next_piece(const Jigsaw *jigsaw, const Candidate *seed, const Known *known,
                          Mask mask, float contrast)
{
    Gap gap = describe_gap(known, mask);
    int32_t best = NO_TILE;
    float best_promise = LEAST_PROMISE, exact = contrast * EXACT_SHARE;
    for (const JigsawPiece *piece = jigsaw->pieces; piece < jigsaw->pieces + jigsaw->piece_count;
         piece++) {
        float novelty = contrast;
        for (int part = 0; part < RIM_PARTS; part += 2)
            if (states_of_part(mask, part) == SIDE_CLOSED)
                novelty = min_float(novelty, piece->apart[part]);
        float most = novelty / best_promise - exact;
        float misfit = piece_misfit(&gap, piece, &jigsaw->table->rims[piece->tile], most);
        if (misfit < most && !members_find(seed->members, seed->count, piece->tile)) {
            best_promise = novelty / (misfit + exact);
            best = piece->tile;
        }
    }
    return best;
}

static bool close_ring(const Jigsaw *jigsaw, const JigsawPiece *shore, Candidate *seed)
{
    Known known = {0};
    seed->count = 0;
    add_piece(seed, &known, jigsaw->table, jigsaw->centre, MASK_FULL);
    add_piece(seed, &known, jigsaw->table, shore->tile, ring_masks[0]);
    for (int i = 1; i < RING; i++) {
        int32_t tile = next_piece(jigsaw, seed, &known, ring_masks[i], shore->apart[0]);
        if (tile == NO_TILE)
            return false;
        add_piece(seed, &known, jigsaw->table, tile, ring_masks[i]);
    }
    return true;
}

// Copies of a shore lead to the same island.
static bool repeats_shore(const Jigsaw *jigsaw, size_t index)
{
    const Rim *rims = jigsaw->table->rims;
    const JigsawPiece *shore = &jigsaw->pieces[index];
    for (size_t i = 0; i < index; i++)
        if (rim_distance(&rims[jigsaw->pieces[i].tile], &rims[shore->tile]) < shore->apart[0] / 200)
            return true;
    return false;
}

static void seed_round_centre(Jigsaw *jigsaw, Candidates *seeds)
{
    qsort(jigsaw->pieces, jigsaw->piece_count, sizeof(JigsawPiece), by_promise);
    SetModel model;
    Candidate seed;
    int tried = 0;
    for (size_t i = 0; i < jigsaw->piece_count && tried < MOST_SHORES; i++) {
        if (jigsaw->pieces[i].promise < LEAST_SHORE_PROMISE)
            break;
        if (repeats_shore(jigsaw, i))
            continue;
        tried++;
        if (!close_ring(jigsaw, &jigsaw->pieces[i], &seed))
            continue;
        candidate_judge(&seed, jigsaw->table, &model);
        if (seed.score > 1)
            APPEND(seeds->items, seeds->count, seed);
    }
}

static bool repeats_itself(const Rim *rim)
{
    float texture = rim_texture(rim);
    return rim_seam_break(rim, 0, texture) + rim_seam_break(rim, 1, texture) <
           60 * ROUNDING + texture / 5;
}

static int by_busyness(const void *a, const void *b)
{
    const Centre *first = a, *second = b;
    if (first->busyness != second->busyness)
        return first->busyness < second->busyness ? -1 : 1;
    return first->tile - second->tile;
}

static void add_tile(Jigsaw *jigsaw, int32_t tile)
{
    const Rim *rim = &jigsaw->table->rims[tile];
    jigsaw->free_tiles[jigsaw->free_count++] = tile;
    if (!repeats_itself(rim))
        return;
    jigsaw->centres[jigsaw->centre_count++] =
        (Centre){tile, rim_texture(rim) + rim_decoration(rim)};
}

Jigsaw *jigsaw_new(const TileTable *table, TileBlock block)
{
    size_t most = (size_t)(block.right - block.left) * (size_t)(block.bottom - block.top);
    Jigsaw *jigsaw = xcalloc(1, sizeof *jigsaw);
    jigsaw->table = table;
    jigsaw->free_tiles = xmalloc(most, sizeof(int32_t));
    jigsaw->centres = xmalloc(most + 1, sizeof(Centre));
    jigsaw->pieces = xmalloc(most, sizeof(JigsawPiece));
    for (int32_t row = block.top; row < block.bottom; row++)
        for (int32_t column = block.left; column < block.right; column++) {
            int32_t tile = row * table->columns + column;
            if (!table->is_clear[tile] && !table->is_taken[tile])
                add_tile(jigsaw, tile);
        }
    jigsaw->centres[jigsaw->centre_count++] = (Centre){table->count, 0};
    qsort(jigsaw->centres, jigsaw->centre_count, sizeof(Centre), by_busyness);
    return jigsaw;
}

void jigsaw_free(Jigsaw *jigsaw)
{
    free(jigsaw->free_tiles);
    free(jigsaw->centres);
    free(jigsaw->pieces);
    free(jigsaw);
}

static bool was_tried(const Jigsaw *jigsaw, int32_t tile)
{
    const Rim *rims = jigsaw->table->rims;
    for (size_t i = 0; i < jigsaw->tried_count; i++)
        if (rim_distance(&rims[jigsaw->tried[i]], &rims[tile]) < ROUNDING)
            return true;
    return false;
}

bool jigsaw_next_seeds(Jigsaw *jigsaw, const bool *is_settled, Candidates *seeds)
{
    while (jigsaw->next_centre < jigsaw->centre_count && jigsaw->tried_count < MOST_CENTRES) {
        jigsaw->centre = jigsaw->centres[jigsaw->next_centre++].tile;
        if (is_settled[jigsaw->centre] || was_tried(jigsaw, jigsaw->centre))
            continue;
        jigsaw->tried[jigsaw->tried_count++] = jigsaw->centre;
        gather_pieces(jigsaw, is_settled);
        seed_round_centre(jigsaw, seeds);
        return true;
    }
    return false;
}
