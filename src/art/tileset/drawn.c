// The rules of a pack whose masks are known, whether a program drew it or the scanner read it.
#include <stdlib.h>
#include <string.h>

#include "art/tileset/model.h"
#include "core/memory.h"

// A coast lies over whatever else spreads onto its cell.
enum { COAST_PRIORITY = INT32_MAX };

typedef struct {
    const DrawnPack *pack;
    Atlas *atlas;
    Names keys; // numbered as the families; a path's starts with '/', which no folder's can
    Problem *problem;
} Assembly;

static bool is_everyone(const char *onto)
{
    return strcmp(onto, "*") == 0;
}

static Family *find_family(const Assembly *assembly, const char *name, bool is_path)
{
    char *key = is_path ? xasprintf("/%s", name) : NULL;
    int32_t index = names_find(&assembly->keys, key ? key : name);
    free(key);
    return index < 0 ? NULL : &assembly->atlas->families[index];
}

// The family of that name, added as `family` says if it is new. Valid until the next addition.
static Family *add_family(Assembly *assembly, Family family)
{
    Atlas *atlas = assembly->atlas;
    Family *known = find_family(assembly, family.name, family.role == ROLE_PATH);
    if (known)
        return known;
    family.name = atlas_keep_text(atlas, family.name);
    family.owner = family.owner ? atlas_keep_text(atlas, family.owner) : family.name;
    family.set = rules_add_set(atlas->rules, family.owner, family.priority, assembly->problem);
    if (!family.set)
        return NULL;
    if (family.role == ROLE_PATH)
        rules_add_path(atlas->rules, family.set);
    char *key = xasprintf("%s%s", family.role == ROLE_PATH ? "/" : "", family.name);
    names_add(&assembly->keys, key);
    free(key);
    APPEND(atlas->families, atlas->family_count, family);
    return &atlas->families[atlas->family_count - 1];
}

// A terrain spreads even with no overlays, so that the seams it lacks are reported.
static bool add_terrains(Assembly *assembly)
{
    Rules *rules = assembly->atlas->rules;
    for (int32_t priority = 0; (size_t)priority < assembly->pack->terrain_count; priority++) {
        const char *name = assembly->pack->terrains[priority];
        TerrainId terrain = rules_add_terrain(rules, name, priority, assembly->problem);
        Family wanted = {.name = name, .role = ROLE_BASE, .priority = priority, .terrain = terrain};
        const Family *family = terrain ? add_family(assembly, wanted) : NULL;
        if (!family)
            return false;
        rules_spread(rules, terrain, family->set);
    }
    return true;
}

static bool add_path(Assembly *assembly, const char *name, Family **family)
{
    int32_t priority = (int32_t)assembly->atlas->family_count;
    *family = add_family(assembly, (Family){.name = name, .role = ROLE_PATH, .priority = priority});
    return *family != NULL;
}

static bool find_terrain(const Assembly *assembly, const char *name, Family *terrain)
{
    const Family *family = find_family(assembly, name, false);
    if (!family || !family->terrain)
        return failure(assembly->problem, PROBLEM_INVALID, "there is no terrain \"%s\"", name);
    *terrain = *family;
    return true;
}

static bool same_folder(const DrawnPair *a, const DrawnPair *b)
{
    return a->folder && b->folder && strcmp(a->folder, b->folder) == 0;
}

// Art that one terrain alone lays counts as that terrain's.
static Family pair_family(const DrawnPack *pack, const DrawnPair *pair, const Family *from)
{
    Family family = {pair->folder, from->name, ROLE_OVERLAY, from->priority, 0, 0};
    for (size_t i = 0; i < pack->pair_count; i++) {
        const DrawnPair *other = &pack->pairs[i];
        if (!same_folder(pair, other))
            continue;
        if (is_everyone(other->onto))
            family.priority = COAST_PRIORITY;
        if (is_everyone(other->onto) || strcmp(other->from, pair->from) != 0)
            family.owner = NULL;
    }
    return family;
}

static void pair_with_everyone(const Assembly *assembly, const DrawnPair *pair, TerrainId from,
                               SetId set)
{
    const DrawnPack *pack = assembly->pack;
    const Family *families = assembly->atlas->families;
    bool *lays_it = xcalloc(assembly->atlas->family_count, sizeof *lays_it);
    for (size_t i = 0; i < pack->pair_count; i++) {
        int32_t index = same_folder(pair, &pack->pairs[i]) && is_everyone(pack->pairs[i].onto)
                            ? names_find(&assembly->keys, pack->pairs[i].from)
                            : -1;
        if (index >= 0)
            lays_it[index] = true;
    }
    for (size_t i = 0; i < pack->terrain_count; i++)
        if (!lays_it[i] && families[i].terrain != from)
            rules_pair(assembly->atlas->rules, from, families[i].terrain, set);
    free(lays_it);
}

static bool add_pair(Assembly *assembly, const DrawnPair *pair)
{
    Family from, onto;
    if (!find_terrain(assembly, pair->from, &from))
        return false;
    SetId set = 0;
    if (pair->folder) {
        const Family *art = find_family(assembly, pair->folder, false);
        if (!art && !(art = add_family(assembly, pair_family(assembly->pack, pair, &from))))
            return false;
        set = art->set;
    }
    if (is_everyone(pair->onto))
        pair_with_everyone(assembly, pair, from.terrain, set);
    else if (find_terrain(assembly, pair->onto, &onto))
        rules_pair(assembly->atlas->rules, from.terrain, onto.terrain, set);
    else
        return false;
    return true;
}

static bool add_tile(Assembly *assembly, const DrawnTile *drawn)
{
    Atlas *atlas = assembly->atlas;
    Family *family;
    if (drawn->role == ROLE_PATH)
        add_path(assembly, drawn->folder, &family);
    else
        family = add_family(assembly, (Family){.name = drawn->folder, .role = ROLE_OVERLAY});
    Tile *tile = family ? atlas_add_tile(atlas, drawn->name, assembly->problem) : NULL;
    if (!tile)
        return false;
    TileId id = (TileId)(tile - atlas->tiles + 1);
    tile->facts = (TileFacts){tile->facts.name, family->owner,      drawn->role,
                              drawn->mask,      .picture_count = 1, .sheet = NO_SHEET};
    tile->drawn = *drawn;
    tile->drawn.name = tile->facts.name;
    tile->drawn.folder = family->name;
    tile->facts.weight = drawn->weight ? drawn->weight : 1;
    if (drawn->role != ROLE_BASE) {
        tile->facts.set = family->set;
        rules_add_to_set(atlas->rules, family->set, drawn->mask, id, tile->facts.weight);
    } else if (family->terrain) {
        rules_add_base(atlas->rules, family->terrain, id, tile->facts.weight);
    }
    return true;
}

Atlas *tileset_assemble(Tileset *tileset, const DrawnPack *pack, Problem *problem)
{
    Atlas *atlas = tileset_add_atlas(tileset, pack->shape, RULES_PACK);
    atlas->cell = pack->cell;
    Assembly assembly = {.pack = pack, .atlas = atlas, .problem = problem};
    bool ok = add_terrains(&assembly);
    for (size_t i = 0; ok && i < pack->pair_count; i++)
        ok = add_pair(&assembly, &pack->pairs[i]);
    Family *path;
    for (size_t i = 0; ok && i < pack->path_count; i++)
        ok = add_path(&assembly, pack->paths[i], &path);
    for (size_t i = 0; ok && i < pack->tile_count; i++)
        ok = add_tile(&assembly, &pack->tiles[i]);
    names_free(&assembly.keys);
    if (ok)
        rules_compile(atlas->rules);
    return ok ? atlas : NULL;
}

Tileset *tileset_from_drawn(const DrawnPack *packs, size_t count, Problem *problem)
{
    Tileset *tileset = tileset_new(KIND_DRAWN);
    for (const DrawnPack *pack = packs; pack < packs + count; pack++) {
        Atlas *atlas = tileset_assemble(tileset, pack, problem);
        if (!atlas) {
            tileset_free(tileset);
            return NULL;
        }
        atlas->paint = pack->paint;
        atlas->margins = (Margins){pack->left, pack->top, pack->left, 0};
        atlas->outline = outline_in_box(
            pack->shape, (Box){pack->left, pack->top, pack->cell.width, pack->cell.height});
    }
    return tileset;
}
