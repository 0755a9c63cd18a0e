// Finds the textures of Selene's tiles.
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "art/tileset/selene/selene.h"
#include "art/upload/intake.h"
#include "core/json.h"
#include "core/memory.h"

enum { MAX_OFFSET = 4096 };

// Faults of one kind are many or none, so only the first few are named.
enum { FAULTS_NAMED = 5 };

typedef struct {
    const Loading *loading;
    json_t *warnings;
    size_t faults;
} Dressing;

static json_t *fault_list(Dressing *dressing)
{
    return dressing->faults++ < FAULTS_NAMED ? dressing->warnings : NULL;
}

// The last bundle that has the file wins.
static const UploadFile *find_texture(const Loading *loading, const char *written)
{
    const Bundles *bundles = &loading->bundles;
    char *relative = intake_clean_path(written);
    const UploadFile *file = NULL;
    for (int32_t i = bundles->roots.count - 1; !file && i >= 0; i--) {
        char *path = xasprintf("%s%s", bundles->roots.items[bundles->order[i]], relative);
        file = upload_find_in_any_form(&loading->tileset->files, path);
        free(path);
    }
    free(relative);
    return file;
}

// A new list of the paths that a picture of a map can show, or NULL with a problem.
static json_t *texture_paths(const json_t *visual, Problem *problem)
{
    const char *type = json_string_value(json_object_get(visual, "type")), *path;
    bool is_animated = strcasecmp(type, "animated") == 0;
    json_t *paths;
    if (strcasecmp(type, "simple") == 0)
        return json_get_text(visual, "texture", JSON_REQUIRED, &path, problem)
                   ? json_pack("[s]", path)
                   : NULL;
    if (!is_animated && strcasecmp(type, "variants") != 0)
        return json_array();
    if (!json_get_array(visual, "textures", JSON_REQUIRED, &paths, problem))
        return NULL;
    bool ok = json_array_size(paths) > 0 &&
              (is_animated || json_array_size(paths) <= SELENE_MAX_VARIANTS);
    for (size_t i = 0; ok && i < (is_animated ? 1 : json_array_size(paths)); i++)
        ok = json_is_string(json_array_get(paths, i));
    if (ok)
        return is_animated ? json_pack("[O]", json_array_get(paths, 0)) : json_incref(paths);
    problem_set(problem, PROBLEM_INVALID, "\"textures\" must list from 1 to %d paths",
                SELENE_MAX_VARIANTS);
    return NULL;
}

static bool read_placement(const json_t *json, Visual *visual, Problem *problem)
{
    return json_get_real(json, "offsetX", -MAX_OFFSET, MAX_OFFSET, &visual->offset_x, problem) &&
           json_get_real(json, "offsetY", -MAX_OFFSET, MAX_OFFSET, &visual->offset_y, problem) &&
           json_get_flag(json, "flipX", &visual->flip_x, problem) &&
           json_get_flag(json, "flipY", &visual->flip_y, problem);
}

static bool dress(Dressing *dressing, Tile *tile, const char *identifier, const Definition *visual)
{
    const Loading *loading = dressing->loading;
    json_t *paths = texture_paths(visual->json, loading->problem);
    size_t count = json_array_size(paths);
    if (!paths || (count && !read_placement(visual->json, &tile->visual, loading->problem))) {
        json_decref(paths);
        return selene_blame(visual, identifier, -1, loading->problem);
    }
    if (!count)
        warnings_add(fault_list(dressing), "the visual %s is of a type that is not drawn",
                     identifier);
    tile->visual.textures = xcalloc(count + 1, sizeof(UploadFile *));
    tile->facts.picture_count = (int)count;
    for (size_t i = 0; i < count && tile->facts.picture_count; i++) {
        const char *path = json_string_value(json_array_get(paths, i));
        tile->visual.textures[i] = find_texture(loading, path);
        if (tile->visual.textures[i])
            continue;
        warnings_add(fault_list(dressing),
                     "the visual %s names the texture %s, which no bundle has", identifier, path);
        tile->facts.picture_count = 0;
    }
    json_decref(paths);
    return limits_reserve(loading->limits, count * sizeof(UploadFile *), "the visuals",
                          loading->problem);
}

// With no tiles registry, a tile's visual is the one of its own name.
static bool attach(Dressing *dressing, Tile *tile)
{
    const Registry *tiles = &dressing->loading->registries[REGISTRY_TILES];
    const Registry *visuals = &dressing->loading->registries[REGISTRY_VISUALS];
    int32_t index = names_find(&tiles->identifiers, tile->facts.name);
    char *identifier = selene_qualify(
        index < 0 ? tile->facts.name
                  : json_string_value(json_object_get(tiles->definitions[index].json, "visual")));
    int32_t visual = names_find(&visuals->identifiers, identifier);
    if (visual < 0)
        warnings_add(fault_list(dressing), "the tile %s names the visual %s, which is not defined",
                     tile->facts.name, identifier);
    bool ok = visual < 0 || dress(dressing, tile, identifier, &visuals->definitions[visual]);
    free(identifier);
    return ok;
}

// Selene has no hexes, so theirs is the size of the first texture of a terrain.
static bool measure_hex(const Loading *loading, Atlas *atlas)
{
    Box box = {0, 0, DIAMOND_WIDTH, DIAMOND_WIDTH};
    for (int32_t i = 0; i < atlas->tile_names.count; i++) {
        const Tile *tile = &atlas->tiles[i];
        if (tile->facts.role != ROLE_BASE || !tile->facts.picture_count)
            continue;
        Image image;
        const UploadFile *texture = tile->visual.textures[0];
        if (!image_read_png(texture->bytes, loading->limits, &image, loading->problem))
            return failure_within(loading->problem, "%s", texture->path);
        box = (Box){0, 0, image.width, image.height};
        image_free(&image);
        break;
    }
    atlas->outline = outline_in_box(atlas->shape, box);
    atlas->cell = cell_size_of(&atlas->outline);
    return true;
}

bool selene_attach_visuals(const Loading *loading, Atlas *atlas, json_t *warnings)
{
    Dressing dressing = {loading, warnings, 0};
    for (int32_t i = 0; loading->registries[REGISTRY_VISUALS].exists && i < atlas->tile_names.count;
         i++)
        if (!attach(&dressing, &atlas->tiles[i]))
            return false;
    if (dressing.faults > FAULTS_NAMED)
        warnings_add(warnings, "%zu more tiles have no visual or texture to draw",
                     dressing.faults - FAULTS_NAMED);
    if (atlas->shape != SHAPE_SQUARE)
        return measure_hex(loading, atlas);
    return selene_measure_diamond(loading, &atlas->cell, warnings);
}
