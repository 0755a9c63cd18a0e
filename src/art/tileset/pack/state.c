// What the steps of loading a pack share: its settings, its folders, and what it leaves out.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "art/tileset/pack/folders.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/text.h"

json_t *pack_setting(const Pack *pack, const char *key)
{
    return json_object_get(pack->tileset->pack_json, key);
}

void pack_ignore(const Pack *pack, const char *name, const char *format, ...)
{
    char reason[PROBLEM_DETAIL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    warnings_add(pack->tileset->warnings, "ignored %s: %s", name, reason);
    json_array_append_new(pack->tileset->ignored, json_pack("{so so}", "name", json_text(name),
                                                            "reason", json_text(reason)));
}

int32_t pack_add_folder(Pack *pack, const Place *place)
{
    char *key = text_fold_name(place->name);
    int32_t known = pack->keys.count, index = names_add(&pack->keys, key);
    free(key);
    if (index == known)
        APPEND(pack->folders, known, (Folder){0});
    Folder *folder = &pack->folders[index];
    if (!folder->name || (!place->holds_overlays && !folder->has_base_folder)) {
        free(folder->name);
        folder->name = xstrdup(place->name);
    }
    folder->has_overlay_folder |= place->holds_overlays;
    folder->has_base_folder |= !place->holds_overlays;
    return index;
}

Folder *pack_find_folder(const Pack *pack, const char *word)
{
    char *whole = text_fold_name(word);
    int32_t exact = strchr(word, '/') ? names_find(&pack->keys, whole) : -1;
    free(whole);
    if (exact >= 0)
        return &pack->folders[exact];
    char *path = xasprintf("%s%s", word, text_ends_with(word, "/") ? "" : "/");
    Place place = place_of(path);
    char *key = text_fold_name(place.name ? place.name : word);
    int32_t index = names_find(&pack->keys, key);
    free(key);
    free(place.name);
    free(path);
    return index < 0 ? NULL : &pack->folders[index];
}

bool pack_need_folder(const Pack *pack, const char *key, const char *word, Folder **folder)
{
    *folder = pack_find_folder(pack, word);
    if (*folder)
        return true;
    if (json_is_true(json_object_get(pack->inherited, key))) {
        warnings_add(pack->tileset->warnings, "%s: ignored \"%s\", which the pack no longer has",
                     key, word);
        return true;
    }
    return failure(pack->problem, PROBLEM_INVALID,
                   "%s: the pack has no folder \"%s\"; the nearest is \"%s\"", key, word,
                   names_nearest(&pack->keys, word));
}

bool folder_is_terrain(const Folder *folder)
{
    return folder->counts[ROLE_BASE] > 0 ||
           (folder->counts[ROLE_OVERLAY] > 0 && (!folder->is_art || folder->is_paired));
}
