// The demo pack's catalogue: which tiles there are, and which terrain lays which.
#include "art/demo/demo.h"

#include <stdlib.h>

#include "art/demo/paint.h"
#include "art/tileset/drawn.h"
#include "core/memory.h"

enum { BASE_VARIANTS = 8 };

// A tile's `variant` is its style's index, plus SHORE for an overlay that lies on water.
enum { SHORE = 256 };

typedef struct {
    const char *terrains[TERRAIN_STYLES];
    char *shores[TERRAIN_STYLES]; // folder names; NULL for the waters
    DrawnPair *pairs;
    size_t pair_count;
} Seams;

typedef struct {
    Shape shape;
    DrawnTile *tiles;
    size_t count;
} Catalogue;

static Image paint(Shape shape, const DrawnTile *tile)
{
    TileCanvas canvas = canvas_new(shape);
    uint32_t seed = (uint32_t)hash_text(tile->name);
    int style = tile->variant % SHORE;
    if (tile->role == ROLE_BASE)
        paint_base(&canvas, &terrain_styles[style], seed);
    else if (tile->role == ROLE_OVERLAY)
        paint_overlay(&canvas, &terrain_styles[style], tile->mask, tile->variant >= SHORE, seed);
    else
        paint_path(&canvas, &path_styles[style], tile->mask, seed);
    return canvas_finish(&canvas);
}

// The masks that long borders repeat get the most drawings.
static int drawing_count(Mask mask)
{
    int edges = mask_edge_count(mask);
    return edges <= 2 ? 3 : edges == 3 ? 2 : 1;
}

static bool can_occur(Shape shape, DrawnTile tile)
{
    if (shape == SHAPE_SQUARE && tile.role == ROLE_PATH)
        return (tile.mask & ~SQUARE_SIDES) == 0;
    return mask_drop_covered_corners(shape, tile.mask) == tile.mask;
}

// Adds tiles like `tile` for every mask.
static void add_masks(Catalogue *catalogue, DrawnTile tile, const char *folder_suffix)
{
    Shape shape = catalogue->shape;
    for (int mask = tile.role == ROLE_PATH ? 0 : 1; mask < 1 << shape_edge_count(shape); mask++) {
        tile.mask = (Mask)mask;
        if (!can_occur(shape, tile))
            continue;
        for (int i = 1; i <= drawing_count(tile.mask); i++) {
            tile.name = xasprintf("%s%s/%d-%d.png", tile.folder, folder_suffix, mask, i);
            APPEND(catalogue->tiles, catalogue->count, tile);
        }
    }
}

static void add_bases(Catalogue *catalogue, DrawnTile tile)
{
    for (int i = 1; i <= BASE_VARIANTS; i++) {
        tile.name = xasprintf("%s/%d.png", tile.folder, i);
        tile.weight = i <= BASE_VARIANTS / 2 ? 3 : 2;
        APPEND(catalogue->tiles, catalogue->count, tile);
    }
}

static Catalogue list_tiles(Shape shape, const Seams *seams)
{
    Catalogue catalogue = {.shape = shape};
    for (int i = 0; i < TERRAIN_STYLES; i++) {
        DrawnTile tile = {.folder = seams->terrains[i], .role = ROLE_BASE, .variant = i};
        add_bases(&catalogue, tile);
        tile.role = ROLE_OVERLAY;
        add_masks(&catalogue, tile, " transitions");
        tile.folder = seams->shores[i];
        tile.variant += SHORE;
        if (tile.folder)
            add_masks(&catalogue, tile, "");
    }
    for (int i = 0; i < PATH_STYLES; i++)
        add_masks(&catalogue,
                  (DrawnTile){.folder = path_styles[i].name, .role = ROLE_PATH, .variant = i}, "");
    return catalogue;
}

// Each land has a second set of overlays, with a beach and foam, for its seams with water.
static Seams list_seams(void)
{
    Seams seams = {0};
    for (int land = 0; land < TERRAIN_STYLES; land++) {
        const char *name = terrain_styles[land].name;
        seams.terrains[land] = name;
        if (terrain_styles[land].ground == GROUND_WATER)
            continue;
        seams.shores[land] = xasprintf("%s shore", name);
        for (int water = 0; terrain_styles[water].ground == GROUND_WATER; water++)
            APPEND(seams.pairs, seams.pair_count,
                   (DrawnPair){name, terrain_styles[water].name, seams.shores[land]});
    }
    return seams;
}

Tileset *demo_tileset(Problem *problem)
{
    Seams seams = list_seams();
    Catalogue catalogues[SHAPE_COUNT];
    DrawnPack packs[SHAPE_COUNT];
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        catalogues[shape] = list_tiles(shape, &seams);
        packs[shape] = (DrawnPack){.shape = shape,
                                   .cell = canvas_cell_size(shape),
                                   .terrains = seams.terrains,
                                   .terrain_count = TERRAIN_STYLES,
                                   .tiles = catalogues[shape].tiles,
                                   .tile_count = catalogues[shape].count,
                                   .pairs = seams.pairs,
                                   .pair_count = seams.pair_count,
                                   .paint = paint};
    }
    Tileset *tileset = tileset_from_drawn(packs, SHAPE_COUNT, problem);
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        for (size_t i = 0; i < catalogues[shape].count; i++)
            free((char *)catalogues[shape].tiles[i].name);
        free(catalogues[shape].tiles);
    }
    for (int i = 0; i < TERRAIN_STYLES; i++)
        free(seams.shores[i]);
    free(seams.pairs);
    return tileset;
}
