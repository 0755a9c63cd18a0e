// Judges paths set by set.
#include "art/scan/paths.h"

#include <stdlib.h>

#include "art/scan/exits.h"
#include "art/scan/judge.h"
#include "art/scan/keying.h"
#include "core/memory.h"

static int compare_sets(const void *a, const void *b)
{
    return (*(ScanTile *const *)a)->set - (*(ScanTile *const *)b)->set;
}

// Keying finds something in any texture. Pieces of a path differ, and most are beyond doubt.
static bool look_like_pieces(ScanTile *const *tiles, size_t count)
{
    size_t sure = 0, masks = 0;
    bool seen[1 << MAX_EDGES] = {true};
    for (size_t i = 0; i < count; i++) {
        const ScanTile *tile = tiles[i];
        if (tile->role != SCAN_ROLE_PATH || tile->confidence < SCAN_DOUBTFUL || tile->fill < 0.04F)
            continue;
        sure++;
        masks += !seen[tile->mask];
        seen[tile->mask] = true;
    }
    return sure * 2 > count && masks >= (count < 4 ? 1 : 3);
}

// Reads full tiles as paths painted on a ground, or leaves them as they were.
static void judge_painted_paths(const Probe *probe, ScanTile *const *tiles, size_t count)
{
    ScanTile *before = xmalloc(count, sizeof *before);
    for (size_t i = 0; i < count; i++)
        before[i] = *tiles[i];
    keying_clear_ground(tiles, count);
    for (size_t i = 0; i < count; i++) {
        Polar polar;
        probe_read(probe, &tiles[i]->opacity, &polar);
        judge_by_cues(&polar, tiles[i]);
        tiles[i]->is_keyed = true;
        // A square paved all over is still a piece, and so is bare ground.
        tiles[i]->role = SCAN_ROLE_PATH;
    }
    if (!look_like_pieces(tiles, count))
        for (size_t i = 0; i < count; i++)
            *tiles[i] = before[i];
    free(before);
}

// Overwrites the list.
static void judge_set_of_paths(const Probe *probe, ScanTile **tiles, size_t count)
{
    bool are_painted = true;
    for (size_t i = 0; i < count; i++)
        are_painted &= tiles[i]->role == SCAN_ROLE_BASE && tiles[i]->colours;
    if (are_painted)
        judge_painted_paths(probe, tiles, count);
    size_t pieces = 0;
    for (size_t i = 0; i < count; i++)
        if (tiles[i]->role == SCAN_ROLE_PATH)
            tiles[pieces++] = tiles[i];
    if (pieces)
        exits_judge(tiles, pieces);
}

void paths_judge_sets(const Probe *probe, ScanTile *const *tiles, size_t tile_count)
{
    ScanTile **paths = xcalloc(tile_count, sizeof *paths);
    size_t count = 0;
    for (size_t i = 0; i < tile_count; i++)
        if (tiles[i]->kind == SCAN_PATH && tiles[i]->role != SCAN_ROLE_EMPTY)
            paths[count++] = tiles[i];
    qsort(paths, count, sizeof *paths, compare_sets);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && paths[end]->set == paths[first]->set)
            end++;
        judge_set_of_paths(probe, paths + first, end - first);
    }
    free(paths);
}
