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
    Ground *grounds; // one for each terrain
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

static void add_full_tiles(TaggedTerrain *terrain, Ground ground, const TileTable *table)
{
    TaggedTile full = {.frame = ground.full, .confidence = 1, .weight = GROUND_PLAIN_WEIGHT};
    APPEND(terrain->full, terrain->full_count, full);
    TileBlock block = tile_table_around(table, ground.full);
    for (int32_t row = block.top; row < block.bottom; row++)
        for (int32_t column = block.left; column < block.right; column++) {
            full.frame = row * table->columns + column;
            full.weight = ground_variant_weight(ground, table, full.frame);
            bool is_new = full.weight > 0;
            // A copy would only make its picture likelier.
            for (size_t i = 0; is_new && i < terrain->full_count; i++)
                is_new = memcmp(&table->rims[terrain->full[i].frame], &table->rims[full.frame],
                                sizeof(Rim)) != 0;
            if (is_new)
                APPEND(terrain->full, terrain->full_count, full);
        }
    bool all_plain = true;
    for (size_t i = 0; i < terrain->full_count; i++)
        all_plain &= terrain->full[i].weight == GROUND_PLAIN_WEIGHT;
    for (size_t i = 0; all_plain && i < terrain->full_count; i++)
        terrain->full[i].weight = 1;
}

static int add_terrain(Describer *describer, Ground ground)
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
static int find_terrain(Describer *describer, Ground ground, const int *other)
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

static void add_tiles(TaggedSet *tagged, const FoundSet *set, SetReading reading,
                      const TileTable *table)
{
    for (size_t i = 0; i < set->core.count + set->variant_count; i++) {
        const Member *member =
            i < set->core.count ? &set->core.members[i] : &set->variants[i - set->core.count];
        TaggedTile tile = {.frame = member->tile, .weight = 1};
        if (member->tile == table->count || !reading_mask(reading, member->mask, &tile.mask))
            continue;
        tile.confidence = model_confidence(&set->model, member);
        for (size_t k = 0; i < set->core.count && k < set->frame_count; k++)
            if (member->mask != MASK_FULL)
                APPEND(tile.animation, tile.animation_count, member->tile + set->frame_steps[k]);
        APPEND(tagged->tiles, tagged->tile_count, tile);
    }
    if (tagged->tile_count > 0)
        qsort(tagged->tiles, tagged->tile_count, sizeof *tagged->tiles, by_frame);
}

typedef struct {
    SetReading reading;
    Ground inside, outside;
} Border;

static size_t count_uses(const Border *borders, size_t count, Ground ground, const TileTable *table)
{
    size_t uses = 0;
    for (size_t i = 0; i < count; i++)
        uses += ground_same(borders[i].inside, ground, table) ||
                ground_same(borders[i].outside, ground, table);
    return uses;
}

// Corner art serves either way round. The ground that more sets share lies under the other.
static void choose_top(Border *border, const Border *borders, size_t count, const TileTable *table)
{
    if (border->reading.scheme != SCHEME_CORNER)
        return;
    if (!ground_is_clear(border->inside) && !ground_is_clear(border->outside))
        border->reading.is_inverted = count_uses(borders, count, border->inside, table) >
                                      count_uses(borders, count, border->outside, table);
    if (border->reading.is_inverted) {
        Ground inside = border->inside;
        border->inside = border->outside;
        border->outside = inside;
    }
}

static void add_set(Describer *describer, const FoundSet *set, Border border)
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
    add_tiles(&tagged, set, border.reading, describer->table);
    APPEND(describer->tags->sets, describer->tags->set_count, tagged);
}

void terrains_describe(const FoundSets *found, const TileTable *table, SheetTags *tags)
{
    Border *borders = xmalloc(found->count, sizeof *borders);
    for (size_t i = 0; i < found->count; i++) {
        const FoundSet *set = &found->sets[i];
        borders[i] =
            (Border){reading_of(set), ground_inside(set, table), ground_outside(set, table)};
    }
    Describer describer = {.table = table, .tags = tags};
    for (size_t i = 0; i < found->count; i++) {
        choose_top(&borders[i], borders, found->count, table);
        add_set(&describer, &found->sets[i], borders[i]);
    }
    free(describer.grounds);
    free(borders);
}
