#include "art/tag/terrains.h"

#include <stdlib.h>
#include <string.h>

#include "art/tag/colour_name.h"
#include "art/tag/ground.h"
#include "art/tag/reading.h"
#include "core/memory.h"

typedef struct {
    const TileTable *table;
    SheetTags *tags;
    SetGround *grounds; // one for each terrain
    size_t ground_count;
} Describer;

static char *new_name(const SheetTags *tags, Pixel colour)
{
    const char *word = colour.a == 0 ? "clear" : colour_name(colour);
    int same = 0;
    for (size_t i = 0; i < tags->terrain_count; i++)
        same += strncmp(tags->terrains[i].name, word, strlen(word)) == 0;
    return same ? xasprintf("%s%d", word, same + 1) : xstrdup(word);
}

static void animate(TaggedTile *tile, int32_t step, int count)
{
    for (int i = 1; i <= count; i++)
        APPEND(tile->animation, tile->animation_count, tile->frame + i * step);
}

static void add_full_tiles(TaggedTerrain *terrain, SetGround ground, const TileTable *table)
{
    TaggedTile full = {.frame = ground.full, .confidence = 1, .weight = GROUND_PLAIN_WEIGHT};
    APPEND(terrain->full, terrain->full_count, full);
    animate(terrain->full, ground.frame_step, ground.frame_count);
    if (ground.frame_count > 0) {
        terrain->full->weight = 1;
        return;
    }
    TileBlock block = tile_table_within(table, ground.full, TILE_REACH);
    for (int32_t row = block.top; row < block.bottom; row++)
        for (int32_t column = block.left; column < block.right; column++) {
            full.frame = row * table->columns + column;
            full.weight = ground_variant_weight(ground, table, full.frame);
            bool is_new = full.weight > 0;
            // A copy would only make its picture likelier.
            for (size_t i = 0; is_new && i < terrain->full_count; i++)
                is_new = rim_distance(&table->rims[terrain->full[i].frame],
                                      &table->rims[full.frame]) > 0;
            if (is_new)
                APPEND(terrain->full, terrain->full_count, full);
        }
    bool all_plain = true;
    for (size_t i = 0; i < terrain->full_count; i++)
        all_plain &= terrain->full[i].weight == GROUND_PLAIN_WEIGHT;
    for (size_t i = 0; all_plain && i < terrain->full_count; i++)
        terrain->full[i].weight = 1;
}

static int add_terrain(Describer *describer, SetGround ground)
{
    SheetTags *tags = describer->tags;
    TaggedTerrain terrain = {.name = new_name(tags, ground.colour), .colour = ground.colour};
    terrain.colour.a = UINT8_MAX;
    if (ground.full != NO_FULL_TILE)
        add_full_tiles(&terrain, ground, describer->table);
    APPEND(describer->grounds, describer->ground_count, ground);
    APPEND(tags->terrains, tags->terrain_count, terrain);
    return (int)tags->terrain_count - 1;
}

static bool has_border(const SheetTags *tags, int a, int b)
{
    for (size_t i = 0; i < tags->set_count; i++) {
        const TaggedSet *set = &tags->sets[i];
        if ((set->terrain == a && set->on == b) || (set->terrain == b && set->on == a))
            return true;
    }
    return a == b;
}

// A second border between the same two grounds needs a terrain of its own, or no map could ask
// for it. `other` is NULL for the first of a set's two grounds.
static int find_terrain(Describer *describer, SetGround ground, const int *other)
{
    for (int i = 0; i < (int)describer->ground_count; i++)
        if (ground_same(describer->grounds[i], ground, describer->table) &&
            !(other && has_border(describer->tags, i, *other)))
            return i;
    return add_terrain(describer, ground);
}

static int by_frame(const void *a, const void *b)
{
    return ((const TaggedTile *)a)->frame - ((const TaggedTile *)b)->frame;
}

typedef struct {
    SetReading reading;
    SetGround inside, outside;
} SetBorder;

// What passes for the lone tile may be the bare ground, or that with a mushroom on it. A set with
// no narrow tiles seldom has a lone one, and its quarters make a good one.
static bool is_bare(const FoundSet *set, const SetMember *member, const TileTable *table)
{
    return member->mask == 0 && (ground_is_plain(&table->rims[member->tile]) ||
                                 (!member->is_placed && candidate_narrows(&set->core) < 2));
}

static void add_tiles(TaggedSet *tagged, const FoundSet *set, SetBorder border,
                      const TileTable *table)
{
    for (size_t i = 0; i < set->core.count + set->variant_count; i++) {
        const SetMember *member = found_member(set, i);
        TaggedTile tile = {.frame = member->tile, .weight = 1};
        if (member->tile == table->count || is_bare(set, member, table) ||
            !reading_mask(set, border.reading, member->mask, &tile.mask))
            continue;
        tile.confidence = model_confidence(&set->model, member);
        if (i < set->core.count && (set->has_moving_ground || !states_is_shared(member->mask)))
            animate(&tile, set->frame_step, set->frame_count);
        APPEND(tagged->tiles, tagged->tile_count, tile);
    }
    if (tagged->tile_count > 0)
        qsort(tagged->tiles, tagged->tile_count, sizeof *tagged->tiles, by_frame);
}

static size_t count_uses(const SetBorder *borders, size_t count, SetGround ground,
                         const TileTable *table)
{
    size_t uses = 0;
    for (size_t i = 0; i < count; i++)
        uses += ground_same(borders[i].inside, ground, table) ||
                ground_same(borders[i].outside, ground, table);
    return uses;
}

// One sheet is drawn one way, so a set that could be either follows the others on its ground.
static void follow_corner_sets(SetBorder *border, const SetBorder *borders, size_t count,
                               const TileTable *table)
{
    for (size_t i = 0; border->reading.is_nearly_corner && i < count; i++)
        if (borders[i].reading.scheme == SCHEME_CORNER && border->outside.full != NO_FULL_TILE &&
            count_uses(&borders[i], 1, border->inside, table) > 0)
            border->reading.scheme = SCHEME_CORNER;
}

// Where the artist drew an island, 1 if it is of the inside and -1 if of the outside; else 0.
static int island_of(const FoundSet *set, const TileTable *table)
{
    int32_t tiles[4] = {0};
    for (int side = 0; side < 4; side++)
        for (size_t i = 0; i < set->core.count; i++)
            if (set->core.members[i].mask == states_straight_mask(side))
                tiles[side] = set->core.members[i].tile;
    int32_t down = tiles[2] - tiles[0], across = tiles[1] - tiles[3];
    if (!table->is_arranged || abs(across) != 2 || down != across * table->columns)
        return 0;
    return across / 2;
}

// Corner art serves either way round. An island lies on what is round it; failing that, the ground
// that more sets share lies under the other.
static void choose_top(SetBorder *border, int island, const SetBorder *borders, size_t count,
                       const TileTable *table)
{
    if (border->reading.scheme != SCHEME_CORNER)
        return;
    if (!ground_is_clear(border->inside) && !ground_is_clear(border->outside))
        border->reading.is_inverted = island != 0
                                          ? island < 0
                                          : count_uses(borders, count, border->inside, table) >
                                                count_uses(borders, count, border->outside, table);
    if (border->reading.is_inverted) {
        SetGround inside = border->inside;
        border->inside = border->outside;
        border->outside = inside;
    }
}

static void add_set(Describer *describer, const FoundSet *set, SetBorder border)
{
    TaggedSet tagged = {.on = NO_TERRAIN, .scheme = border.reading.scheme};
    // With no full tile of its own, what a blob or an edge lies on is only its rim.
    bool has_under = tagged.scheme == SCHEME_CORNER ? !ground_is_clear(border.outside)
                                                    : border.outside.full != NO_FULL_TILE;
    if (has_under)
        tagged.on = find_terrain(describer, border.outside, NULL);
    if (ground_is_clear(border.inside))
        border.inside.colour = border.outside.colour;
    tagged.terrain = find_terrain(describer, border.inside, &tagged.on);
    add_tiles(&tagged, set, border, describer->table);
    APPEND(describer->tags->sets, describer->tags->set_count, tagged);
}

// A true lone tile is no variant of the ground round it.
static void take_lone_tile(const FoundSet *set, TileTable *table)
{
    for (const SetMember *member = set->core.members; member < set->core.members + set->core.count;
         member++)
        if (member->mask == 0 && member->is_placed && !is_bare(set, member, table))
            table->is_taken[member->tile] = true;
}

void terrains_describe(const FoundSets *found, TileTable *table, SheetTags *tags)
{
    for (size_t i = 0; i < found->count; i++)
        take_lone_tile(&found->sets[i], table);
    SetBorder *borders = xmalloc(found->count, sizeof *borders);
    for (size_t i = 0; i < found->count; i++) {
        const FoundSet *set = &found->sets[i];
        SetReading reading = reading_of(set);
        borders[i] = (SetBorder){reading, ground_inside(set, reading.scheme, table),
                                 ground_outside(set, reading.scheme, table)};
    }
    Describer describer = {.table = table, .tags = tags};
    for (size_t i = 0; i < found->count; i++) {
        follow_corner_sets(&borders[i], borders, found->count, table);
        choose_top(&borders[i], island_of(&found->sets[i], table), borders, found->count, table);
        add_set(&describer, &found->sets[i], borders[i]);
    }
    free(describer.grounds);
    free(borders);
}
