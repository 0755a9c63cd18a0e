// Sets as editors hold them.
#include "art/export/groups.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/number.h"

static int place_of(const TerrainGroup *group, int terrain)
{
    for (size_t i = 0; i < group->terrain_count; i++)
        if (group->terrains[i] == terrain)
            return (int)i;
    return NO_TERRAIN;
}

static void add_set(TerrainGroup *group, const TaggedSet *set)
{
    APPEND(group->sets, group->set_count, set);
    if (set->on != NO_TERRAIN && place_of(group, set->on) == NO_TERRAIN)
        APPEND(group->terrains, group->terrain_count, set->on);
    if (place_of(group, set->terrain) == NO_TERRAIN)
        APPEND(group->terrains, group->terrain_count, set->terrain);
}

// `set` is NULL for a terrain's full tiles.
static void add_tiles(TerrainGroup *group, const TaggedSet *set, int terrain,
                      const TaggedTile *tiles, size_t count)
{
    int most[MASK_COUNT] = {0};
    for (size_t i = 0; i < count; i++)
        most[tiles[i].mask] = max_int(most[tiles[i].mask], max_int(tiles[i].weight, 1));
    Mask used = scheme_reduce(group->scheme, 0xFF);
    int own = place_of(group, terrain), other = set ? place_of(group, set->on) : own;
    for (size_t i = 0; i < count; i++) {
        GroupTile tile = {&tiles[i], own, .is_lone = set && tiles[i].mask == 0,
                          .probability = (double)max_int(tiles[i].weight, 1) / most[tiles[i].mask]};
        for (int bit = 0; bit < MAX_EDGES; bit++) {
            tile.around[bit] = tiles[i].mask >> bit & 1 ? own : other;
            if (!(used >> bit & 1))
                tile.around[bit] = NO_TERRAIN;
        }
        APPEND(group->tiles, group->tile_count, tile);
    }
}

static int compare_tiles(const void *a, const void *b)
{
    const GroupTile *first = a, *second = b;
    if (first->tile->frame != second->tile->frame)
        return first->tile->frame - second->tile->frame;
    if (first->is_lone != second->is_lone)
        return first->is_lone - second->is_lone;
    if (first->own != second->own)
        return first->own - second->own;
    return (first->probability > second->probability) - (first->probability < second->probability);
}

static void gather_tiles(const SheetTags *tags, TerrainGroup *group)
{
    for (size_t i = 0; i < group->set_count; i++) {
        const TaggedSet *set = group->sets[i];
        add_tiles(group, set, set->terrain, set->tiles, set->tile_count);
    }
    for (size_t i = 0; i < group->terrain_count; i++) {
        const TaggedTerrain *terrain = &tags->terrains[group->terrains[i]];
        add_tiles(group, NULL, group->terrains[i], terrain->full, terrain->full_count);
    }
    if (group->tile_count == 0)
        return;
    qsort(group->tiles, group->tile_count, sizeof *group->tiles, compare_tiles);
    size_t kept = 1;
    for (size_t i = 1; i < group->tile_count; i++)
        if (group->tiles[i].tile->frame != group->tiles[kept - 1].tile->frame)
            group->tiles[kept++] = group->tiles[i];
    group->tile_count = kept;
}

// A second border between the same two terrains is another style, not more variants of the first.
static bool can_join(const TerrainGroup *group, const TaggedSet *set)
{
    if (set->scheme != group->scheme || group->terrain_count == GROUP_MAX_TERRAINS ||
        (place_of(group, set->terrain) == NO_TERRAIN && place_of(group, set->on) == NO_TERRAIN))
        return false;
    for (size_t i = 0; i < group->set_count; i++) {
        const TaggedSet *other = group->sets[i];
        if ((other->terrain == set->terrain && other->on == set->on) ||
            (other->terrain == set->on && other->on == set->terrain))
            return false;
    }
    return true;
}

static void join_related_sets(const SheetTags *tags, TerrainGroup *group, bool *is_taken)
{
    for (size_t before = 0; before != group->set_count;) {
        before = group->set_count;
        for (size_t i = 0; i < tags->set_count; i++) {
            if (!is_taken[i] && can_join(group, &tags->sets[i])) {
                add_set(group, &tags->sets[i]);
                is_taken[i] = true;
            }
        }
    }
}

static void add_plain_terrains(const SheetTags *tags, TerrainGroups *groups)
{
    for (int terrain = 0; terrain < (int)tags->terrain_count; terrain++) {
        bool is_plain = tags->terrains[terrain].full_count > 0;
        for (size_t i = 0; i < tags->set_count; i++)
            is_plain &= tags->sets[i].terrain != terrain && tags->sets[i].on != terrain;
        if (!is_plain)
            continue;
        TerrainGroup group = {.scheme = SCHEME_CORNER};
        APPEND(group.terrains, group.terrain_count, terrain);
        gather_tiles(tags, &group);
        APPEND(groups->items, groups->count, group);
    }
}

TerrainGroups groups_merged(const SheetTags *tags)
{
    TerrainGroups groups = {0};
    bool *is_taken = xcalloc(tags->set_count, sizeof *is_taken);
    for (size_t i = 0; i < tags->set_count; i++) {
        if (is_taken[i])
            continue;
        TerrainGroup group = {.scheme = tags->sets[i].scheme};
        add_set(&group, &tags->sets[i]);
        is_taken[i] = true;
        join_related_sets(tags, &group, is_taken);
        gather_tiles(tags, &group);
        APPEND(groups.items, groups.count, group);
    }
    free(is_taken);
    add_plain_terrains(tags, &groups);
    return groups;
}

TerrainGroups groups_apart(const SheetTags *tags)
{
    TerrainGroups groups = {0};
    for (size_t i = 0; i < tags->set_count; i++) {
        TerrainGroup group = {.scheme = tags->sets[i].scheme};
        add_set(&group, &tags->sets[i]);
        gather_tiles(tags, &group);
        APPEND(groups.items, groups.count, group);
    }
    return groups;
}

void groups_free(TerrainGroups *groups)
{
    for (size_t i = 0; i < groups->count; i++) {
        free(groups->items[i].sets);
        free(groups->items[i].terrains);
        free(groups->items[i].tiles);
    }
    free(groups->items);
    *groups = (TerrainGroups){0};
}

char *group_name(const SheetTags *tags, const TerrainGroup *group)
{
    const char *first = tags->terrains[group->terrains[0]].name;
    if (group->set_count > 1)
        return xasprintf("all with %s", first);
    if (group->terrain_count > 1)
        return xasprintf("%s on %s", tags->terrains[group->terrains[1]].name, first);
    return xstrdup(first);
}
