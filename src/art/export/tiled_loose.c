// A tileset for Tiled as a collection of images, each with its terrain and mask.
#include "art/export/tiled_loose.h"

#include <stdlib.h>

#include "art/export/palette.h"
#include "art/export/writers.h"
#include "art/export/xml_write.h"
#include "core/memory.h"
#include "core/number.h"

bool tiled_add_loose_image(const Atlas *atlas, const ScenePiece *piece, const Limits *limits,
                           Upload *files, Problem *problem)
{
    char *path = palette_image_path(atlas, piece);
    bool ok = !piece->sprite.image.pixels ||
              export_add_image(path, &piece->sprite.image, (Bytes){0}, limits, files, problem);
    free(path);
    return ok;
}

// Keeps the sprite's size and place, and lets its pixels go.
static bool load_and_add_image(const Atlas *atlas, ScenePiece *piece, const Limits *limits,
                               Upload *files, Problem *problem)
{
    if (!atlas_sprite(atlas, piece->tile, piece->picture, limits, &piece->sprite, problem))
        return false;
    bool ok = tiled_add_loose_image(atlas, piece, limits, files, problem);
    limits_release(limits, image_bytes(&piece->sprite.image));
    free(piece->sprite.image.pixels);
    piece->sprite.image.pixels = NULL;
    return ok;
}

static void add_tilesets(const Atlas *atlas, const char *name, const ScenePiece *pieces,
                         size_t count, Upload *files)
{
    uint32_t *gids = xcalloc(count, sizeof *gids);
    json_t *tilesets =
        palette_build(atlas, palette_cell_size(atlas_cell_size(atlas)), name, pieces, count, gids);
    for (size_t i = 0; i < json_array_size(tilesets); i++) {
        json_t *tileset = json_array_get(tilesets, i);
        json_object_del(tileset, "firstgid");
        json_object_set_new(tileset, "version", json_string("1.8"));
        Buffer text = {0};
        buffer_append_text(&text, XML_DECLARATION);
        xml_write_element(&text, "tileset", tileset, 0);
        char *path = xasprintf("%s.tsx", json_string_value(json_object_get(tileset, "name")));
        upload_put(files, path, buffer_bytes(&text));
        free(path);
        buffer_free(&text);
    }
    json_decref(tilesets);
    free(gids);
}

bool tiled_add_loose_tileset(const Atlas *atlas, const char *name, const Limits *limits,
                             Upload *files, Problem *problem)
{
    ScenePiece *pieces = NULL;
    size_t count = 0;
    bool ok = true;
    for (int tile = 1; ok && tile <= rules_tile_count(atlas_rules(atlas)); tile++) {
        int pictures = atlas_tile(atlas, (TileId)tile).picture_count;
        for (int picture = 0; ok && picture < max_int(pictures, 1); picture++) {
            APPEND(pieces, count, (ScenePiece){.tile = (TileId)tile, .picture = picture});
            ok = !pictures || load_and_add_image(atlas, &pieces[count - 1], limits, files, problem);
        }
    }
    if (ok)
        add_tilesets(atlas, name, pieces, count, files);
    free(pieces);
    return ok;
}
