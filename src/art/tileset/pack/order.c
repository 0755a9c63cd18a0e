// Which of a pack's folders are paths, and the order of its terrains.
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "art/tileset/pack/pack.h"
#include "core/memory.h"
#include "core/text.h"

static void guess_path(const Pack *pack, Folder *folder)
{
    int word = name_find_word(folder->name, PATH_WORDS);
    if (folder->has_overlay_folder || folder->is_named_as_art || word < 0 ||
        (pack->guesses == GUESSES_FIRST && word == name_find_word("fence", PATH_WORDS)))
        return;
    // Maps speak of a road, and folders of roads.
    char *singular =
        xstrndup(folder->name, strlen(folder->name) - text_ends_with(folder->name, "s"));
    bool usable = name_find_word(singular, PATH_WORDS) >= 0 && !strpbrk(singular, " _-") &&
                  !pack_find_folder(pack, singular);
    folder->path_name = xstrdup(usable ? singular : folder->name);
    free(singular);
}

static void mark_art(const Pack *pack, const json_t *name)
{
    Folder *folder = json_is_string(name) ? pack_find_folder(pack, json_string_value(name)) : NULL;
    if (folder)
        folder->is_named_as_art = true;
}

bool pack_choose_paths(Pack *pack)
{
    const json_t *pairs = pack_setting(pack, "pairs");
    mark_art(pack, pack_setting(pack, "coast"));
    for (size_t i = 0; i < json_array_size(pairs); i++)
        mark_art(pack, json_object_get(json_array_get(pairs, i), "art"));
    const json_t *given = pack_setting(pack, "paths");
    for (int32_t i = 0; !given && i < pack->keys.count; i++)
        guess_path(pack, &pack->folders[i]);
    for (size_t i = 0; i < json_array_size(given); i++) {
        Folder *folder;
        if (!pack_need_folder(pack, "paths", json_string_value(json_array_get(given, i)), &folder))
            return false;
        if (folder && !folder->path_name) {
            folder->path_name = xstrdup(folder->name);
            folder->path_rank = (int32_t)i + 1;
        }
    }
    return true;
}

bool pack_rank_folders(Pack *pack)
{
    const json_t *given = pack_setting(pack, "priority");
    for (size_t i = 0; i < json_array_size(given); i++) {
        const char *word = json_string_value(json_array_get(given, i));
        Folder *folder;
        if (!pack_need_folder(pack, "priority", word, &folder))
            return false;
        if (folder && folder->rank)
            return failure(pack->problem, PROBLEM_INVALID, "priority: \"%s\" is listed twice",
                           word);
        if (folder)
            folder->rank = (int32_t)i + 1;
    }
    return true;
}

// A folder, and what it is sorted by before its name.
typedef struct {
    const Folder *folder;
    int keys[3];
} Ranked;

static int compare_ranked(const void *a, const void *b)
{
    const Ranked *first = a, *second = b;
    for (size_t i = 0; i < COUNT_OF(first->keys); i++)
        if (first->keys[i] != second->keys[i])
            return first->keys[i] - second->keys[i];
    return strcasecmp(first->folder->name, second->folder->name);
}

// Terrains with no overlays go lowest, where they leave no seam undrawn.
static Ranked rank_terrain(const Folder *folder)
{
    int usual = name_find_word(folder->name, USUAL_ORDER);
    return (Ranked){folder,
                    {folder->rank, folder->counts[ROLE_OVERLAY] > 0,
                     usual >= 0 ? usual : name_find_word("other", USUAL_ORDER)}};
}

static void order_paths(Pack *pack, Ranked *ranked)
{
    size_t count = 0;
    for (int32_t i = 0; i < pack->keys.count; i++) {
        const Folder *folder = &pack->folders[i];
        if (folder->counts[ROLE_PATH])
            ranked[count++] =
                (Ranked){folder, {folder->path_rank, name_find_word(folder->name, PATH_WORDS)}};
    }
    qsort(ranked, count, sizeof *ranked, compare_ranked);
    for (size_t i = 0; i < count; i++) {
        const Folder *folder = ranked[i].folder;
        APPEND(pack->paths, pack->path_count, folder->path_name);
        if (!pack_setting(pack, "paths"))
            warnings_add(pack->tileset->warnings,
                         "guessed that %s/ is the path \"%s\"; set paths to say otherwise",
                         folder->name, folder->path_name);
    }
}

void pack_order_terrains(Pack *pack)
{
    json_t *warnings = pack->tileset->warnings;
    Ranked *ranked = xcalloc((size_t)pack->keys.count, sizeof *ranked);
    size_t count = 0;
    for (int32_t i = 0; i < pack->keys.count; i++) {
        const Folder *folder = &pack->folders[i];
        if (folder_is_terrain(folder))
            ranked[count++] = rank_terrain(folder);
    }
    qsort(ranked, count, sizeof *ranked, compare_ranked);
    Buffer order = {0};
    for (size_t i = 0; i < count; i++) {
        const Folder *folder = ranked[i].folder;
        APPEND(pack->terrains, pack->terrain_count, folder->name);
        buffer_printf(&order, "%s%s", i ? "," : "", folder->name);
        if (!folder->counts[ROLE_BASE])
            warnings_add(warnings,
                         "%s has overlays but no full tile, so its own cells stay blank; if it is "
                         "a coast, set coast and water",
                         folder->name);
    }
    if (count > 1 && !ranked[0].folder->rank)
        warnings_add(warnings, "guessed the order%s, from low to high: priority=%s",
                     ranked[count - 1].folder->rank ? " of the terrains left out of priority" : "",
                     buffer_text(&order));
    buffer_free(&order);
    order_paths(pack, ranked);
    free(ranked);
}
