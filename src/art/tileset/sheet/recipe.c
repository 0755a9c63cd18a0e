// Adds a sheet's tiles to its atlas, each named for what it is made of.
#include <stdlib.h>
#include <string.h>

#include "art/tileset/sheet/draft.h"
#include "core/memory.h"

enum { TILE_BYTES = 1024, NAME_COPIES = 3 };

// FILE#N+N+N+N in reading order: "-" is a clear part, and "~" a corner that its neighbours share.
static char *name_of_parts(const Atlas *atlas, const TileRecipe *recipe)
{
    static const int reading_order[VERTEX_CELLS] = {3, 0, 2, 1};
    Buffer text = {0};
    const char *previous = "";
    for (int i = 0; i < VERTEX_CELLS; i++) {
        int corner = reading_order[i];
        buffer_append_text(&text, i ? "+" : "");
        if (!recipe->parts[corner]) {
            buffer_append_text(&text, recipe->corners & corner_bit(corner) ? "-" : "~");
            continue;
        }
        const char *name = atlas_tile(atlas, recipe->parts[corner]).name,
                   *mark = strrchr(name, '#');
        bool same_file = mark && strncmp(name, previous, (size_t)(mark - name) + 1) == 0;
        buffer_append_text(&text, same_file ? mark + 1 : name);
        previous = name;
    }
    char *name = xstrdup(buffer_text(&text));
    buffer_free(&text);
    return name;
}

static char *name_of(const SheetDraft *draft, const TileRecipe *recipe)
{
    const Sheets *sheets = draft->sheets;
    if (recipe->kind == RECIPE_FRAME)
        return source_frame_name(&sheets->sources[recipe->source], recipe->frame);
    if (recipe->kind == RECIPE_PARTS)
        return name_of_parts(draft->atlas, recipe);
    return xasprintf("%s without %s", atlas_tile(draft->atlas, recipe->parts[0]).name,
                     sheets->tags.terrains[recipe->ground].name);
}

static TileId add_still(const SheetDraft *draft, TileRecipe recipe)
{
    const Pack *pack = draft->pack;
    Sheets *sheets = draft->sheets;
    char *name = name_of(draft, &recipe);
    TileId known = atlas_find_tile(draft->atlas, name);
    Tile *tile = NULL;
    if (!known && limits_reserve(pack->limits, TILE_BYTES + NAME_COPIES * strlen(name), "the tiles",
                                 pack->problem))
        tile = atlas_add_tile(draft->atlas, name, pack->problem);
    free(name);
    if (!tile)
        return known;
    tile->facts.picture_count = 1;
    tile->facts.covers = SQUARE_CORNERS;
    tile->facts.role = recipe.kind == RECIPE_FRAME ? ROLE_BASE : ROLE_OVERLAY;
    if (recipe.kind != RECIPE_FRAME) {
        recipe.source = NO_SHEET;
    } else if (!sheets->sources[recipe.source].frame_names.count) {
        tile->facts.sheet = recipe.source;
        tile->facts.frame = recipe.frame;
    }
    APPEND(sheets->tiles, sheets->tile_count,
           (SheetTile){recipe, NO_SET, .confidence = 1, .weight = 1});
    return (TileId)sheets->tile_count;
}

// A tile made of moving parts moves with them.
TileId draft_add_recipe(const SheetDraft *draft, TileRecipe recipe)
{
    Sheets *sheets = draft->sheets;
    size_t known = sheets->tile_count, steps = 0;
    TileId tile = add_still(draft, recipe);
    if (tile <= known)
        return tile;
    for (int i = 0; i < VERTEX_CELLS; i++)
        if (recipe.parts[i] && sheets->tiles[recipe.parts[i] - 1].animation_count > steps)
            steps = sheets->tiles[recipe.parts[i] - 1].animation_count;
    for (size_t step = 1; step <= steps; step++) {
        TileRecipe later = recipe;
        for (int i = 0; i < VERTEX_CELLS; i++)
            later.parts[i] = atlas_animate(draft->atlas, recipe.parts[i], (uint32_t)step);
        TileId frame = add_still(draft, later);
        if (!frame)
            return 0;
        APPEND(sheets->tiles[tile - 1].animation, sheets->tiles[tile - 1].animation_count, frame);
    }
    return tile;
}
