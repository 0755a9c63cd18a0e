// The colour of each terrain in a mesh.
#include "art/mesh/palette.h"

#include <stdlib.h>

#include "art/demo/demo.h"
#include "core/memory.h"
#include "core/noise.h"
#include "core/text.h"

// A pack's first full tile of each terrain.
typedef struct {
    const Atlas *atlas;
    Names terrains; // folded
    TileId *tiles;
    size_t count;
} Swatches;

static void find_swatches(Swatches *swatches)
{
    for (int tile = 1; tile <= rules_tile_count(atlas_rules(swatches->atlas)); tile++) {
        TileFacts facts = atlas_tile(swatches->atlas, (TileId)tile);
        if (facts.role != ROLE_BASE || !facts.terrain || facts.picture_count == 0)
            continue;
        char *folded = text_fold_name(facts.terrain);
        if ((size_t)names_add(&swatches->terrains, folded) == swatches->count)
            APPEND(swatches->tiles, swatches->count, (TileId)tile);
        free(folded);
    }
}

static bool take_swatch(const Swatches *swatches, const char *terrain, const Limits *limits,
                        Pixel *colour, Problem *problem)
{
    char *folded = text_fold_name(terrain);
    int32_t index = names_find(&swatches->terrains, folded);
    free(folded);
    if (index < 0)
        return true;
    Sprite sprite;
    if (!atlas_sprite(swatches->atlas, swatches->tiles[index], 0, limits, &sprite, problem))
        return false;
    Pixel mean = image_mean_colour(&sprite.image);
    if (mean.a)
        *colour = mean;
    image_free(&sprite.image);
    return true;
}

bool palette_fill(const Names *terrains, const Tileset *tileset, const Limits *limits,
                  Pixel *colours, Problem *problem)
{
    Swatches swatches = {0};
    if (tileset && tileset_pack_json(tileset)) {
        swatches.atlas = tileset_atlas_named(tileset, NULL, problem);
        find_swatches(&swatches);
    }
    bool ok = true;
    for (int32_t i = 0; ok && i < terrains->count; i++) {
        const char *name = terrains->items[i];
        char *folded = text_fold_name(name);
        uint32_t hash = hash_cell((uint32_t)hash_text(folded), 0, 0);
        free(folded);
        colours[i] =
            (Pixel){72 + (hash & 127), 72 + (hash >> 8 & 127), 72 + (hash >> 16 & 127), 255};
        demo_colour(name, &colours[i]);
        ok = swatches.count == 0 || take_swatch(&swatches, name, limits, &colours[i], problem);
    }
    names_free(&swatches.terrains);
    free(swatches.tiles);
    return ok;
}
