// Wangsets as tags. A wangset may have many colours, and a set of ours has two, so each pair of
// colours that meets on some tile becomes a set.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "art/tiled/tree.h"
#include "art/tiled/wang.h"
#include "core/memory.h"

enum {
    MAX_SETS = 1024,
    MAX_FRAMES = 1 << 20,
    KEY_SIZE = 48,
    FULL_WEIGHT = 100,
    MAX_WEIGHT = 10000,
    TILE_BYTES = 4 * sizeof(TaggedTile)
};

// The terrains on a tile, the lower number first; so NO_TERRAIN is first if it is there.
typedef struct {
    int count, low, high;
} TerrainPair;

// The tiles of one wangset that show the same pair.
typedef struct {
    TerrainPair pair;
    const WangTile **tiles;
    size_t tile_count;
} WangBorder;

typedef struct {
    const json_t *tiles;
    const Limits *limits;
    Problem *problem;
    SheetTags *tags;
    const WangSet *wangset; // the one being read
    WangBorder *borders;    // its own
    size_t border_count;
    Names known;        // the tiles of the sets so far, by key_of
    size_t frame_count; // of their animations
    size_t unusable;    // tiles that no scheme of ours has a place for
} Conversion;

static Mask mask_of(const WangTile *tile, int terrain, Scheme scheme)
{
    unsigned mask = 0;
    for (int bit = 0; bit < MAX_EDGES; bit++)
        mask |= (unsigned)(tile->terrains[bit] == terrain) << bit;
    return (Mask)mask & scheme_reduce(scheme, 0xFF);
}

static TerrainPair pair_of(const WangTile *tile, Scheme scheme)
{
    Mask used = scheme_reduce(scheme, 0xFF);
    TerrainPair pair = {.low = INT16_MAX, .high = NO_TERRAIN};
    for (int bit = 0; bit < MAX_EDGES; bit++) {
        if (used >> bit & 1 && tile->terrains[bit] < pair.low)
            pair.low = tile->terrains[bit];
        if (used >> bit & 1 && tile->terrains[bit] > pair.high)
            pair.high = tile->terrains[bit];
    }
    bool has_third = (mask_of(tile, pair.low, scheme) | mask_of(tile, pair.high, scheme)) != used;
    pair.count = 1 + (pair.low != pair.high) + has_third;
    return pair;
}

static bool is_in_grid(const SheetTags *tags, double id)
{
    return id >= 0 && id < (double)tags->columns * tags->rows;
}

static bool append_tile(Conversion *conversion, TaggedTile **tiles, size_t *count, int32_t id,
                        Mask mask)
{
    if (!is_in_grid(conversion->tags, id))
        return true;
    const json_t *node = tiled_tile(conversion->tiles, id);
    const json_t *frames = json_object_get(node, "animation");
    conversion->frame_count += json_array_size(frames);
    if (conversion->frame_count > MAX_FRAMES)
        return failure(conversion->problem, PROBLEM_TOO_LARGE,
                       "the terrains' animations have more than the limit of %d frames",
                       MAX_FRAMES);
    if (!limits_reserve(conversion->limits, TILE_BYTES + json_array_size(frames) * 2 * sizeof id,
                        "the tileset's terrains", conversion->problem))
        return false;
    double weight = ceil(tiled_number(node, "probability", 1) * FULL_WEIGHT - 1e-6);
    TaggedTile tile = {id, mask, .confidence = 1, .weight = (int)fmax(0, fmin(weight, MAX_WEIGHT))};
    for (size_t i = 0; i < json_array_size(frames); i++) {
        double frame = tiled_number(json_array_get(frames, i), "tileid", -1);
        if (is_in_grid(conversion->tags, frame) && (i > 0 || frame != id))
            APPEND(tile.animation, tile.animation_count, (int32_t)frame);
    }
    APPEND(*tiles, *count, tile);
    return true;
}

static bool too_many_sets(Problem *problem)
{
    return failure(problem, PROBLEM_TOO_LARGE, "more than the limit of %d pairs of terrains meet",
                   MAX_SETS);
}

static bool find_borders(Conversion *conversion)
{
    const WangSet *wangset = conversion->wangset;
    for (size_t i = 0; i < wangset->tile_count; i++) {
        TerrainPair pair = pair_of(&wangset->tiles[i], wangset->scheme);
        conversion->unusable += pair.count > 2;
        if (pair.count != 2)
            continue;
        size_t at = 0;
        while (at < conversion->border_count && (conversion->borders[at].pair.low != pair.low ||
                                                 conversion->borders[at].pair.high != pair.high))
            at++;
        if (at == MAX_SETS)
            return too_many_sets(conversion->problem);
        if (at == conversion->border_count)
            APPEND(conversion->borders, conversion->border_count, (WangBorder){.pair = pair});
        WangBorder *border = &conversion->borders[at];
        APPEND(border->tiles, border->tile_count, &wangset->tiles[i]);
    }
    return true;
}

// The ground is what the border's tiles are not a blob of, or else what meets more terrains, or
// else what the wangset lists first.
static int64_t likeness_to_ground(const Conversion *conversion, const WangBorder *border,
                                  int terrain)
{
    const WangSet *wangset = conversion->wangset;
    int64_t misfits = 0, meetings = 0;
    for (size_t i = 0; i < border->tile_count; i++) {
        Mask mask = mask_of(border->tiles[i], terrain, wangset->scheme);
        misfits += scheme_reduce(wangset->scheme, mask) != mask;
    }
    for (size_t i = 0; i < conversion->border_count; i++)
        meetings += conversion->borders[i].pair.low == terrain ||
                    conversion->borders[i].pair.high == terrain;
    size_t place = 0;
    while (place < WANG_MAX_TERRAINS && wangset->colours[place] != terrain)
        place++;
    return (misfits * 2 * MAX_SETS + meetings) * 2 * WANG_MAX_TERRAINS - (int64_t)place;
}

static const char *key_of(TerrainPair pair, Scheme scheme, int32_t id, char key[KEY_SIZE])
{
    snprintf(key, KEY_SIZE, "%d %d %d %d", pair.low, pair.high, (int)scheme, id);
    return key;
}

// Tilesets often tag the same tiles twice: pair by pair, and in one wangset of all the terrains.
static bool is_known(const Conversion *conversion, const WangBorder *border)
{
    char key[KEY_SIZE];
    key_of(border->pair, conversion->wangset->scheme, border->tiles[0]->id, key);
    return names_find(&conversion->known, key) >= 0;
}

// An edge or blob set also has the tiles that join all round, and those that join nothing.
static bool add_whole_and_lone_tiles(Conversion *conversion, TaggedSet *set)
{
    const WangSet *wangset = conversion->wangset;
    Mask all = scheme_reduce(set->scheme, 0xFF);
    bool ok = true;
    for (size_t i = 0; ok && i < wangset->tile_count; i++)
        if (mask_of(&wangset->tiles[i], set->terrain, set->scheme) == all)
            ok = append_tile(conversion, &set->tiles, &set->tile_count, wangset->tiles[i].id, all);
    for (size_t i = 0; ok && conversion->border_count == 1 && i < wangset->lone_count; i++)
        ok = append_tile(conversion, &set->tiles, &set->tile_count, wangset->lone[i], 0);
    return ok;
}

static bool add_set(Conversion *conversion, const WangBorder *border)
{
    SheetTags *tags = conversion->tags;
    if (tags->set_count == MAX_SETS)
        return too_many_sets(conversion->problem);
    int on = border->pair.low, terrain = border->pair.high;
    if (on != NO_TERRAIN && likeness_to_ground(conversion, border, terrain) >
                                likeness_to_ground(conversion, border, on)) {
        on = border->pair.high;
        terrain = border->pair.low;
    }
    APPEND(tags->sets, tags->set_count,
           (TaggedSet){terrain, on, .scheme = conversion->wangset->scheme});
    TaggedSet *set = &tags->sets[tags->set_count - 1];
    for (size_t i = 0; i < border->tile_count; i++) {
        Mask mask = mask_of(border->tiles[i], terrain, set->scheme);
        if (scheme_reduce(set->scheme, mask) != mask)
            conversion->unusable++;
        else if (!append_tile(conversion, &set->tiles, &set->tile_count, border->tiles[i]->id,
                              mask))
            return false;
    }
    if (set->tile_count == 0) {
        tags->set_count--;
        return true;
    }
    bool ok = set->scheme == SCHEME_CORNER || add_whole_and_lone_tiles(conversion, set);
    char key[KEY_SIZE];
    for (size_t i = 0; i < set->tile_count; i++)
        names_add(&conversion->known, key_of(border->pair, set->scheme, set->tiles[i].frame, key));
    return ok;
}

// The crossing of a road or a fence does not fill a cell.
static bool is_only_drawn_as_edges(const SheetTags *tags, int terrain)
{
    bool has_edges = false;
    for (size_t i = 0; i < tags->set_count; i++) {
        if (tags->sets[i].on == terrain)
            return false;
        has_edges |= tags->sets[i].terrain == terrain && tags->sets[i].scheme == SCHEME_EDGE;
    }
    return has_edges;
}

static bool add_full_tiles(Conversion *conversion)
{
    const WangSet *wangset = conversion->wangset;
    for (size_t i = 0; i < wangset->tile_count; i++) {
        TerrainPair pair = pair_of(&wangset->tiles[i], wangset->scheme);
        if (pair.count != 1 || pair.low == NO_TERRAIN ||
            (wangset->scheme == SCHEME_EDGE && is_only_drawn_as_edges(conversion->tags, pair.low)))
            continue;
        TaggedTerrain *terrain = &conversion->tags->terrains[pair.low];
        if (!append_tile(conversion, &terrain->full, &terrain->full_count, wangset->tiles[i].id, 0))
            return false;
    }
    return true;
}

static bool add_wangset(Conversion *conversion, const WangSet *wangset)
{
    conversion->wangset = wangset;
    bool ok = find_borders(conversion);
    for (size_t i = 0; ok && i < conversion->border_count; i++)
        ok = is_known(conversion, &conversion->borders[i]) ||
             add_set(conversion, &conversion->borders[i]);
    for (size_t i = 0; i < conversion->border_count; i++)
        free(conversion->borders[i].tiles);
    free(conversion->borders);
    conversion->borders = NULL;
    conversion->border_count = 0;
    return ok && add_full_tiles(conversion);
}

static int compare_frames(const void *a, const void *b)
{
    return ((const TaggedTile *)a)->frame - ((const TaggedTile *)b)->frame;
}

static int compare_weights(const void *a, const void *b)
{
    int heavier = ((const TaggedTile *)b)->weight - ((const TaggedTile *)a)->weight;
    return heavier ? heavier : compare_frames(a, b);
}

static int common_divisor(int a, int b)
{
    return b ? common_divisor(b, a % b) : a;
}

// Sorts the tiles, drops repeats and those that Tiled never picks, and makes the weights small.
static void tidy_tiles(TaggedTile *tiles, size_t *count, int (*compare)(const void *, const void *))
{
    if (*count == 0)
        return;
    qsort(tiles, *count, sizeof *tiles, compare);
    int divisors[MASK_COUNT] = {0};
    for (size_t i = 0; i < *count; i++)
        divisors[tiles[i].mask] = common_divisor(divisors[tiles[i].mask], tiles[i].weight);
    size_t kept = 0;
    for (size_t i = 0; i < *count; i++) {
        int divisor = divisors[tiles[i].mask];
        tiles[i].weight = divisor ? tiles[i].weight / divisor : 1;
        if (tiles[i].weight > 0 && (kept == 0 || tiles[kept - 1].frame != tiles[i].frame))
            tiles[kept++] = tiles[i];
        else
            free(tiles[i].animation);
    }
    *count = kept;
}

bool wangs_to_tags(const Wangs *wangs, const json_t *tiles, const Limits *limits, SheetTags *tags,
                   Problem *problem)
{
    Conversion conversion = {tiles, limits, problem, .tags = tags};
    for (int32_t i = 0; i < wangs->names.count; i++)
        APPEND(tags->terrains, tags->terrain_count,
               (TaggedTerrain){xstrdup(wangs->names.items[i]), .colour = wangs->colours[i]});
    // Wangsets of one pair go first, since they say best which of the two is the ground.
    bool ok = true;
    for (int is_large = 0; is_large < 2; is_large++)
        for (size_t i = 0; ok && i < wangs->set_count; i++)
            if ((wangs->sets[i].colour_count > 2) == is_large)
                ok = add_wangset(&conversion, &wangs->sets[i]);
    names_free(&conversion.known);
    if (!ok)
        return false;
    for (size_t i = 0; i < tags->terrain_count; i++)
        tidy_tiles(tags->terrains[i].full, &tags->terrains[i].full_count, compare_weights);
    for (size_t i = 0; i < tags->set_count; i++)
        tidy_tiles(tags->sets[i].tiles, &tags->sets[i].tile_count, compare_frames);
    if (conversion.unusable)
        warnings_add(tags->warnings,
                     "%zu tagged tiles are not used: they show three terrains, or a corner without "
                     "its two sides",
                     conversion.unusable);
    return true;
}
