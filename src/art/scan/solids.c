// Picks out the tiles that may be plain full tiles.
#include "art/scan/solids.h"

#include <stdlib.h>

#include "core/noise.h"
#include "core/number.h"

enum { HALF = 128, OPAQUE = 240, LOPSIDED = 2 };

// Counts the row's art, unless it is in pieces or off centre.
static bool add_row(const uint8_t *row, int32_t width, size_t *area)
{
    int32_t left = 0;
    int32_t right = width;
    while (left < right && row[left] < HALF)
        left++;
    while (left < right && row[right - 1] < HALF)
        right--;
    for (int32_t x = left; x < right; x++)
        if (row[x] < HALF)
            return false;
    *area += (size_t)(right - left);
    return left == right || abs(left + right - width) <= LOPSIDED + width / 32;
}

static bool measure(ScanTile *tile, Solid *solid)
{
    const Opacity *art = &tile->opacity;
    size_t width = (size_t)art->width;
    *solid = (Solid){tile, .copies = 1};
    if (tile->opaque || art->values[(size_t)art->height * 3 / 5 * width + width / 2] < OPAQUE)
        return false;
    for (size_t y = 0; y < (size_t)art->height; y++)
        if (!add_row(art->values + y * width, art->width, &solid->area))
            return false;
    solid->silhouette = hash_bytes((Bytes){art->values, opacity_bytes(art)});
    return solid->area >= opacity_bytes(art) / 4;
}

// The hash settles ties, so that the order of the tiles does not.
static bool comes_before(const Solid *a, const Solid *b)
{
    return a->area != b->area ? a->area < b->area : a->silhouette < b->silhouette;
}

static void insert(Solids *solids, const Solid *solid)
{
    int at = 0;
    while (at < solids->count && comes_before(&solids->items[at], solid))
        at++;
    if (at < solids->count && solids->items[at].silhouette == solid->silhouette) {
        solids->items[at].copies++;
    } else if (at < MAX_SOLIDS) {
        solids->count = min_int(solids->count + 1, MAX_SOLIDS);
        for (int i = solids->count - 1; i > at; i--)
            solids->items[i] = solids->items[i - 1];
        solids->items[at] = *solid;
    }
}

Solids solids_find(ScanTile *const *tiles, size_t count)
{
    Solids solids = {0};
    for (size_t i = 0; i < count; i++) {
        Solid solid;
        if (measure(tiles[i], &solid))
            insert(&solids, &solid);
    }
    return solids;
}
