// Gathers the art that a resolved map uses.
#include "art/tileset/scene.h"

#include <stdlib.h>

#include "art/tileset/diamond.h"
#include "art/tileset/model.h"
#include "core/memory.h"
#include "core/parallel.h"

enum { SPRITES_PER_THREAD = 8 };

typedef struct {
    const Atlas *atlas;
    const Map *map;
    const bool *is_bare;
    MapScene *scene;
    TileId **pieces; // for each tile, NULL or the piece that each picture or cutting has become
    const Limits *limits;
} SceneBuilder;

// Square art on a map of diamonds is laid down to fit.
static bool needs_projecting(const Atlas *atlas, Grid grid)
{
    return grid > GRID_SQUARE && atlas->cell.projection == PROJECTION_FLAT;
}

Layout scene_layout(const Atlas *atlas, const Map *map, int32_t apron)
{
    return (Layout){map->grid,
                    {map->origin.x + apron, map->origin.y + apron},
                    map->width - 2 * apron,
                    map->height - 2 * apron,
                    needs_projecting(atlas, map->grid) ? diamond_cell_for(atlas->cell)
                                                       : atlas->cell};
}

// For each of the map's terrains, from 0 for an empty cell, the Selene tile that it names.
static TileId *selene_ground_tiles(const Atlas *atlas, const Map *map)
{
    TileId *tiles = xcalloc((size_t)map->terrains.count + 1, sizeof *tiles);
    for (int32_t i = 0; i < map->terrains.count; i++) {
        const char *name = rules_full_name(atlas->rules, map->terrains.items[i]);
        tiles[i + 1] = name ? atlas_find_tile(atlas, name) : 0;
    }
    return tiles;
}

// Selene's rules give no base layer, since the map's own tiles are the ground.
static Layer selene_ground(const Atlas *atlas, const Map *map, const Layout *layout)
{
    TileId *tiles = selene_ground_tiles(atlas, map);
    size_t width = (size_t)layout->width;
    Layer layer = {xstrdup(layer_role_names[ROLE_BASE]), ROLE_BASE,
                   xcalloc_bulk(width * (size_t)layout->height, sizeof(TileId)), false};
    for (int32_t row = 0; row < layout->height; row++) {
        Cell first = {layout->origin.x, layout->origin.y + row};
        const MapTerrain *cells = map->cells + map_index(map, first);
        for (size_t column = 0; column < width; column++)
            layer.tiles[(size_t)row * width + column] = tiles[cells[column]];
    }
    free(tiles);
    return layer;
}

// 0 once there are too many pieces.
static TileId piece_at(const SceneBuilder *gathering, TileId tile, int32_t x, Mask cleared)
{
    MapScene *scene = gathering->scene;
    int count = gathering->atlas->tiles[tile - 1].facts.picture_count;
    int picture = count > 1 ? abs(x) % count : 0;
    bool may_be_cut = gathering->atlas->tiles[tile - 1].facts.covers;
    if (!gathering->pieces[tile])
        gathering->pieces[tile] =
            xcalloc(may_be_cut ? MASK_COUNT : (size_t)count + 1, sizeof(TileId));
    TileId *piece = &gathering->pieces[tile][may_be_cut ? cleared : picture];
    if (!*piece && scene->piece_count < RULES_MAX_TILES) {
        APPEND(scene->pieces, scene->piece_count,
               (ScenePiece){.tile = tile, .picture = picture, .cleared = cleared});
        *piece = (TileId)scene->piece_count;
    }
    return *piece;
}

// The corners of a vertex whose cells are bare, or outside a picture that has room to show them.
static Mask corners_without_cells(const SceneBuilder *gathering, Cell vertex)
{
    const Layout *layout = &gathering->scene->layout;
    Cell cells[VERTEX_CELLS];
    grid_vertex_cells(layout->grid, vertex, cells);
    Mask corners = 0;
    for (int i = 0; i < VERTEX_CELLS; i++) {
        int32_t column = cells[i].x - layout->origin.x, row = cells[i].y - layout->origin.y;
        bool inside = column >= 0 && column < layout->width && row >= 0 && row < layout->height;
        if (inside ? gathering->is_bare[gathering->map->cells[map_index(gathering->map, cells[i])]]
                   : layout->cell.projection != PROJECTION_FLAT)
            corners |= corner_bit(i);
    }
    return corners;
}

static bool number_pieces(const SceneBuilder *gathering, const Layer *layer, Problem *problem)
{
    Layout layout = gathering->scene->layout;
    if (layer->on_vertices)
        layout = layout_of_vertices(&layout);
    TileId *tile = layer->tiles;
    for (int32_t row = 0; row < layout.height; row++)
        for (int32_t column = 0; column < layout.width; column++, tile++) {
            if (!*tile)
                continue;
            Cell place = cell_add(layout.origin, (Cell){column, row});
            Mask cleared = layer->on_vertices ? corners_without_cells(gathering, place) : 0;
            cleared &= gathering->atlas->tiles[*tile - 1].facts.covers;
            *tile = piece_at(gathering, *tile, place.x, cleared);
            if (!*tile)
                return failure(problem, PROBLEM_TOO_LARGE,
                               "the map uses more than the limit of %d pictures", RULES_MAX_TILES);
        }
    return true;
}

static bool load_sprite(void *context, size_t index, __attribute__((unused)) int worker,
                        Problem *problem)
{
    const SceneBuilder *gathering = context;
    const Atlas *atlas = gathering->atlas;
    ScenePiece *piece = &gathering->scene->pieces[index];
    if (atlas_tile(atlas, piece->tile).picture_count == 0)
        return true;
    if (!atlas_sprite(atlas, piece->tile, piece->picture, gathering->limits, &piece->sprite,
                      problem))
        return false;
    if (piece->cleared)
        diamond_clear_corners(atlas->cell, &piece->sprite, piece->cleared);
    return !needs_projecting(atlas, gathering->map->grid) ||
           diamond_project(atlas->cell, &piece->sprite, gathering->limits, problem);
}

static void measure_pieces(const Atlas *atlas, MapScene *scene, json_t *warnings)
{
    Margins margins = atlas->margins;
    const char *first_blank = NULL;
    size_t blanks = 0;
    for (size_t i = 0; i < scene->piece_count; i++) {
        const Sprite *sprite = &scene->pieces[i].sprite;
        if (sprite->image.pixels)
            margins_include(&margins, scene->layout.cell, (Spot){sprite->x, sprite->y},
                            &sprite->image);
        else if (blanks++ == 0)
            first_blank = atlas_tile(atlas, scene->pieces[i].tile).name;
    }
    if (needs_projecting(atlas, scene->layout.grid))
        warnings_add(warnings,
                     "the map's grid is %s but the tiles are squares, so they are drawn "
                     "slanted; if they are diamonds already, give the tileset shape=isometric",
                     grid_names[scene->layout.grid]);
    if (blanks)
        warnings_add(warnings, "tiles with no texture are not drawn: %s and %zu more", first_blank,
                     blanks - 1);
    scene->left = margins.left;
    scene->top = margins.top;
    scene->right = margins.right;
    scene->bottom = margins.bottom;
}

// The tiles between the cells of a map of vertices lie on the cells of the map that it came from.
// One that had to be cut was not in that map.
static void return_to_cells(MapScene *scene)
{
    Layout *layout = &scene->layout;
    size_t width = (size_t)--layout->width, height = (size_t)--layout->height;
    for (size_t i = 0; i < scene->layer_count; i++) {
        Layer *layer = &scene->layers[i];
        size_t skip = layer->on_vertices;
        for (size_t y = 0; y < height; y++)
            for (size_t x = 0; x < width; x++) {
                TileId piece = layer->tiles[(y + skip) * (width + 1 + skip) + x + skip];
                layer->tiles[y * width + x] = piece && scene->pieces[piece - 1].cleared ? 0 : piece;
            }
        layer->on_vertices = false;
    }
}

bool scene_build(const Atlas *atlas, const Map *map, const Resolution *resolution,
                 const Limits *limits, MapScene *scene, Problem *problem)
{
    *scene = (MapScene){.layout = scene_layout(atlas, map, resolution->origin.x - map->origin.x)};
    if (grid_is_staggered(map->grid) && atlas->cell.projection == PROJECTION_SELENE)
        return failure(problem, PROBLEM_INVALID,
                       "grid: a %s map needs diamonds whose N side is the upper right, and the "
                       "tileset's is the upper left; use grid square",
                       grid_names[map->grid]);
    size_t cells = resolution_plane_size(resolution, true);
    if (!limits_reserve(limits, cells * sizeof(TileId) * (resolution->layer_count + 1),
                        "the picture's layers", problem))
        return false;
    if (atlas->kind == KIND_SELENE)
        APPEND(scene->layers, scene->layer_count, selene_ground(atlas, map, &scene->layout));
    for (size_t i = 0; i < resolution->layer_count; i++) {
        const Layer *layer = &resolution->layers[i];
        APPEND(scene->layers, scene->layer_count,
               (Layer){xstrdup(layer->name), layer->role,
                       xmemdup(layer->tiles, resolution_plane_size(resolution, layer->on_vertices),
                               sizeof(TileId)),
                       layer->on_vertices});
    }

    size_t slots = (size_t)atlas->tile_names.count + 1;
    SceneBuilder gathering = {
        atlas, map, resolution->is_bare, scene, xcalloc(slots, sizeof(TileId *)), limits};
    bool ok = true;
    for (size_t i = 0; ok && i < scene->layer_count; i++)
        ok = number_pieces(&gathering, &scene->layers[i], problem);
    for (size_t i = 0; i < slots; i++)
        free(gathering.pieces[i]);
    free(gathering.pieces);
    if (ok && map->is_of_vertices && scene->layout.width > 1 && scene->layout.height > 1)
        return_to_cells(scene);
    ok = ok &&
         parallel_for(scene->piece_count, SPRITES_PER_THREAD, load_sprite, &gathering, problem);
    if (ok)
        measure_pieces(atlas, scene, resolution->warnings);
    return ok;
}

void scene_free(MapScene *scene)
{
    for (size_t i = 0; i < scene->layer_count; i++) {
        free(scene->layers[i].name);
        free(scene->layers[i].tiles);
    }
    for (size_t i = 0; i < scene->piece_count; i++)
        image_free(&scene->pieces[i].sprite.image);
    free(scene->layers);
    free(scene->pieces);
    *scene = (MapScene){0};
}
