// A pack's exceptions to its priorities: the coast, and pairs of terrains.
#include <stdlib.h>
#include <string.h>

#include "art/tileset/pack/pack.h"
#include "core/memory.h"

static const char WATER_WORDS[] = "water ocean sea lake";

// Whether the folder's name and tiles give it no use so far.
static bool is_spare_art(const Folder *folder)
{
    return folder->counts[ROLE_OVERLAY] && !folder->counts[ROLE_BASE] && !folder->is_art;
}

// As pack_need_folder, for a folder that must have tiles of the role.
static bool need_tiles(const Pack *pack, const char *key, const char *word, LayerRole role,
                       Folder **folder)
{
    if (!pack_need_folder(pack, key, word, folder))
        return false;
    if (!*folder || (*folder)->counts[role] ||
        (role == ROLE_BASE && (*folder)->counts[ROLE_OVERLAY]))
        return true;
    *folder = NULL;
    return json_is_true(json_object_get(pack->inherited, key)) ||
           failure(pack->problem, PROBLEM_INVALID, "%s: the folder \"%s\" has no %s", key, word,
                   role == ROLE_BASE ? "full tiles" : "overlays");
}

static bool need_terrain(const Pack *pack, const char *key, const char *word, Folder **folder)
{
    if (!need_tiles(pack, key, word, ROLE_BASE, folder))
        return false;
    if (*folder)
        (*folder)->is_paired = true;
    return true;
}

static bool read_pair(Pack *pack, const json_t *pair)
{
    const json_t *art_name = json_object_get(pair, "art");
    Folder *from, *onto, *art = NULL;
    if (!need_terrain(pack, "pairs", json_string_value(json_object_get(pair, "from")), &from) ||
        !need_terrain(pack, "pairs", json_string_value(json_object_get(pair, "onto")), &onto) ||
        (json_is_string(art_name) &&
         !need_tiles(pack, "pairs", json_string_value(art_name), ROLE_OVERLAY, &art)))
        return false;
    if (!from || !onto || (json_is_string(art_name) && !art))
        return true;
    if (from == onto)
        return failure(pack->problem, PROBLEM_INVALID, "pairs: \"%s\" has no seam with itself",
                       from->name);
    if (art)
        art->is_art = true;
    const char *folder = art ? art->name : art_name ? NULL : from->name;
    APPEND(pack->pairs, pack->pair_count, (DrawnPair){from->name, onto->name, folder});
    return true;
}

static const Folder *find_ground(const Pack *pack, const char *name, size_t length)
{
    char *word = xstrndup(name, length);
    const Folder *folder = pack_find_folder(pack, word);
    free(word);
    return folder && folder->counts[ROLE_BASE] ? folder : NULL;
}

// A folder called "grass to water" or "grass-on-water" is art for that pair.
static void guess_pair(Pack *pack, Folder *art)
{
    static const char *const links[] = {" to ", "_to_", "-to-", " on ", "_on_", "-on-"};
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        const char *link = strcasestr(art->name, links[i]);
        if (!link)
            continue;
        const char *rest = link + strlen(links[i]);
        const Folder *from = find_ground(pack, art->name, (size_t)(link - art->name));
        const Folder *onto = find_ground(pack, rest, strlen(rest));
        if (!from || !onto || from == onto)
            continue;
        art->is_art = true;
        APPEND(pack->pairs, pack->pair_count, (DrawnPair){from->name, onto->name, art->name});
        warnings_add(pack->tileset->warnings, "guessed that %s/ is art that %s lays on %s",
                     art->name, from->name, onto->name);
        return;
    }
}

// The spare art that is named like a coast; or, if `water` is set, the only spare art.
static Folder *guess_coast(const Pack *pack)
{
    Folder *only = NULL;
    size_t count = 0;
    for (int32_t i = 0; i < pack->keys.count; i++) {
        Folder *folder = &pack->folders[i];
        if (is_spare_art(folder) && name_find_word(folder->name, COAST_WORDS) >= 0)
            return folder;
        if (is_spare_art(folder) && !folder->rank) {
            only = folder;
            count++;
        }
    }
    return count == 1 && pack_setting(pack, "water") ? only : NULL;
}

static bool lay_coast(Pack *pack, const Folder *coast)
{
    const json_t *given = pack_setting(pack, "water");
    for (size_t i = 0; i < json_array_size(given); i++) {
        Folder *water;
        if (!need_terrain(pack, "water", json_string_value(json_array_get(given, i)), &water))
            return false;
        if (water && !water->is_water)
            APPEND(pack->pairs, pack->pair_count, (DrawnPair){water->name, "*", coast->name});
        if (water)
            water->is_water = true;
    }
    for (int32_t i = 0; !given && i < pack->keys.count; i++) {
        const Folder *water = &pack->folders[i];
        if (!water->counts[ROLE_BASE] || name_find_word(water->name, WATER_WORDS) < 0)
            continue;
        APPEND(pack->pairs, pack->pair_count, (DrawnPair){water->name, "*", coast->name});
        warnings_add(pack->tileset->warnings,
                     "guessed that the coast faces %s; set water to say otherwise", water->name);
    }
    return true;
}

// The coast's pairs go first, so that a pair of terrains can override them.
static bool choose_coast(Pack *pack)
{
    const char *given = json_string_value(pack_setting(pack, "coast"));
    Folder *coast = given ? NULL : guess_coast(pack);
    if (given && *given && !need_tiles(pack, "coast", given, ROLE_OVERLAY, &coast))
        return false;
    if (!coast) {
        if (pack_setting(pack, "water"))
            warnings_add(pack->tileset->warnings, "water is set, but there is no coast to face it");
        return true;
    }
    DrawnPair *later = pack->pairs;
    size_t later_count = pack->pair_count;
    pack->pairs = NULL;
    pack->pair_count = 0;
    bool ok = lay_coast(pack, coast), laid = pack->pair_count > 0;
    for (size_t i = 0; i < later_count; i++)
        APPEND(pack->pairs, pack->pair_count, later[i]);
    free(later);
    coast->is_art |= laid;
    if (laid && !given)
        warnings_add(pack->tileset->warnings,
                     "guessed that %s/ is the coast; set coast to say otherwise", coast->name);
    if (ok && !laid && given && !json_is_true(json_object_get(pack->inherited, "coast")))
        return failure(pack->problem, PROBLEM_INVALID,
                       "coast: no terrain is named like water, so set water to the one it faces");
    return ok;
}

bool pack_choose_pairs(Pack *pack)
{
    const json_t *pairs = pack_setting(pack, "pairs");
    for (size_t i = 0; i < json_array_size(pairs); i++)
        if (!read_pair(pack, json_array_get(pairs, i)))
            return failure_within(pack->problem, "pack.json");
    for (int32_t i = 0; !pairs && i < pack->keys.count; i++)
        if (is_spare_art(&pack->folders[i]))
            guess_pair(pack, &pack->folders[i]);
    return choose_coast(pack);
}
