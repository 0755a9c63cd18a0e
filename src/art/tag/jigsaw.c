// From a tile that repeats, it finds a shore, and then each next piece of the ring: the tile
// that looks like the pieces so far where it should, and unlike the centre where it is closed.
#include "art/tag/jigsaw.h"

#include <math.h>
#include <stdlib.h>

#include "core/memory.h"
#include "core/number.h"

enum { RING = 8, MOST_SHORES = 5, MOST_CENTRES = 96, NO_TILE = -1 };

// A piece's promise is how unlike the centre it is where it should be, over how ill it fits
// elsewhere. A misfit under this share of the first is as good as none.
#define LEAST_PROMISE 2.0F
#define EXACT_SHARE 0.03F

// What a look that is known only on another side counts for, and the most that it may count against
// a piece, in units of the piece's novelty: turf on top says nothing of the rock at the sides.
#define HINT_WEIGHT 0.1F
#define MOST_HINT 6.0F

static const Mask ring_masks[RING] = {124, 112, 241, 193, 199, 7, 31, 28};

// A tile that shares a corner with the centre, and how far each of its parts is from the centre's.
typedef struct {
    int32_t tile;
    float apart[RIM_PARTS];
} JigsawPiece;

// A piece at one place in the ring, as far as the centre alone can tell.
typedef struct {
    int32_t tile;
    int place;
    float novelty, misfit, promise;
} Prospect;

typedef struct {
    Prospect *items;
    size_t count;
} Prospects;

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
};

// The work round one centre.
typedef struct {
    const TileTable *table;
    int32_t centre;
    JigsawPiece *pieces;
    size_t piece_count;
    Prospects shores, places[RING];
} Puzzle;

// How unlike the centre a piece is along one side.
static float side_novelty(const JigsawPiece *piece, int side)
{
    const float *apart = piece->apart;
    return (apart[(2 * side + 7) % RIM_PARTS] + 2 * apart[2 * side] + apart[2 * side + 1]) / 4;
}

VECTOR_CLONES static void gather_pieces(Puzzle *puzzle, const Jigsaw *jigsaw,
                                        const bool *is_settled)
{
    const Rim *centre = &puzzle->table->rims[puzzle->centre];
    for (size_t i = 0; i < jigsaw->free_count; i++) {
        if (is_settled[jigsaw->free_tiles[i]])
            continue;
        JigsawPiece piece = {.tile = jigsaw->free_tiles[i]};
        const Rim *rim = &puzzle->table->rims[piece.tile];
        float nearest = INFINITY, furthest = 0;
        for (int part = 0; part < RIM_PARTS; part++) {
            piece.apart[part] = patch_distance(&rim->parts[part], &centre->parts[part]);
            nearest = min_float(nearest, piece.apart[part]);
            furthest = max_float(furthest, piece.apart[part]);
        }
        if (furthest >= 2 * nearest + 4 * ROUNDING)
            puzzle->pieces[puzzle->piece_count++] = piece;
    }
}

static float promise_of(float novelty, float misfit)
{
    return novelty / (misfit + novelty * EXACT_SHARE + ROUNDING);
}

// The first piece has nothing to fit but itself.
static Prospect as_shore(const Puzzle *puzzle, const JigsawPiece *piece, int side)
{
    const float *apart = piece->apart;
    Prospect shore = {piece->tile, 2 * side, .novelty = apart[2 * side]};
    float far_side = side_novelty(piece, (side + 2) % 4);
    if (side_novelty(piece, side) <= 2 * far_side + 4 * ROUNDING)
        return shore;
    float misfit = far_side + fabsf(apart[(2 * side + 7) % RIM_PARTS] - apart[2 * side + 1]) / 10;
    if (promise_of(shore.novelty, misfit) < LEAST_PROMISE)
        return shore;
    misfit += rim_seam_break(&puzzle->table->rims[piece->tile], (side + 1) % 4, 0) * 0.3F;
    shore.promise = promise_of(shore.novelty, misfit);
    return shore;
}

static bool is_as_centre(Mask mask, int part)
{
    return states_of_part(mask, part) == states_of_part(MASK_FULL, part);
}

static Prospect as_piece(const JigsawPiece *piece, Mask mask)
{
    Prospect prospect = {piece->tile, .novelty = FAR};
#pragma GCC unroll 8
    for (int part = 0; part < RIM_PARTS; part++) {
        if (is_as_centre(mask, part))
            prospect.misfit += piece->apart[part] / RIM_PARTS;
        else if (part % 2 == 0 && states_of_part(mask, part) == SIDE_CLOSED)
            prospect.novelty = min_float(prospect.novelty, piece->apart[part]);
    }
    prospect.promise = promise_of(prospect.novelty, prospect.misfit);
    return prospect;
}

static int by_promise(const void *a, const void *b)
{
    const Prospect *first = a, *second = b;
    if (first->promise != second->promise)
        return first->promise < second->promise ? 1 : -1;
    return first->tile - second->tile;
}

// The best first. Art may differ by direction, and have only one shore that is plain to see.
static void list_shores(Puzzle *puzzle)
{
    Prospects *list = &puzzle->shores;
    list->items = xmalloc(2 * puzzle->piece_count + 1, sizeof(Prospect)); // none on facing sides
    for (size_t i = 0; i < puzzle->piece_count; i++)
        for (int side = 0; side < 4; side++) {
            Prospect shore = as_shore(puzzle, &puzzle->pieces[i], side);
            if (shore.promise >= LEAST_PROMISE)
                list->items[list->count++] = shore;
        }
    qsort(list->items, list->count, sizeof(Prospect), by_promise);
}

// Listed when first asked for, since most rings break at their first corner.
static const Prospects *prospects_at(Puzzle *puzzle, int place)
{
    Prospects *list = &puzzle->places[place];
    if (list->items)
        return list;
    list->items = xmalloc(puzzle->piece_count + 1, sizeof(Prospect));
    for (size_t i = 0; i < puzzle->piece_count; i++) {
        Prospect prospect = as_piece(&puzzle->pieces[i], ring_masks[place]);
        if (prospect.promise >= LEAST_PROMISE)
            list->items[list->count++] = prospect;
    }
    return list;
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

// What the pieces so far say of one part of the next.
typedef struct {
    const RimPatch *look;
    int part;
    bool is_hint;
} Clue;

// Art may differ by direction, so a state that is known only on another side is a weak hint. Those
// come last.
static int gather_clues(const Known *known, Mask mask, Clue clues[RIM_PARTS])
{
    int count = 0;
    bool has_clue[RIM_PARTS] = {0};
    for (int turn = 0; turn < RIM_PARTS; turn += 2)
        for (int part = 0; part < RIM_PARTS; part++) {
            int turned = (part + RIM_PARTS - turn) % RIM_PARTS;
            const RimPatch *look = known->patches[turned][states_of_part(mask, part)];
            if (!look || has_clue[part] || is_as_centre(mask, part))
                continue;
            has_clue[part] = true;
            clues[count++] = (Clue){look, part, .is_hint = turn > 0};
        }
    return count;
}

VECTOR_CLONES static int32_t next_piece(const Prospects *list, const TileTable *table,
                                        const Candidate *seed, const Clue *clues, int clue_count)
{
    int32_t best = NO_TILE;
    float best_promise = LEAST_PROMISE;
    for (size_t i = 0; i < list->count; i++) {
        const Prospect *piece = &list->items[i];
        if (piece->promise <= best_promise)
            continue;
        float most = piece->novelty * (1 / best_promise - EXACT_SHARE) - ROUNDING;
        float misfit = piece->misfit;
        for (const Clue *clue = clues; clue < clues + clue_count && misfit < most; clue++) {
            float distance =
                patch_distance(&table->rims[piece->tile].parts[clue->part], clue->look);
            if (clue->is_hint)
                distance = min_float(distance, piece->novelty * MOST_HINT) * HINT_WEIGHT;
            misfit += distance / RIM_PARTS;
        }
        if (misfit < most && !members_find(seed->members, seed->count, piece->tile)) {
            best_promise = promise_of(piece->novelty, misfit);
            best = piece->tile;
        }
    }
    return best;
}

static bool close_ring(Puzzle *puzzle, const Prospect *shore, Candidate *seed)
{
    Known known = {0};
    seed->count = 0;
    add_piece(seed, &known, puzzle->table, puzzle->centre, MASK_FULL);
    add_piece(seed, &known, puzzle->table, shore->tile, ring_masks[shore->place]);
    for (int step = 1; step < RING; step++) {
        int place = (shore->place + step) % RING;
        Clue clues[RIM_PARTS];
        int count = gather_clues(&known, ring_masks[place], clues);
        int32_t tile = next_piece(prospects_at(puzzle, place), puzzle->table, seed, clues, count);
        if (tile == NO_TILE)
            return false;
        add_piece(seed, &known, puzzle->table, tile, ring_masks[place]);
    }
    return true;
}

// Copies of a shore lead to the same island.
static bool repeats_shore(const Prospects *shores, size_t index, const Rim *rims)
{
    const Prospect *shore = &shores->items[index];
    for (size_t i = 0; i < index; i++)
        if (rim_distance(&rims[shores->items[i].tile], &rims[shore->tile]) < shore->novelty / 200)
            return true;
    return false;
}

static bool is_in_ring(const Prospect *shore, const Candidates *seeds)
{
    for (size_t i = 0; i < seeds->count; i++)
        if (members_find(seeds->items[i].members, seeds->items[i].count, shore->tile))
            return true;
    return false;
}

static void seed_round_centre(Puzzle *puzzle, Candidates *seeds)
{
    list_shores(puzzle);
    const Prospects *shores = &puzzle->shores;
    Candidate seed;
    int tried = 0;
    for (size_t i = 0; i < shores->count && tried < MOST_SHORES; i++) {
        if (repeats_shore(shores, i, puzzle->table->rims) || is_in_ring(&shores->items[i], seeds))
            continue;
        tried++;
        if (close_ring(puzzle, &shores->items[i], &seed) &&
            candidate_scores_above(&seed, puzzle->table, 1))
            APPEND(seeds->items, seeds->count, seed);
    }
}

Candidates jigsaw_seeds(const Jigsaw *jigsaw, int32_t centre, const bool *is_settled)
{
    Puzzle puzzle = {jigsaw->table, centre,
                     .pieces = xmalloc(jigsaw->free_count + 1, sizeof(JigsawPiece))};
    Candidates seeds = {0};
    gather_pieces(&puzzle, jigsaw, is_settled);
    seed_round_centre(&puzzle, &seeds);
    free(puzzle.pieces);
    free(puzzle.shores.items);
    for (int place = 0; place < RING; place++)
        free(puzzle.places[place].items);
    return seeds;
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
    for (int32_t row = block.top; row < block.bottom; row++)
        for (int32_t column = block.left; column < block.right; column++) {
            int32_t tile = row * table->columns + column;
            if (tile_table_is_free(table, tile))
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

bool jigsaw_next_centre(Jigsaw *jigsaw, const bool *is_settled, int32_t *centre)
{
    while (jigsaw->next_centre < jigsaw->centre_count && jigsaw->tried_count < MOST_CENTRES) {
        *centre = jigsaw->centres[jigsaw->next_centre++].tile;
        if (is_settled[*centre] || was_tried(jigsaw, *centre))
            continue;
        jigsaw->tried[jigsaw->tried_count++] = *centre;
        return true;
    }
    return false;
}
