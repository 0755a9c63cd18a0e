// The demo pack's catalogue: which tiles there are, and the rules that place them.
#include "art/demo/demo.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "art/demo/paint.h"
#include "core/memory.h"

enum { BASE_VARIANTS = 8 };

typedef struct {
    DemoTile tile;
    int style; // among the terrains, or the paths
} Entry;

struct Demo {
    Rules *rules;
    Entry *entries; // tile N is entries[N - 1]
    size_t count;
};

static TileId add_tile(Demo *demo, const Entry *entry)
{
    Problem problem;
    APPEND(demo->entries, demo->count, *entry);
    TileId id = rules_add_tile(demo->rules, entry->tile.name, &problem);
    assert(id == demo->count);
    return id;
}

// The masks that long borders repeat get the most drawings.
static int variant_count(Mask mask)
{
    int edges = mask_edge_count(mask);
    return edges <= 2 ? 3 : edges == 3 ? 2 : 1;
}

// Adds a tile like `entry` for every mask, in the terrain's folder that ends in `suffix`.
static SetId add_set(Demo *demo, Entry entry, const char *suffix)
{
    Problem problem;
    Shape shape = rules_shape(demo->rules);
    DemoTile *tile = &entry.tile;
    SetId set = rules_add_set(demo->rules, tile->terrain, entry.style, &problem);
    tile->weight = 1;
    for (int mask = tile->role == ROLE_PATH ? 0 : 1; mask < 1 << shape_edge_count(shape); mask++) {
        tile->mask = (Mask)mask;
        if (mask_drop_covered_corners(shape, tile->mask) != mask)
            continue;
        for (tile->variant = 0; tile->variant < variant_count(tile->mask); tile->variant++) {
            snprintf(tile->name, sizeof tile->name, "%s%s/%02d-%d.png", tile->terrain, suffix, mask,
                     tile->variant + 1);
            rules_add_to_set(demo->rules, set, tile->mask, add_tile(demo, &entry), tile->weight);
        }
    }
    return set;
}

static void add_bases(Demo *demo, int style, TerrainId terrain)
{
    Entry entry = {{.terrain = terrain_styles[style].name, .role = ROLE_BASE}, style};
    DemoTile *tile = &entry.tile;
    for (; tile->variant < BASE_VARIANTS; tile->variant++) {
        tile->weight = tile->variant < BASE_VARIANTS / 2 ? 3 : 2;
        snprintf(tile->name, sizeof tile->name, "%s/%d.png", tile->terrain, tile->variant + 1);
        rules_add_base(demo->rules, terrain, add_tile(demo, &entry), tile->weight);
    }
}

static void add_terrains(Demo *demo)
{
    TerrainId terrains[TERRAIN_STYLES];
    int water_count = 0; // the waters come first
    for (int style = 0; style < TERRAIN_STYLES; style++) {
        Problem problem;
        Entry overlay = {{.terrain = terrain_styles[style].name, .role = ROLE_OVERLAY}, style};
        terrains[style] = rules_add_terrain(demo->rules, overlay.tile.terrain, style, &problem);
        add_bases(demo, style, terrains[style]);
        if (style > 0)
            rules_spread(demo->rules, terrains[style], add_set(demo, overlay, " transitions"));
        if (terrain_styles[style].ground == GROUND_WATER) {
            water_count++;
            continue;
        }
        overlay.tile.shore = true;
        SetId shore = add_set(demo, overlay, " shore");
        for (int water = 0; water < water_count; water++)
            rules_pair(demo->rules, terrains[style], terrains[water], shore);
    }
}

Demo *demo_new(Shape shape)
{
    Demo *demo = xcalloc(1, sizeof *demo);
    demo->rules = rules_new(shape, RULES_PACK);
    add_terrains(demo);
    for (int style = 0; style < PATH_STYLES; style++) {
        Entry path = {{.terrain = path_styles[style].name, .role = ROLE_PATH}, style};
        rules_add_path(demo->rules, add_set(demo, path, ""));
    }
    rules_compile(demo->rules);
    return demo;
}

void demo_free(Demo *demo)
{
    if (!demo)
        return;
    rules_free(demo->rules);
    free(demo->entries);
    free(demo);
}

const Rules *demo_rules(const Demo *demo)
{
    return demo->rules;
}

const DemoTile *demo_tile(const Demo *demo, TileId tile)
{
    return &demo->entries[tile - 1].tile;
}

Image demo_paint(const Demo *demo, TileId tile)
{
    const Entry *entry = &demo->entries[tile - 1];
    Canvas canvas = canvas_new(rules_shape(demo->rules));
    uint32_t seed = (uint32_t)hash_text(entry->tile.name);
    if (entry->tile.role == ROLE_BASE)
        paint_base(&canvas, &terrain_styles[entry->style], seed);
    else if (entry->tile.role == ROLE_OVERLAY)
        paint_overlay(&canvas, &terrain_styles[entry->style], entry->tile.mask, entry->tile.shore,
                      seed);
    else
        paint_path(&canvas, &path_styles[entry->style], entry->tile.mask, seed);
    return canvas_finish(&canvas);
}
