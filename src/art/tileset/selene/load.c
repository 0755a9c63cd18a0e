// Makes atlases of Selene's registries.
#include <stdlib.h>
#include <string.h>

#include "art/tileset/pack/pack.h"
#include "art/tileset/selene/selene.h"
#include "core/memory.h"
#include "core/registry.h"

// The identifiers of the tiles that exist, or NULL if no bundle says.
static const Names *present_tiles(const Loading *loading)
{
    const Registry *tiles = &loading->registries[REGISTRY_TILES];
    return tiles->exists ? &tiles->identifiers : NULL;
}

// A tile that several patterns name is described by the first.
static bool list_overlays(const Loading *loading, Atlas *atlas, const char *terrain,
                          RegistryEntry *entry)
{
    const Names *present = present_tiles(loading);
    for (size_t i = 0; i < entry->pattern_count; i++) {
        RegistryPattern *pattern = &entry->patterns[i];
        char *identifier = selene_qualify(pattern->tile);
        free(pattern->tile);
        pattern->tile = identifier;
        if (present && names_find(present, identifier) < 0)
            continue;
        Tile *tile = atlas_add_tile(atlas, identifier, loading->problem);
        if (!tile)
            return false;
        if (!tile->facts.terrain)
            tile->facts = (TileFacts){tile->facts.name, terrain, ROLE_OVERLAY, pattern->mask,
                                      .sheet = NO_SHEET};
    }
    return true;
}

static bool add_terrain(const Loading *loading, Atlas *atlas, int32_t index, json_t *warnings)
{
    const Registry *transitions = &loading->registries[REGISTRY_TRANSITIONS];
    const Names *present = present_tiles(loading);
    Family family = {.name = atlas_keep_text(atlas, transitions->identifiers.items[index])};
    RegistryEntry entry = {0};
    bool ok = limits_reserve(loading->limits, FAMILY_BYTES, "the rules", loading->problem) &&
              registry_entry_read(transitions->definitions[index].json, atlas->shape, &entry,
                                  loading->problem) &&
              list_overlays(loading, atlas, family.name, &entry) &&
              registry_entry_add(atlas->rules, family.name, &entry, present, &family.set, warnings,
                                 loading->problem);
    family.priority = entry.priority;
    registry_entry_free(&entry);
    if (!ok)
        return selene_blame(&transitions->definitions[index], family.name, -1, loading->problem);
    if (present && names_find(present, family.name) < 0)
        warnings_add(warnings, "%s has transitions, but is not in the tiles registry", family.name);
    APPEND(atlas->families, atlas->family_count, family);
    return true;
}

// Any tile may lie in a map, and is then drawn as itself.
static bool add_ground(const Loading *loading, Atlas *atlas)
{
    const Names *present = present_tiles(loading);
    const Names *terrains = &loading->registries[REGISTRY_TRANSITIONS].identifiers;
    const Names *names = present ? present : terrains;
    for (int32_t i = 0; i < names->count; i++) {
        Tile *tile = atlas_add_tile(atlas, names->items[i], loading->problem);
        if (!tile)
            return false;
        if (names_find(terrains, names->items[i]) < 0)
            rules_add_plain_name(atlas->rules, names->items[i]);
        if (!tile->facts.terrain)
            tile->facts.terrain = tile->facts.name;
    }
    if (!present)
        rules_allow_unknown(atlas->rules);
    return true;
}

static int compare_families(const void *a, const void *b)
{
    const Family *first = a, *second = b;
    if (first->priority != second->priority)
        return first->priority < second->priority ? -1 : 1;
    return strcmp(first->name, second->name);
}

static bool add_atlas(const Loading *loading, Shape shape)
{
    Tileset *tileset = loading->tileset;
    json_t *warnings = tileset->atlas_count == 0 ? tileset->warnings : NULL;
    Atlas *atlas = tileset_add_atlas(tileset, shape, RULES_REGISTRY);
    for (int32_t i = 0; i < loading->registries[REGISTRY_TRANSITIONS].identifiers.count; i++)
        if (!add_terrain(loading, atlas, i, warnings))
            return false;
    if (!add_ground(loading, atlas) || !selene_attach_visuals(loading, atlas, warnings))
        return false;
    if (atlas->family_count)
        qsort(atlas->families, atlas->family_count, sizeof(Family), compare_families);
    else
        warnings_add(warnings, "no transitions are defined, so no overlay will ever be placed");
    rules_compile(atlas->rules);
    return true;
}

static void loading_free(Loading *loading)
{
    for (Registry *registry = loading->registries; registry < loading->registries + REGISTRY_COUNT;
         registry++) {
        for (int32_t i = 0; i < registry->identifiers.count; i++)
            json_decref(registry->definitions[i].json);
        free(registry->definitions);
        names_free(&registry->identifiers);
    }
    names_free(&loading->bundles.roots);
    free(loading->bundles.order);
    free(loading->bundles.files);
}

bool selene_load(Tileset *tileset, const TilesetOptions *options, const Limits *limits,
                 Problem *problem)
{
    static const Shape shapes[SHAPE_COUNT] = {SHAPE_SQUARE, SHAPE_HEX_FLAT, SHAPE_HEX_POINTY};
    Loading loading = {.tileset = tileset, .limits = limits, .problem = problem};
    if (pack_option_given(options))
        return failure(
            problem, PROBLEM_INVALID,
            "%s: only a pack of PNGs takes this option, and the upload is Selene's rules",
            pack_option_given(options));
    bool ok = selene_house_loose_files(&loading, options->namespace_name) &&
              selene_find_bundles(&loading) && selene_read_registries(&loading);
    for (size_t i = 0; ok && i < SHAPE_COUNT; i++)
        if (loading.shapes & 1U << shapes[i])
            ok = add_atlas(&loading, shapes[i]);
    loading_free(&loading);
    return ok;
}
