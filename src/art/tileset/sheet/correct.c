// Applies pack.json's names and its corrections of terrains, sets and tiles to the draft.
#include <stdlib.h>
#include <string.h>

#include "art/tileset/sheet/draft.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/text.h"

enum { MOST_CORRECTIONS = 8192 };

static int32_t key_of_name(SheetDraft *draft, const char *name)
{
    char *folded = text_fold_name(name);
    int32_t key = names_add(&draft->name_keys, folded);
    free(folded);
    return key;
}

// With no name it keeps its own, and only gets that one's key.
static void name_terrain(SheetDraft *draft, DraftTerrain *terrain, const char *name)
{
    if (name && *name) {
        free(terrain->name);
        terrain->name = xstrdup(name);
    }
    terrain->name_key = key_of_name(draft, terrain->name);
}

static bool apply_names(SheetDraft *draft)
{
    const Pack *pack = draft->pack;
    const json_t *names = pack_setting(pack, "names");
    bool is_inherited = json_is_true(json_object_get(pack->inherited, "names"));
    if (json_array_size(names) > draft->terrain_count && !is_inherited)
        return failure(
            pack->problem, PROBLEM_INVALID,
            "names: there are %zu, but the terrains found are %zu; `autotiled tag` lists them",
            json_array_size(names), draft->terrain_count);
    for (size_t i = 0; i < draft->terrain_count; i++)
        name_terrain(draft, &draft->terrains[i], NULL);
    for (size_t i = 0; i < json_array_size(names) && i < draft->terrain_count; i++) {
        size_t terrain = i;
        const char *word = json_string_value(json_array_get(names, i)) ?: "";
        const char *name = sheet_tags_read_name(word, &draft->terrain_ids, &terrain, pack->problem);
        if (!name && !is_inherited)
            return false;
        if (name)
            name_terrain(draft, &draft->terrains[terrain], name);
    }
    return true;
}

// By its name or its id, in the order asked for; NO_TERRAIN if there is none.
static int find_terrain(SheetDraft *draft, const char *word, bool by_id_first)
{
    int32_t key = key_of_name(draft, word);
    int by_id = names_find(&draft->terrain_ids, draft->name_keys.items[key]);
    for (size_t i = 0; !(by_id_first && by_id >= 0) && i < draft->terrain_count; i++)
        if (draft->terrains[i].name_key == key)
            return (int)i;
    return by_id < 0 ? NO_TERRAIN : by_id;
}

static void warn_of_unknown(const SheetDraft *draft, const char *what, const char *key)
{
    warnings_add(draft->pack->tileset->warnings,
                 "pack.json corrects \"%s\", which is not a %s of the tileset", key, what);
}

static bool correct_terrain(SheetDraft *draft, const char *key, const json_t *correction)
{
    static const char *const keys[] = {"name", "ignore", "apart", NULL};
    Problem *problem = draft->pack->problem;
    int number = find_terrain(draft, key, true);
    DraftTerrain unknown = {0};
    DraftTerrain *terrain = number == NO_TERRAIN ? &unknown : &draft->terrains[number];
    const char *name = NULL;
    if (!json_check_keys(correction, keys, problem) ||
        !json_get_text(correction, "name", JSON_OPTIONAL, &name, problem) ||
        !json_get_flag(correction, "ignore", &terrain->is_ignored, problem) ||
        !json_get_flag(correction, "apart", &terrain->is_apart, problem))
        return false;
    if (number == NO_TERRAIN)
        warn_of_unknown(draft, "terrain", key);
    else
        name_terrain(draft, terrain, name);
    return true;
}

// Reads a member that names a terrain, which is made if it is new. A ground may be null or "".
static bool read_terrain(SheetDraft *draft, const json_t *correction, const char *key, int *terrain)
{
    const char *name = NULL;
    if (!json_get_text(correction, key, JSON_OPTIONAL, &name, draft->pack->problem))
        return false;
    if (strcmp(key, "on") == 0 && json_object_get(correction, key) && (!name || !*name)) {
        *terrain = NO_TERRAIN;
        return true;
    }
    if (!name)
        return true;
    if (!*name)
        return failure(draft->pack->problem, PROBLEM_INVALID, "%s: a terrain needs a name", key);
    *terrain = find_terrain(draft, name, false);
    if (*terrain != NO_TERRAIN)
        return true;
    *terrain = draft_add_terrain(draft, name, (Pixel){0});
    if (*terrain >= 0)
        name_terrain(draft, &draft->terrains[*terrain], NULL);
    return *terrain >= 0;
}

static bool read_scheme(const json_t *correction, Scheme *scheme, Problem *problem)
{
    const char *word = NULL;
    if (!json_get_text(correction, "scheme", JSON_OPTIONAL, &word, problem))
        return false;
    int found = word ? text_find_word(word, scheme_names, SCHEME_COUNT) : (int)*scheme;
    if (word && found <= SCHEME_OVERLAY)
        return failure(problem, PROBLEM_INVALID,
                       "scheme: expected corner, edge or blob, not \"%.40s\"", word);
    *scheme = (Scheme)found;
    return true;
}

// The blob mask of a tile that looks the same.
static Mask as_blob(Scheme scheme, Mask mask)
{
    if (scheme == SCHEME_CORNER)
        return (Mask)(mask | mask >> 1 | mask << 1 | mask >> 7);
    return scheme == SCHEME_EDGE ? scheme_reduce(SCHEME_BLOB, mask | SQUARE_CORNERS) : mask;
}

// Tiles that the new scheme has no mask for are dropped.
static void change_scheme(SheetDraft *draft, int set, Scheme scheme)
{
    Scheme old = draft->sets[set].scheme;
    for (size_t i = 0; old != scheme && i < draft->tile_count; i++) {
        DraftTile *tile = &draft->tiles[i];
        if (tile->set != set)
            continue;
        Mask blob = as_blob(old, tile->tag.mask);
        tile->tag.mask = scheme_reduce(scheme, blob);
        tile->is_dropped |=
            as_blob(scheme, tile->tag.mask) != blob || (scheme == SCHEME_CORNER && !blob);
        tile->is_corrected = true;
    }
    draft->sets[set].scheme = scheme;
}

static bool correct_set(SheetDraft *draft, const char *key, const json_t *correction)
{
    static const char *const keys[] = {"terrain", "on", "scheme", "ignore", NULL};
    Problem *problem = draft->pack->problem;
    char *folded = text_fold_name(key);
    int number = names_find(&draft->set_ids, folded);
    free(folded);
    if (!json_check_keys(correction, keys, problem))
        return false;
    if (number < 0) {
        warn_of_unknown(draft, "set", key);
        return true;
    }
    DraftSet *set = &draft->sets[number];
    Scheme scheme = set->scheme;
    if (!read_terrain(draft, correction, "terrain", &set->terrain) ||
        !read_terrain(draft, correction, "on", &set->on) ||
        !read_scheme(correction, &scheme, problem) ||
        !json_get_flag(correction, "ignore", &set->is_ignored, problem))
        return false;
    change_scheme(draft, number, scheme);
    return true;
}

// What a correction says of a tile, over what was found.
typedef struct {
    DraftSet set; // its scheme is SCHEME_OVERLAY until one is known
    TaggedTile tag;
    bool has_mask, is_full, is_ignored;
} TileChange;

static TileChange change_as_found(const SheetDraft *draft, FrameTiles found, int32_t frame)
{
    TileChange change = {.set = {.terrain = NO_TERRAIN, .on = NO_TERRAIN},
                         .tag = {frame, .weight = 1}};
    for (size_t i = 0; i < found.count && !change.has_mask; i++) {
        const DraftTile *tile = &draft->tiles[found.numbers[i]];
        if (tile->is_dropped)
            continue;
        change.tag = tile->tag;
        change.set.terrain = tile->terrain;
        change.has_mask = tile->set != NO_SET;
        if (change.has_mask)
            change.set = draft->sets[tile->set];
    }
    change.tag.confidence = 1;
    return change;
}

static bool is_same_terrain(const SheetDraft *draft, int a, int b)
{
    if (a == NO_TERRAIN || b == NO_TERRAIN)
        return a == b;
    return draft->terrains[a].name_key == draft->terrains[b].name_key;
}

// A tile that moves to another terrain joins that one's first set, unless it says which.
static void follow_terrain(const SheetDraft *draft, const json_t *correction, DraftSet *wanted)
{
    for (size_t i = 0; i < draft->set_count; i++) {
        const DraftSet *set = &draft->sets[i];
        if (set->is_ignored || !is_same_terrain(draft, set->terrain, wanted->terrain) ||
            (json_object_get(correction, "on") && !is_same_terrain(draft, set->on, wanted->on)))
            continue;
        wanted->on = set->on;
        wanted->scheme = set->scheme;
        return;
    }
}

static bool read_mask_and_role(const json_t *correction, TileChange *change, Problem *problem)
{
    static const char *const roles[] = {"base", "overlay", "ignore"};
    enum { BASE, OVERLAY, IGNORE };
    const json_t *edges = json_object_get(correction, "edges");
    const char *word = NULL;
    int mask = -1;
    if (!json_get_text(correction, "role", JSON_OPTIONAL, &word, problem) ||
        !json_get_int(correction, "mask", JSON_OPTIONAL, 0, UINT8_MAX, &mask, problem))
        return false;
    if (edges && !mask_from_json(SHAPE_SQUARE, edges, &change->tag.mask, problem))
        return failure_within(problem, "edges");
    if (mask >= 0)
        change->tag.mask = (Mask)mask;
    change->has_mask |= edges || mask >= 0;
    int role = word ? text_find_word(word, roles, COUNT_OF(roles)) : change->has_mask;
    if (role < 0)
        return failure(problem, PROBLEM_INVALID,
                       "role: expected base, overlay or ignore, not \"%.40s\"", word);
    change->is_full = role == BASE;
    change->is_ignored = role == IGNORE;
    return role != OVERLAY || change->has_mask ||
           failure(problem, PROBLEM_INVALID, "a border tile needs a mask or edges");
}

static bool read_change(SheetDraft *draft, const json_t *correction, TileChange *change)
{
    static const char *const keys[] = {"terrain", "on",   "scheme", "mask",
                                       "edges",   "role", "weight", NULL};
    Problem *problem = draft->pack->problem;
    DraftSet *set = &change->set, found = *set;
    if (!json_check_keys(correction, keys, problem) ||
        !read_mask_and_role(correction, change, problem) ||
        !json_get_int(correction, "weight", JSON_OPTIONAL, 1, PACK_MAX_WEIGHT, &change->tag.weight,
                      problem) ||
        !read_terrain(draft, correction, "terrain", &set->terrain) ||
        !read_terrain(draft, correction, "on", &set->on))
        return false;
    if (change->is_ignored)
        return true;
    if (set->terrain == NO_TERRAIN && draft->set_count == 1)
        set->terrain = draft->sets[0].terrain;
    if (set->terrain == NO_TERRAIN)
        return failure(problem, PROBLEM_INVALID,
                       "no terrain was found for it, so give its terrain");
    if (!found.scheme || !is_same_terrain(draft, set->terrain, found.terrain) ||
        set->on != found.on)
        follow_terrain(draft, correction, set);
    if (!read_scheme(correction, &set->scheme, problem))
        return false;
    if (change->is_full)
        return true;
    if (!set->scheme)
        return failure(problem, PROBLEM_INVALID,
                       "%s has no set yet, so give its scheme: corner, edge or blob",
                       draft->terrains[set->terrain].name);
    Mask mask = change->tag.mask, valid = scheme_reduce(set->scheme, mask);
    return valid == mask ||
           failure(problem, PROBLEM_INVALID, "mask %d is not one of the %s scheme's; %d is", mask,
                   scheme_names[set->scheme], valid);
}

static int set_for(SheetDraft *draft, DraftSet wanted)
{
    for (size_t i = 0; i < draft->set_count; i++) {
        const DraftSet *set = &draft->sets[i];
        if (!set->is_ignored && set->terrain == wanted.terrain && set->on == wanted.on &&
            set->scheme == wanted.scheme)
            return (int)i;
    }
    return draft_add_set(draft, wanted.terrain, wanted.on, wanted.scheme);
}

static bool correct_tile(SheetDraft *draft, const char *key, const json_t *correction)
{
    int source;
    int32_t frame;
    if (!sheets_find_frame(draft->sheets, key, &source, &frame)) {
        warn_of_unknown(draft, "tile", key);
        return true;
    }
    FrameTiles found = draft_tiles_of_frame(draft, source, frame);
    TileChange change = change_as_found(draft, found, frame);
    if (!read_change(draft, correction, &change))
        return false;
    bool only_weighs = json_object_size(correction) == 1 && json_object_get(correction, "weight");
    for (size_t i = 0; i < found.count; i++) {
        DraftTile *tile = &draft->tiles[found.numbers[i]];
        tile->is_dropped |= !only_weighs;
        tile->tag.weight = change.tag.weight;
    }
    if (change.is_ignored)
        pack_ignore(draft->pack, key, "pack.json says so");
    if (change.is_ignored || only_weighs)
        return true;
    int set = change.is_full ? NO_SET : set_for(draft, change.set);
    APPEND(draft->tiles, draft->tile_count,
           (DraftTile){source, change.set.terrain, set, change.tag, .is_corrected = true});
    return change.is_full || set >= 0;
}

static bool correct_each(SheetDraft *draft, const char *list,
                         bool (*correct)(SheetDraft *, const char *, const json_t *))
{
    const Pack *pack = draft->pack;
    const char *key;
    json_t *correction;
    if (json_object_size(pack_setting(pack, list)) > MOST_CORRECTIONS)
        return failure(pack->problem, PROBLEM_TOO_LARGE, "pack.json: %s: the limit is %d", list,
                       MOST_CORRECTIONS);
    json_object_foreach (pack_setting(pack, list), key, correction) {
        if (!limits_check(pack->limits, pack->problem))
            return false;
        if (!correct(draft, key, correction))
            return failure_within(pack->problem, "pack.json: %s: %.200s", list, key);
    }
    return true;
}

bool draft_correct(SheetDraft *draft)
{
    return apply_names(draft) && correct_each(draft, "terrains", correct_terrain) &&
           correct_each(draft, "sets", correct_set) && correct_each(draft, "tiles", correct_tile);
}
