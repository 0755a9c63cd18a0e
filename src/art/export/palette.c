// Pieces of art as Tiled tilesets.
#include "art/export/palette.h"

#include <stdlib.h>
#include <string.h>

#include "core/json.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/text.h"

CellSize palette_cell_size(CellSize cell)
{
    enum { WITHOUT_ART = 32 };
    if (cell.width < 2 || cell.height < 2)
        return (CellSize){WITHOUT_ART, WITHOUT_ART, WITHOUT_ART / 2, .projection = PROJECTION_FLAT};
    if (cell.projection != PROJECTION_FLAT) {
        cell.width += cell.width % 2;
        cell.height += cell.height % 2;
    }
    return cell;
}

char *palette_image_path(const Atlas *atlas, const ScenePiece *piece)
{
    const char *name = atlas_tile(atlas, piece->tile).name;
    if (text_ends_with(name, ".png") && !strpbrk(name, ":\\") && !strstr(name, "../") &&
        *name != '/' && piece->picture == 0 && !piece->cleared)
        return xstrdup(name);
    // The numbers keep apart names that differ only in what a file's name cannot hold.
    char *path =
        xasprintf("made/%.120s-%d-%d.png", name, piece->tile, piece->picture + piece->cleared);
    for (char *at = strchr(path, '/') + 1; *at; at++)
        if (*at <= ' ' || *at > '~' || strchr("/\\:*?\"<>|#", *at))
            *at = '_';
    return path;
}

static json_t *property(const char *name, json_t *value)
{
    return json_pack("{ss ss so}", "name", name, "type", json_is_integer(value) ? "int" : "string",
                     "value", value);
}

static json_t *edges_text(Shape shape, Mask mask)
{
    Buffer text = {0};
    for (int edge = 0; edge < shape_edge_count(shape); edge++)
        if (mask >> edge & 1)
            buffer_printf(&text, "%s%s", text.size ? " " : "", shape_edge_name(shape, edge));
    json_t *edges = json_string(buffer_text(&text));
    buffer_free(&text);
    return edges;
}

static json_t *describe_tile(const Atlas *atlas, TileFacts facts, size_t id)
{
    return json_pack("{sI so s[oooo]}", "id", (json_int_t)id, "type",
                     json_text(facts.terrain ? facts.terrain : facts.name), "properties",
                     property("edges", edges_text(rules_shape(atlas_rules(atlas)), facts.mask)),
                     property("mask", json_integer(facts.mask)),
                     property("name", json_text(facts.name)),
                     property("role", json_string(layer_role_names[facts.role])));
}

static json_t *describe_piece(const Atlas *atlas, const ScenePiece *piece, size_t id)
{
    json_t *tile = describe_tile(atlas, atlas_tile(atlas, piece->tile), id);
    const Image *image = &piece->sprite.image;
    if (image->width) {
        char *path = palette_image_path(atlas, piece);
        json_object_update_new(tile, json_pack("{so si si}", "image", json_text(path), "imagewidth",
                                               image->width, "imageheight", image->height));
        free(path);
    }
    return tile;
}

static void mark_frames(const TaggedTile *tiles, size_t count, bool *is_tagged)
{
    for (size_t i = 0; i < count; i++)
        is_tagged[tiles[i].frame] = true;
}

// A map is read back by its wangsets. A corner tile that is in none stands for its terrain where it
// has the top left corner.
static json_t *describe_packed(const Packing *packing, TileId tile, bool is_tagged)
{
    enum { NORTH_WEST = 1 << 7 };
    TileFacts facts = atlas_tile(packing->atlas, tile);
    if (tileset_tags(packing->tileset))
        facts.role = is_tagged || facts.mask & NORTH_WEST ? ROLE_BASE : ROLE_OVERLAY;
    return describe_tile(packing->atlas, facts, (size_t)packing->frames[tile]);
}

json_t *palette_notes(const Packing *packing, const SheetTags *tags, const ScenePiece *pieces,
                      size_t count, const Limits *limits, Problem *problem)
{
    if (!pieces)
        count = (size_t)rules_tile_count(atlas_rules(packing->atlas));
    if (!limits_reserve(limits, count * PALETTE_PIECE_BYTES, "the Tiled tileset", problem))
        return NULL;
    int32_t frames = tags->columns * tags->rows;
    bool *is_tagged = xcalloc((size_t)frames, sizeof *is_tagged);
    for (size_t i = 0; i < tags->set_count; i++)
        mark_frames(tags->sets[i].tiles, tags->sets[i].tile_count, is_tagged);
    for (size_t i = 0; i < tags->terrain_count; i++)
        mark_frames(tags->terrains[i].full, tags->terrains[i].full_count, is_tagged);
    json_t *notes = json_array();
    for (size_t i = 0; i < count; i++) {
        TileId tile = pieces ? pieces[i].tile : (TileId)(i + 1);
        if (packing->frames[tile] < frames)
            json_array_append_new(notes,
                                  describe_packed(packing, tile, is_tagged[packing->frames[tile]]));
    }
    free(is_tagged);
    return notes;
}

static void raise_to(json_t *tileset, const char *key, int32_t least)
{
    json_t *value = json_object_get(tileset, key);
    json_integer_set(value, max_int((int)json_integer_value(value), least));
}

// Tiled puts an image's bottom left corner on its cell's, and then moves it by the offset.
static json_t *tileset_for(json_t *by_offset, const char *name, const Sprite *sprite, CellSize cell)
{
    int x = sprite->x, y = sprite->y + sprite->image.height - cell.height;
    if (!sprite->image.width)
        x = y = 0;
    char key[32];
    snprintf(key, sizeof key, "%d,%d", x, y);
    if (!json_object_get(by_offset, key)) {
        size_t number = json_object_size(by_offset) + 1;
        json_t *title = number > 1 ? json_sprintf("%s-%zu", name, number) : json_string(name);
        json_object_set_new(by_offset, key,
                            json_pack("{si so si si si si si si s{sisi} s[]}", "firstgid", 1,
                                      "name", title, "tilewidth", 1, "tileheight", 1, "tilecount",
                                      0, "columns", 0, "margin", 0, "spacing", 0, "tileoffset", "x",
                                      x, "y", y, "tiles"));
    }
    json_t *tileset = json_object_get(by_offset, key);
    raise_to(tileset, "tilewidth", sprite->image.width ? sprite->image.width : cell.width);
    raise_to(tileset, "tileheight", sprite->image.width ? sprite->image.height : cell.height);
    return tileset;
}

json_t *palette_build(const Atlas *atlas, CellSize cell, const char *name, const ScenePiece *pieces,
                      size_t count, uint32_t *gids)
{
    json_t *by_offset = json_object(), *tilesets = json_array();
    json_t **owners = xmalloc(count, sizeof *owners);
    for (size_t i = 0; i < count; i++) {
        owners[i] = tileset_for(by_offset, name, &pieces[i].sprite, cell);
        json_t *tiles = json_object_get(owners[i], "tiles");
        gids[i] = (uint32_t)json_array_size(tiles);
        json_array_append_new(tiles, describe_piece(atlas, &pieces[i], gids[i]));
    }
    int32_t first_gid = 1;
    for (void *at = json_object_iter(by_offset); at; at = json_object_iter_next(by_offset, at)) {
        json_t *tileset = json_object_iter_value(at);
        int32_t size = (int32_t)json_array_size(json_object_get(tileset, "tiles"));
        raise_to(tileset, "firstgid", first_gid);
        raise_to(tileset, "tilecount", size);
        json_array_append(tilesets, tileset);
        first_gid += size;
    }
    for (size_t i = 0; i < count; i++)
        gids[i] += (uint32_t)json_integer_value(json_object_get(owners[i], "firstgid"));
    free(owners);
    json_decref(by_offset);
    return tilesets;
}
