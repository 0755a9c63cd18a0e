// Exports a tileset for Tiled: its images, and a .tsx that carries their terrains and masks.
#include <stdlib.h>

#include "art/export/palette.h"
#include "art/export/tiled.h"
#include "art/export/xml_write.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/text.h"

// Keeps the sprite's size and place, and lets its pixels go.
static bool add_image(const Atlas *atlas, ScenePiece *piece, const Limits *limits, Upload *files,
                      Problem *problem)
{
    if (!atlas_sprite(atlas, piece->tile, piece->picture, limits, &piece->sprite, problem))
        return false;
    Image *image = &piece->sprite.image;
    if (!image->pixels)
        return true;
    Buffer png = {0};
    image_write_png(image, &png);
    free(image->pixels);
    image->pixels = NULL;
    char *path = palette_image_path(atlas, piece);
    bool ok = limits_reserve(limits, 2 * png.size, "the Tiled tileset", problem);
    if (ok)
        upload_put(files, path, buffer_bytes(&png));
    free(path);
    buffer_free(&png);
    return ok;
}

static void add_tilesets(const Atlas *atlas, const char *name, const ScenePiece *pieces,
                         size_t count, Upload *files)
{
    uint32_t *gids = xcalloc(count, sizeof *gids);
    json_t *tilesets = palette_build(atlas, name, pieces, count, gids);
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

bool tiled_export_tileset(const Atlas *atlas, const char *name, const Limits *limits, Buffer *out,
                          Problem *problem)
{
    Upload files = {0};
    ScenePiece *pieces = NULL;
    size_t count = 0;
    bool ok = true;
    for (int tile = 1; ok && tile <= rules_tile_count(atlas_rules(atlas)); tile++) {
        int pictures = atlas_tile(atlas, (TileId)tile).picture_count;
        for (int picture = 0; ok && picture < max_int(pictures, 1); picture++) {
            APPEND(pieces, count, (ScenePiece){.tile = (TileId)tile, .picture = picture});
            ok = !pictures || add_image(atlas, &pieces[count - 1], limits, &files, problem);
        }
    }
    if (ok) {
        char *title = xstrdup(*upload_base_name(name) ? upload_base_name(name) : "tileset");
        text_make_printable(title);
        add_tilesets(atlas, title, pieces, count, &files);
        free(title);
    }
    ok = ok && upload_write_archive(&files, ARCHIVE_AS_ZIP, out, problem);
    upload_free(&files);
    free(pieces);
    return ok;
}
