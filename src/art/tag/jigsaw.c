// From a tile that repeats, it finds a north shore, and then each next piece of the ring: the tile
// that looks like the pieces so far where it should, and unlike the centre where it is closed.
#include "art/tag/jigsaw.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

enum { RING = 8, MOST_SHORES = 8, NO_TILE = -1 };

static const Mask ring_masks[RING] = {124, 112, 241, 193, 199, 7, 31, 28};

// A tile that shares a corner with the centre, and how far each of its parts is from the centre's.
typedef struct {
    int32_t tile;
    float apart[RIM_PARTS];
    float promise; // as a north shore
} Piece;

typedef struct {
    const TileTable *table;
    const int32_t *free_tiles;
    size_t free_count;
    int32_t centre;
    Piece *pieces;
    size_t piece_count;
} Jigsaw;

// How unlike the centre a piece is along one side.
static float side_novelty(const Piece *piece, int side)
{
    const float *apart = piece->apart;
    return (apart[(2 * side + 7) % RIM_PARTS] + 2 * apart[2 * side] + apart[2 * side + 1]) / 4;
}

static void gather_pieces(Jigsaw *jigsaw)
{
    const Rim *centre = &jigsaw->table->rims[jigsaw->centre];
    jigsaw->piece_count = 0;
    for (size_t i = 0; i < jigsaw->free_count; i++) {
        Piece piece = {.tile = jigsaw->free_tiles[i]};
        const Rim *rim = &jigsaw->table->rims[piece.tile];
        float nearest = INFINITY, furthest = 0;
        for (int part = 0; part < RIM_PARTS; part++) {
            piece.apart[part] = patch_distance(&rim->parts[part], &centre->parts[part]);
            nearest = fminf(nearest, piece.apart[part]);
            furthest = fmaxf(furthest, piece.apart[part]);
        }
        if (furthest < 2.0F * nearest + 4)
            continue;
        float north = side_novelty(&piece, 0), south = side_novelty(&piece, 2);
        if (north > 2.0F * south + 4) {
            float uneven =
                fabsf(piece.apart[7] - piece.apart[1]) / 10 + rim_seam_break(rim, 1, rim);
            piece.promise = piece.apart[0] / (south + uneven + north / 50 + 1);
        }
        jigsaw->pieces[jigsaw->piece_count++] = piece;
    }
}

static int by_promise(const void *a, const void *b)
{
    const Piece *first = a, *second = b;
    if (first->promise != second->promise)
        return first->promise < second->promise ? 1 : -1;
    return first->tile - second->tile;
}

// The latest piece's look for each state of each part; NULL while no piece has shown it.
typedef struct {
    const Patch *patches[RIM_PARTS][PART_STATES];
} Known;

static void add_piece(Candidate *seed, Known *known, const TileTable *table, int32_t tile,
                      Mask mask)
{
    seed->members[seed->count++] = (Member){.tile = tile, .mask = mask};
    for (int part = 0; part < RIM_PARTS; part++) {
        const Patch **patch = &known->patches[part][part_state(mask, part)];
        if (!*patch)
            *patch = &table->rims[tile].parts[part];
    }
}

// Art may differ by direction, so a state that is known only on another side is a weak hint.
static float piece_misfit(const Known *known, const Rim *rim, Mask mask)
{
    float sum = 0;
    for (int part = 0; part < RIM_PARTS; part++) {
        int state = part_state(mask, part);
        for (int turn = 0; turn < RIM_PARTS; turn += 2) {
            const Patch *patch = known->patches[(part + RIM_PARTS - turn) % RIM_PARTS][state];
            if (patch) {
                sum += patch_distance(&rim->parts[part], patch) * (turn ? 0.15F : 1);
                break;
            }
        }
    }
    return sum / RIM_PARTS;
}

static int32_t next_piece(const Jigsaw *jigsaw, const Candidate *seed, const Known *known,
                          Mask mask, float contrast)
{
    int32_t best = NO_TILE;
    float best_promise = 1.5F;
    for (size_t i = 0; i < jigsaw->piece_count; i++) {
        const Piece *piece = &jigsaw->pieces[i];
        float novelty = contrast;
        for (int side = 0; side < 4; side++)
            if (part_state(mask, 2 * side) == SIDE_CLOSED)
                novelty = fminf(novelty, piece->apart[2 * side]);
        if (novelty < best_promise * contrast / 50)
            continue;
        bool is_used = false;
        for (size_t k = 0; k < seed->count; k++)
            is_used |= seed->members[k].tile == piece->tile;
        float misfit = piece_misfit(known, &jigsaw->table->rims[piece->tile], mask);
        float promise = novelty / (misfit + contrast / 50);
        if (!is_used && promise > best_promise) {
            best_promise = promise;
            best = piece->tile;
        }
    }
    return best;
}

static bool close_ring(const Jigsaw *jigsaw, const Piece *shore, Candidate *seed)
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
    const Piece *shore = &jigsaw->pieces[index];
    for (size_t i = 0; i < index; i++)
        if (rim_distance(&rims[jigsaw->pieces[i].tile], &rims[shore->tile]) < shore->apart[0] / 200)
            return true;
    return false;
}

static void seed_round_centre(Jigsaw *jigsaw, Candidates *seeds)
{
    gather_pieces(jigsaw);
    qsort(jigsaw->pieces, jigsaw->piece_count, sizeof(Piece), by_promise);
    SetModel model;
    Candidate seed;
    int tried = 0;
    for (size_t i = 0; i < jigsaw->piece_count && tried < MOST_SHORES; i++) {
        if (jigsaw->pieces[i].promise < 2.0F)
            break;
        if (repeats_shore(jigsaw, i))
            continue;
        tried++;
        if (!close_ring(jigsaw, &jigsaw->pieces[i], &seed))
            continue;
        candidate_judge(&seed, jigsaw->table, &model);
        if (seed.score > 0.5F * (float)seed.count)
            APPEND(seeds->items, seeds->count, seed);
    }
}

static bool repeats_itself(const Rim *rim)
{
    return rim_seam_break(rim, 0, rim) + rim_seam_break(rim, 1, rim) < 100.0F;
}

static bool is_copy(const TileTable *table, const int32_t *earlier, size_t count, int32_t tile)
{
    for (size_t i = 0; i < count; i++)
        if (memcmp(&table->rims[earlier[i]], &table->rims[tile], sizeof(Rim)) == 0)
            return true;
    return false;
}

void jigsaw_find_seeds(const TileTable *table, TileBlock block, Candidates *seeds)
{
    size_t most = (size_t)(block.right - block.left) * (size_t)(block.bottom - block.top);
    int32_t *tiles = xmalloc(most, sizeof *tiles);
    Jigsaw jigsaw = {table, tiles, .pieces = xmalloc(most, sizeof(Piece))};
    for (int32_t row = block.top; row < block.bottom; row++)
        for (int32_t column = block.left; column < block.right; column++) {
            int32_t tile = row * table->columns + column;
            if (!table->is_clear[tile] && !table->is_taken[tile] &&
                !is_copy(table, tiles, jigsaw.free_count, tile))
                tiles[jigsaw.free_count++] = tile;
        }
    for (size_t i = 0; i <= jigsaw.free_count; i++) {
        jigsaw.centre = i < jigsaw.free_count ? tiles[i] : table->count;
        if (repeats_itself(&table->rims[jigsaw.centre]))
            seed_round_centre(&jigsaw, seeds);
    }
    free(jigsaw.pieces);
    free(tiles);
}
