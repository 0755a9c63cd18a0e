// Frames are three or more blocks at even steps, in the same colours. Variants are that too, but
// they keep their rims so that they can be mixed, and in frames the rims move.
#include "art/tag/frames.h"

#include <stdlib.h>

#include "core/memory.h"

enum { NO_MASK = -1, FEWEST_FRAMES = 3 };

typedef struct {
    const TileTable *table;
    int16_t *masks; // of each tile that is in a set
} FrameSearch;

static bool has_moved(const Rim *from, const Rim *to)
{
    for (int side = 0; side < 4; side++) {
        RimStrip before = rim_strip(from, side, 0), after = rim_strip(to, side, 0);
        if (rim_strip_distance(&before, &after) > 8 * ROUNDING)
            return true;
    }
    return false;
}

static bool is_next_frame(const FrameSearch *search, const FoundSet *set, int32_t from, int32_t to,
                          Mask mask)
{
    const TileTable *table = search->table;
    if (to < 0 || to >= table->count || (!states_is_shared(mask) && search->masks[to] != mask))
        return false;
    return rim_distance(&table->rims[from], &table->rims[to]) < set->model.contrast &&
           model_stain_between(&set->model, &table->rims[from], &table->rims[to]) < 4 * ROUNDING &&
           has_moved(&table->rims[from], &table->rims[to]);
}

// How many frames follow the core at that step.
static int count_frames(const FrameSearch *search, const FoundSet *set, int32_t step)
{
    for (int frames = 0;; frames++) {
        size_t tiles = 0, next = 0;
        for (size_t i = 0; i < set->core.count; i++) {
            const SetMember *member = &set->core.members[i];
            int32_t from = member->tile + frames * step;
            if (states_is_shared(member->mask))
                continue;
            if (from + step < 0 || from + step >= search->table->count ||
                search->masks[from + step] == NO_MASK)
                return frames;
            tiles++;
            next += is_next_frame(search, set, from, from + step, member->mask);
        }
        if (4 * next < 3 * tiles)
            return frames;
    }
}

static void find_step(const FrameSearch *search, FoundSet *set, int *earlier)
{
    const TileTable *table = search->table;
    const SetMember *anchor = candidate_anchor(&set->core);
    TileBlock block = candidate_reach(&set->core, table);
    for (int32_t row = block.top; row < block.bottom; row++)
        for (int32_t column = block.left; column < block.right; column++) {
            int32_t tile = row * table->columns + column, step = abs(tile - anchor->tile);
            if (step == 0 || search->masks[tile] != anchor->mask)
                continue;
            int before = count_frames(search, set, -step), after = count_frames(search, set, step);
            if (before + after + 1 >= FEWEST_FRAMES && before + after > set->frame_count) {
                set->frame_step = step;
                set->frame_count = before + after;
                *earlier = before;
            }
        }
}

static bool moves_too(const FrameSearch *search, const FoundSet *set, const SetMember *member,
                      int earlier)
{
    int32_t first = member->tile - earlier * set->frame_step;
    bool moves = member->mask == MASK_FULL && first >= 0 && !search->table->is_clear[member->tile];
    for (int i = 0; moves && i < set->frame_count; i++)
        moves = is_next_frame(search, set, first + i * set->frame_step,
                              first + (i + 1) * set->frame_step, member->mask);
    return moves;
}

// Leaves the tiles of all its frames with no mask, so that no other set keeps them.
static void gather_frames(const FrameSearch *search, FoundSet *set, int earlier, TileTable *table)
{
    size_t kept = 0;
    for (size_t i = 0; i < set->core.count; i++) {
        SetMember member = set->core.members[i];
        bool is_ground = moves_too(search, set, &member, earlier);
        set->has_moving_ground |= is_ground;
        if (is_ground || !states_is_shared(member.mask)) {
            member.tile -= earlier * set->frame_step;
            for (int frame = 0; frame <= set->frame_count; frame++) {
                search->masks[member.tile + frame * set->frame_step] = NO_MASK;
                table->is_taken[member.tile + frame * set->frame_step] |= frame > 0;
            }
        }
        if (member.mask != 0)
            set->core.members[kept++] = member;
    }
    set->core.count = kept;
    set->variant_count = 0;
}

static size_t keep_members(const FrameSearch *search, SetMember *members, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (states_is_shared(members[i].mask) || search->masks[members[i].tile] != NO_MASK)
            members[kept++] = members[i];
    return kept;
}

void frames_find(FoundSets *found, TileTable *table)
{
    if (found->count == 0)
        return;
    FrameSearch search = {table, xmalloc((size_t)table->count + 1, sizeof(int16_t))};
    for (int32_t tile = 0; tile <= table->count; tile++)
        search.masks[tile] = NO_MASK;
    for (size_t i = 0; i < found->count; i++) {
        const FoundSet *set = &found->sets[i];
        for (size_t j = 0; j < set->core.count + set->variant_count; j++)
            search.masks[found_member(set, j)->tile] = found_member(set, j)->mask;
    }
    for (size_t i = 0; table->is_arranged && i < found->count; i++) {
        FoundSet *set = &found->sets[i];
        int earlier = 0;
        if (search.masks[candidate_anchor(&set->core)->tile] != NO_MASK)
            find_step(&search, set, &earlier);
        if (set->frame_count > 0)
            gather_frames(&search, set, earlier, table);
    }
    size_t kept = 0;
    for (size_t i = 0; i < found->count; i++) {
        FoundSet *set = &found->sets[i];
        size_t before = set->core.count;
        if (set->frame_count == 0) {
            set->core.count = keep_members(&search, set->core.members, before);
            set->variant_count = keep_members(&search, set->variants, set->variant_count);
        }
        if (2 * set->core.count > before)
            found->sets[kept++] = *set;
        else
            free(set->variants);
    }
    found->count = kept;
    free(search.masks);
}
