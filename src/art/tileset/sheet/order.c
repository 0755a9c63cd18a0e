// Which scheme draws each terrain of a sheet, and which terrain lies on which.
#include "art/tileset/sheet/order.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/text.h"

// Where nothing else decides, terrains lie in this order, which needs the fewest layers.
typedef enum {
    LEVEL_PLAIN,
    LEVEL_CORNER_GROUND,
    LEVEL_CORNER,
    LEVEL_SOLID,
    LEVEL_SEE_THROUGH,
    LEVEL_FENCE,
    LEVEL_COUNT
} Level;

typedef struct {
    const Sheets *sheets;
    bool *is_met;
    int *order; // from low to high
    size_t count;
} Ordering;

// The scheme with the most tiles of the sheet's own.
static void choose_schemes(const SheetDraft *draft)
{
    const Sheets *sheets = draft->sheets;
    const SheetTags *tags = &sheets->tags;
    size_t(*counts)[SCHEME_COUNT] = xcalloc(tags->terrain_count + 1, sizeof *counts);
    for (size_t i = 0; i < tags->set_count; i++) {
        const TaggedSet *set = &tags->sets[i];
        size_t *own = counts[set->terrain];
        for (size_t at = 0; at < set->tile_count; at++)
            own[set->scheme] += sheets->tiles[set->tiles[at].frame - 1].recipe.kind == RECIPE_FRAME;
        if (own[set->scheme] > own[sheets->terrains[set->terrain].scheme])
            sheets->terrains[set->terrain].scheme = set->scheme;
    }
    free(counts);
    for (size_t i = 0; i < tags->set_count; i++) {
        const TaggedSet *set = &tags->sets[i];
        Scheme used = sheets->terrains[set->terrain].scheme;
        if (set->scheme != used)
            warnings_add(
                draft->pack->tileset->warnings,
                "%s is drawn with its %s tiles, so its %s tiles are not used; to use both, "
                "give that set another terrain under \"sets\" in pack.json",
                tags->terrains[set->terrain].name, scheme_names[used], scheme_names[set->scheme]);
    }
}

static Level *find_levels(const Sheets *sheets, const bool *shows_through)
{
    const SheetTags *tags = &sheets->tags;
    Level *levels = xcalloc(tags->terrain_count + 1, sizeof *levels);
    for (size_t i = 0; i < tags->set_count; i++) {
        const TaggedSet *set = &tags->sets[i];
        if (set->scheme != sheets->terrains[set->terrain].scheme)
            continue;
        Level level = shows_through[i] ? LEVEL_SEE_THROUGH : LEVEL_SOLID;
        if (set->scheme == SCHEME_CORNER)
            level = LEVEL_CORNER;
        else if (set->scheme == SCHEME_EDGE && shows_through[i] &&
                 !tags->terrains[set->terrain].full_count)
            level = LEVEL_FENCE;
        if (level > levels[set->terrain])
            levels[set->terrain] = level;
        if (set->scheme == SCHEME_CORNER && set->on != NO_TERRAIN && levels[set->on] == LEVEL_PLAIN)
            levels[set->on] = LEVEL_CORNER_GROUND;
    }
    return levels;
}

// A terrain comes after all that it is drawn on.
static void place_terrain(Ordering *ordering, int terrain)
{
    const SheetTags *tags = &ordering->sheets->tags;
    if (terrain == NO_TERRAIN || ordering->is_met[terrain])
        return;
    ordering->is_met[terrain] = true;
    for (size_t i = 0; i < tags->set_count; i++)
        if (tags->sets[i].terrain == terrain)
            place_terrain(ordering, tags->sets[i].on);
    ordering->order[ordering->count++] = terrain;
}

static int find_terrain(const Sheets *sheets, const char *word)
{
    for (size_t i = 0; i < sheets->tags.terrain_count; i++)
        if (text_same_name(word, sheets->tags.terrains[i].name))
            return (int)i;
    for (size_t i = 0; i < sheets->tags.terrain_count; i++)
        for (size_t id = 0; id < json_array_size(sheets->terrains[i].ids); id++)
            if (text_same_name(word,
                               json_string_value(json_array_get(sheets->terrains[i].ids, id))))
                return (int)i;
    return NO_TERRAIN;
}

static bool refuse_terrain(const SheetDraft *draft, const char *key, const char *word)
{
    const Pack *pack = draft->pack;
    if (json_is_true(json_object_get(pack->inherited, key))) {
        warnings_add(pack->tileset->warnings, "%s: ignored \"%s\", which the tileset no longer has",
                     key, word);
        return true;
    }
    Buffer names = {0};
    for (size_t i = 0; i < draft->sheets->tags.terrain_count; i++)
        buffer_printf(&names, "%s%s", i ? ", " : "", draft->sheets->tags.terrains[i].name);
    problem_set(pack->problem, PROBLEM_INVALID,
                "%s: there is no terrain \"%.100s\"; names=A,B,... renames those found: %s", key,
                word, buffer_text(&names));
    buffer_free(&names);
    return false;
}

// The terrains that `priority` lists share out, in its order, the places that they had.
static bool apply_priority(const SheetDraft *draft, const Ordering *ordering)
{
    const json_t *words = pack_setting(draft->pack, "priority");
    bool *is_listed = xcalloc(ordering->count + 1, sizeof *is_listed);
    int *listed = xcalloc(ordering->count + 1, sizeof *listed);
    size_t count = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(words); i++) {
        const char *word = json_string_value(json_array_get(words, i));
        int terrain = find_terrain(draft->sheets, word);
        ok = limits_check(draft->pack->limits, draft->pack->problem) &&
             (terrain != NO_TERRAIN || refuse_terrain(draft, "priority", word));
        if (terrain != NO_TERRAIN && !is_listed[terrain]) {
            is_listed[terrain] = true;
            listed[count++] = terrain;
        }
    }
    for (size_t place = 0, next = 0; place < ordering->count; place++) {
        int terrain = is_listed[ordering->order[place]] ? listed[next++] : ordering->order[place];
        draft->sheets->terrains[terrain].priority = (int32_t)place;
    }
    free(listed);
    free(is_listed);
    return ok;
}

// Any edge or blob terrain is a path unasked, so this only checks. If it fails, the images may yet
// be a pack, in which `paths` names folders.
static bool check_paths(const SheetDraft *draft)
{
    const Pack *pack = draft->pack;
    const json_t *words = pack_setting(pack, "paths");
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(words); i++) {
        const char *word = json_string_value(json_array_get(words, i));
        int terrain = find_terrain(draft->sheets, word);
        Scheme scheme =
            terrain == NO_TERRAIN ? SCHEME_OVERLAY : draft->sheets->terrains[terrain].scheme;
        if (terrain == NO_TERRAIN)
            ok = refuse_terrain(draft, "paths", word);
        else if (scheme != SCHEME_EDGE && scheme != SCHEME_BLOB)
            ok = failure(pack->problem, PROBLEM_INVALID,
                         "paths: \"%.100s\" has no edge or blob tiles, which a path needs; leave "
                         "this out, and name it in the map's rows",
                         word);
    }
    if (!ok)
        pack->problem->kind = PROBLEM_NOT_FOUND;
    return ok;
}

bool sheets_order_terrains(const SheetDraft *draft, const bool *shows_through)
{
    const Sheets *sheets = draft->sheets;
    size_t count = sheets->tags.terrain_count;
    choose_schemes(draft);
    Level *levels = find_levels(sheets, shows_through);
    Ordering ordering = {sheets, xcalloc(count + 1, sizeof(bool)), xcalloc(count + 1, sizeof(int)),
                         0};
    for (Level level = 0; level < LEVEL_COUNT; level++)
        for (size_t i = 0; i < count; i++)
            if (levels[i] == level)
                place_terrain(&ordering, (int)i);
    for (size_t i = 0; i < count; i++)
        if (levels[i] == LEVEL_CORNER_GROUND)
            sheets->terrains[i].scheme = SCHEME_CORNER;
    bool ok = apply_priority(draft, &ordering) && check_paths(draft);
    free(ordering.is_met);
    free(ordering.order);
    free(levels);
    return ok;
}
