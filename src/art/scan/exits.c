// Reads a set of paths as a whole. On each side it finds the gate, where the tiles' art piles up
// furthest out. If the tiles then fall into two clear classes, with art in the gate and without,
// that counts beside what each tile shows alone.
#include "art/scan/exits.h"

#include <math.h>
#include <stdlib.h>

#include "art/scan/judge.h"
#include "art/scan/lift.h"
#include "core/memory.h"
#include "core/number.h"

enum {
    FEWEST_IN_A_CLASS = 2,
    GATE_LENGTHS = 3, // a longer gate sees through dashes, and a shorter one keeps clear of bends
};

// The log-odds that a gate gives when its classes are perfectly clear.
static const float GATE_ODDS = 9;

// The log-odds of an exit that a tile shows beyond doubt by itself.
static const float PLAIN_EXIT = 3;

// The most that a gate may lie further in than the set's outermost one.
static const double GATE_DEPTH = 0.26;

typedef struct {
    Ring front;
    int first, end; // slices
} Gate;

typedef struct {
    float odds[MAX_EDGES];
    float art[OUTLINE_MAX_CORNERS][GATE_LENGTHS]; // in each side's gate
    bool heads_out[OUTLINE_MAX_CORNERS];
} Reading;

static void pile_up(const Probe *probe, ScanTile *const *tiles, size_t count, Polar *pile)
{
    *pile = (Polar){.sides = probe->sides};
    for (size_t i = 0; i < count; i++) {
        Polar polar;
        probe_read(probe, &tiles[i]->opacity, &polar);
        for (int side = 0; polar.peak > 0 && side < probe->sides; side++)
            for (Ring ring = RING_0; ring < RINGS; ring++)
                for (int slice = 0; slice < SLICES; slice++)
                    pile->at[side][ring][slice] += polar.at[side][ring][slice] / polar.peak;
    }
}

// The ends of a side are left out, since art there may be the next side's.
static int thickest_slice(const float row[SLICES])
{
    int best = SLICES / 2;
    for (int slice = 2; slice < SLICES - 2; slice++)
        if (row[slice] > row[best])
            best = slice;
    return best;
}

static Ring gate_end(Ring front)
{
    return front == RING_0 ? RING_1_16 : front + 1;
}

static Gate find_gate(const Polar *pile, int side)
{
    float thickest[RINGS] = {0}, most = 0;
    for (Ring ring = RING_0; ring < RING_1_2; ring++) {
        thickest[ring] = pile->at[side][ring][thickest_slice(pile->at[side][ring])];
        most = larger(most, thickest[ring]);
    }
    Gate gate = {RING_0, 0, 0};
    while (thickest[gate.front] < 0.55F * most)
        gate.front++;
    float row[SLICES];
    polar_profile(pile, side, gate.front, gate_end(gate.front), row);
    int middle = thickest_slice(row);
    for (gate.first = middle; gate.first > 1 && row[gate.first - 1] > row[middle] / 2;)
        gate.first--;
    for (gate.end = middle + 1; gate.end < SLICES - 1 && row[gate.end] > row[middle] / 2;)
        gate.end++;
    return gate;
}

static void read_gate(const Polar *polar, int side, Gate gate, float art[GATE_LENGTHS])
{
    for (int length = 0; length < GATE_LENGTHS; length++) {
        float row[SLICES];
        Ring end = min_int((int)gate_end(gate.front) + length, RING_1_2);
        polar_profile(polar, side, gate.front, end, row);
        art[length] = polar->peak > 0 ? profile_mean(row, gate.first, gate.end) / polar->peak : 0;
    }
}

// Whether the path runs straight at the gate, so that it has not missed it even if it stops short.
// A bend that comes as near is wider there than further in.
static bool heads_for_gate(const Polar *polar, int side, Gate gate)
{
    float outside = 0;
    for (Ring ring = RING_1_8; ring < RING_3_8; ring++) {
        const float *row = polar->at[side][ring];
        int slice = thickest_slice(row);
        if (row[slice] < polar->peak / 2 || slice < gate.first - 1 || slice > gate.end)
            return false;
        for (slice = 0; slice < SLICES; slice++)
            outside += slice < gate.first - 2 || slice >= gate.end + 2 ? row[slice] : 0;
    }
    return outside < polar->peak;
}

// The tiles without art in a gate of one length, and those with.
typedef struct {
    int length;
    float means[2], counts[2];
    float between;   // the share of the tiles that are plainly in neither
    float threshold; // between the means
} Classes;

static Classes split_at(const Reading *readings, size_t count, int side, int length,
                        float threshold)
{
    Classes classes = {.length = length};
    for (size_t i = 0; i < count; i++) {
        float art = readings[i].art[side][length];
        classes.means[art > threshold] += art;
        classes.counts[art > threshold]++;
    }
    for (int has = 0; has < 2; has++)
        classes.means[has] /= larger(classes.counts[has], 1);
    float gap = classes.means[1] - classes.means[0];
    for (size_t i = 0; i < count; i++) {
        float lead = readings[i].art[side][length] - classes.means[0];
        classes.between += (float)(lead > 0.12F * gap && lead < 0.45F * gap) / (float)count;
    }
    classes.threshold = classes.means[0] + gap / 3;
    return classes;
}

static Classes find_classes(const Reading *readings, size_t count, int side, int length)
{
    Classes classes = {0};
    for (size_t i = 0; i < count; i++)
        classes.threshold += readings[i].art[side][length] / (float)count;
    for (int pass = 0; pass < 4; pass++)
        classes = split_at(readings, count, side, length, classes.threshold);
    return classes;
}

// From 0 to 1, and 0 unless one class is next to bare.
static float clarity_of(const Classes *classes)
{
    float gap = classes->means[1] - classes->means[0];
    if (smaller(classes->counts[0], classes->counts[1]) < FEWEST_IN_A_CLASS || gap < 0.1F ||
        classes->means[0] > gap / 4)
        return 0;
    return ramp(classes->between, 0.2F, 0);
}

static void weigh_gate(Reading *readings, size_t count, int side, int bit)
{
    Classes classes = {0};
    for (int length = 0; length < GATE_LENGTHS; length++) {
        Classes other = find_classes(readings, count, side, length);
        if (clarity_of(&other) > clarity_of(&classes))
            classes = other;
    }
    float clarity = clarity_of(&classes), gap = classes.means[1] - classes.means[0];
    if (clarity == 0)
        return;
    // Where many a plain exit misses the gate, several sets are mixed, and missing it means little.
    float plain = 0, missed = 0;
    for (size_t i = 0; i < count; i++) {
        plain += readings[i].odds[bit] > PLAIN_EXIT;
        missed += readings[i].odds[bit] > PLAIN_EXIT &&
                  readings[i].art[side][classes.length] < classes.threshold;
    }
    float against = GATE_ODDS / 2 * ramp(missed / larger(plain, 1), 0.12F, 0.04F);
    for (size_t i = 0; i < count; i++) {
        float lean =
            2 * ramp(readings[i].art[side][classes.length] - classes.means[0], 0, gap * 2 / 3) - 1;
        if (lean < 0 && readings[i].heads_out[side])
            continue;
        readings[i].odds[bit] += clarity * lean * (lean > 0 ? GATE_ODDS : against);
    }
}

void exits_judge(ScanTile *const *tiles, size_t count)
{
    Outline outline = lift_outline(tiles, count);
    Probe probe;
    probe_init(&probe, &outline, tiles[0]->opacity.width, tiles[0]->opacity.height);
    Polar polar;
    pile_up(&probe, tiles, count, &polar);
    Gate gates[OUTLINE_MAX_CORNERS] = {0};
    double outermost = 1;
    for (int side = 0; side < probe.sides; side++) {
        gates[side] = find_gate(&polar, side);
        outermost = fmin(outermost, ring_depths[gates[side].front]);
    }

    Reading *readings = xcalloc(count, sizeof *readings);
    for (size_t i = 0; i < count; i++) {
        probe_read(&probe, &tiles[i]->opacity, &polar);
        judge_weigh_path(&polar, readings[i].odds);
        judge_by_odds(readings[i].odds, tiles[i]);
        for (int side = 0; side < probe.sides; side++) {
            read_gate(&polar, side, gates[side], readings[i].art[side]);
            readings[i].heads_out[side] = heads_for_gate(&polar, side, gates[side]);
        }
    }
    for (int side = 0; count >= SMALLEST_SET && side < probe.sides; side++)
        if (ring_depths[gates[side].front] <= fmin(outermost + GATE_DEPTH, 0.3))
            weigh_gate(readings, count, side, outline_side_bit(&outline, side));
    // A stray branch may pass through a gate, so a tile that was doubtful alone stays so.
    for (size_t i = 0; i < count; i++) {
        float alone = tiles[i]->confidence;
        judge_by_odds(readings[i].odds, tiles[i]);
        tiles[i]->confidence = smaller(tiles[i]->confidence, alone);
    }
    free(readings);
    probe_free(&probe);
}
