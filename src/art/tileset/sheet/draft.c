// Collects what was found on each sheet into one draft. A ground that sheets share is one terrain.
#include "art/tileset/sheet/draft.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"

enum {
    FULL_TILES_COMPARED = 4,
    SAME_TILE_DIFFERENCE = 6,    // a pixel, over all its channels
    SAME_COLOUR_DIFFERENCE = 24, // for a ground that has no full tile to compare
    DRAFT_TILE_BYTES = 256,
};

// Adds `name` to the ids, or else NAME2, NAME3 and so on, and returns a copy of the id.
static char *add_unique(Names *ids, const char *name)
{
    size_t stem = strlen(name);
    while (stem && isdigit((unsigned char)name[stem - 1]))
        stem--;
    stem = stem ? stem : strlen(name);
    char *id = xstrdup(name);
    for (int number = 2;; number++) {
        char *key = text_fold_name(id);
        int32_t known = ids->count;
        bool is_new = names_add(ids, key) == known;
        free(key);
        if (is_new)
            return id;
        free(id);
        id = xasprintf("%.*s%d", (int)stem, name, number);
    }
}

int draft_add_terrain(SheetDraft *draft, const char *name, Pixel colour)
{
    if (draft->terrain_count == RULES_MAX_TERRAINS) {
        problem_set(draft->pack->problem, PROBLEM_TOO_LARGE, "more than the limit of %d terrains",
                    RULES_MAX_TERRAINS);
        return -1;
    }
    char *id = add_unique(&draft->terrain_ids, name);
    APPEND(draft->terrains, draft->terrain_count,
           (DraftTerrain){id, xstrdup(id), .colour = colour, .source = NO_SHEET});
    return (int)draft->terrain_count - 1;
}

int draft_add_set(SheetDraft *draft, int terrain, int on, Scheme scheme)
{
    if (draft->set_count == RULES_MAX_SETS) {
        problem_set(draft->pack->problem, PROBLEM_TOO_LARGE, "more than the limit of %d sets",
                    RULES_MAX_SETS);
        return -1;
    }
    const char *own = draft->terrains[terrain].id;
    const char *word = scheme_names[scheme];
    char *name = on == NO_TERRAIN ? xasprintf("%s %s", own, word)
                                  : xasprintf("%s on %s %s", own, draft->terrains[on].id, word);
    APPEND(draft->sets, draft->set_count,
           (DraftSet){add_unique(&draft->set_ids, name), terrain, on, scheme, false});
    free(name);
    return (int)draft->set_count - 1;
}

static int difference(Pixel a, Pixel b)
{
    if (!a.a && !b.a)
        return 0;
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b) + abs(a.a - b.a);
}

bool source_frames_match(const SheetSource *a, int32_t in_a, const SheetSource *b, int32_t in_b)
{
    Image first = source_cut_frame(a, in_a), second = source_cut_frame(b, in_b);
    size_t count = image_bytes(&first) / sizeof(Pixel), total = 0;
    for (size_t i = 0; i < count && total <= SAME_TILE_DIFFERENCE * count; i++)
        total += (size_t)difference(first.pixels[i], second.pixels[i]);
    image_free(&first);
    image_free(&second);
    return total <= SAME_TILE_DIFFERENCE * count;
}

static bool is_only_a_ground(const SheetTags *tags, int terrain)
{
    for (size_t i = 0; i < tags->set_count; i++)
        if (tags->sets[i].terrain == terrain)
            return false;
    return tags->terrains[terrain].full_count == 0;
}

static bool is_same_terrain(const SheetSource *a, int in_a, const SheetSource *b, int in_b)
{
    const TaggedTerrain *first = &a->found.terrains[in_a], *second = &b->found.terrains[in_b];
    if (a->has_own_names && b->has_own_names)
        return text_same_name(first->name, second->name);
    int apart = difference(first->colour, second->colour);
    if (apart <= SAME_COLOUR_DIFFERENCE &&
        (is_only_a_ground(&a->found, in_a) || is_only_a_ground(&b->found, in_b)))
        return true;
    for (size_t i = 0; i < first->full_count && i < FULL_TILES_COMPARED; i++)
        for (size_t j = 0; j < second->full_count && j < FULL_TILES_COMPARED; j++)
            if (source_frames_match(a, first->full[i].frame, b, second->full[j].frame))
                return true;
    return false;
}

// The draft's number for one of a source's terrains, or -1 with a problem.
static int collect_terrain(SheetDraft *draft, int source, int place)
{
    const SheetSource *sources = draft->sheets->sources;
    for (size_t i = 0; i < draft->terrain_count && draft->terrains[i].source != source; i++) {
        const DraftTerrain *known = &draft->terrains[i];
        if (is_same_terrain(&sources[known->source], known->place, &sources[source], place))
            return (int)i;
    }
    const TaggedTerrain *found = &sources[source].found.terrains[place];
    int terrain = draft_add_terrain(draft, found->name, found->colour);
    if (terrain >= 0) {
        draft->terrains[terrain].source = source;
        draft->terrains[terrain].place = place;
    }
    return terrain;
}

static bool collect_tiles(SheetDraft *draft, DraftTile kind, const TaggedTile *tiles, size_t count)
{
    if (!limits_reserve(draft->pack->limits, count * DRAFT_TILE_BYTES, "the tags",
                        draft->pack->problem))
        return false;
    for (size_t i = 0; i < count; i++) {
        kind.tag = tiles[i];
        APPEND(draft->tiles, draft->tile_count, kind);
    }
    return true;
}

static bool collect_source(SheetDraft *draft, int source, int *numbers)
{
    const SheetTags *found = &draft->sheets->sources[source].found;
    for (size_t i = 0; i < found->terrain_count; i++) {
        numbers[i] = collect_terrain(draft, source, (int)i);
        if (numbers[i] < 0 ||
            !collect_tiles(draft, (DraftTile){source, numbers[i], .set = NO_SET},
                           found->terrains[i].full, found->terrains[i].full_count))
            return false;
    }
    for (size_t i = 0; i < found->set_count; i++) {
        const TaggedSet *set = &found->sets[i];
        int on = set->on == NO_TERRAIN ? NO_TERRAIN : numbers[set->on];
        int number = draft_add_set(draft, numbers[set->terrain], on, set->scheme);
        if (number < 0 ||
            !collect_tiles(draft, (DraftTile){source, numbers[set->terrain], .set = number},
                           set->tiles, set->tile_count))
            return false;
    }
    return true;
}

bool draft_collect(SheetDraft *draft)
{
    bool ok = true;
    for (size_t i = 0; ok && i < draft->sheets->source_count; i++) {
        int *numbers = xcalloc(draft->sheets->sources[i].found.terrain_count + 1, sizeof *numbers);
        ok = collect_source(draft, (int)i, numbers);
        free(numbers);
    }
    if (ok)
        draft_name_by_folders(draft);
    return ok;
}
