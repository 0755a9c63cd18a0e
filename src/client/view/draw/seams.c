// Asks the core for a patch's transitions, path junctions and spandrels.
#include "client/view/draw/patch.h"
#include "core/memory.h"
#include "core/resolve.h"

// The pieces of one border, which the resolver stacks, become one mask.
static void add_piece(TilePiece *pieces, uint8_t *count, int most, TilePiece piece)
{
    int i = 0;
    while (i < *count && pieces[i].border != piece.border)
        i++;
    if (i < *count)
        pieces[i].edges |= piece.edges;
    else if (i < most)
        pieces[(*count)++] = piece;
}

static void lay_tiles(HexPatch *patch, const Transitions *transitions, Map *map)
{
    ResolveOptions options = {.fallback = FALLBACK_COMPOSE};
    Limits limits = limits_default();
    Resolution resolution = {0};
    Problem problem;
    // The theme was checked to name every terrain, so only a window past the limits can fail.
    bool resolved = resolve(transitions->rules, map, &options, &limits, &resolution, &problem);
    for (size_t i = 0; resolved && i < resolution.layer_count; i++) {
        const Layer *layer = &resolution.layers[i];
        for (int index = 0; index < patch->width * patch->height; index++) {
            PatchHex *hex = &patch->hexes[index];
            if (!layer->tiles[index])
                continue;
            TilePiece piece = transitions->tiles[layer->tiles[index]];
            if (layer->role == ROLE_PATH)
                add_piece(hex->paths, &hex->path_count, PATCH_MAX_PATHS, piece);
            else
                add_piece(hex->borders, &hex->border_count, PATCH_MAX_PIECES, piece);
        }
    }
    resolution_free(&resolution);
    map_free(map);
}

static void init_map(const HexPatch *patch, Map *map)
{
    map_init(map, SCENE_GRID, patch->width, patch->height);
    map->origin = patch->origin;
}

static void resolve_coasts(HexPatch *patch, const Theme *theme)
{
    Map map;
    init_map(patch, &map);
    MapTerrain land = map_add_terrain(&map, LAND_NAME), water = map_add_terrain(&map, WATER_NAME);
    MapTerrain deep = map_add_terrain(&map, DEEP_NAME);
    for (int i = 0; i < patch->width * patch->height; i++) {
        ThemeTerrain terrain = patch->hexes[i].is.terrain;
        const TerrainArt *art = &theme->terrains[terrain];
        if (terrain)
            map.cells[i] = art->deep ? deep : art->wet ? water : land;
    }
    lay_tiles(patch, &theme->coasts, &map);
}

// A river runs on into the first hex of open water that it meets, so that its mouth is open.
static void add_river(const HexPatch *patch, const Theme *theme, Cell cell, Map *map)
{
    map_add_path_cell(map, RIVER_NAME, cell);
    for (int edge = 0; edge < HEX_EDGES; edge++) {
        Cell next = grid_neighbour(SCENE_GRID, cell, edge);
        if (patch_contains(patch, next) && theme->terrains[patch_hex(patch, next)->is.terrain].wet)
            map_add_path_cell(map, RIVER_NAME, next);
    }
}

static void resolve_seams(HexPatch *patch, const Theme *theme)
{
    Map map;
    init_map(patch, &map);
    map_add_terrain(&map, UNSEEN_NAME);
    for (int i = 0; i < theme->terrain_names.count; i++)
        map_add_terrain(&map, theme->terrain_names.items[i]);
    int count = patch->width * patch->height;
    for (int i = 0; i < count; i++) {
        map.cells[i] = patch->hexes[i].is.terrain + 1;
        if (patch->hexes[i].is.paths & SCENE_RIVER)
            add_river(patch, theme, patch_cell(patch, i), &map);
    }
    for (int i = 0; i < count; i++)
        if (patch->hexes[i].is.paths & SCENE_ROAD)
            map_add_path_cell(&map, ROAD_NAME, patch_cell(patch, i));
    lay_tiles(patch, &theme->seams, &map);
}

// `places` are for the hex at `from`, and serve every hex of its parity.
static PatchSpandrel shape_spandrel(const HexPatch *patch, const Theme *theme, const PatchHex *hex,
                                    Cell from, const SpandrelPlace places[SPANDREL_SIDES])
{
    SpandrelSide sides[SPANDREL_SIDES];
    bool alike = true;
    for (int side = 0; side < SPANDREL_SIDES; side++) {
        Cell at = places[side].hex;
        PatchInput is = hex[(at.y - from.y) * patch->width + at.x - from.x].is;
        sides[side] = (SpandrelSide){is.terrain ? theme->terrain_names.items[is.terrain - 1] : NULL,
                                     is.level, is.level};
        alike &= is.terrain == hex->is.terrain && is.level == hex->is.level;
    }
    if (alike)
        return (PatchSpandrel){0, 0, hex->is.level, hex->is.terrain != 0};
    Spandrel spandrel;
    if (!spandrel_shape(sides, &spandrel))
        return (PatchSpandrel){0};
    Cell owner = places[spandrel.terrain_side].hex;
    return (PatchSpandrel){(int8_t)(owner.x - from.x), (int8_t)(owner.y - from.y),
                           (uint8_t)spandrel.heights[0], true};
}

// Only the four spandrels that reach into a hex's rectangle are drawn with it.
static void shape_spandrels(HexPatch *patch, const Theme *theme)
{
    static const int corners[] = {HEX_N, HEX_SE, HEX_S, HEX_NW};
    for (int parity = 0; parity < 2; parity++) {
        Cell from = {patch->origin.x + 1 + parity, 0};
        for (size_t i = 0; i < COUNT_OF(corners); i++) {
            SpandrelPlace places[SPANDREL_SIDES];
            spandrel_places(SCENE_GRID, from, corners[i], places);
            for (int y = 1; y < patch->height - 1; y++) {
                for (int x = 1 + parity; x < patch->width - 1; x += 2) {
                    PatchHex *hex = &patch->hexes[y * patch->width + x];
                    hex->spandrels[corners[i]] = shape_spandrel(patch, theme, hex, from, places);
                }
            }
        }
    }
}

void patch_resolve(HexPatch *patch, const Theme *theme, bool with_spandrels)
{
    for (int i = 0; i < patch->width * patch->height; i++)
        patch->hexes[i].border_count = patch->hexes[i].path_count = 0;
    resolve_coasts(patch, theme);
    resolve_seams(patch, theme);
    if (with_spandrels)
        shape_spandrels(patch, theme);
}
