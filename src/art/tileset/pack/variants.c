// A pack's atlas: weights among variants, and turned tiles for the masks that it lacks.
#include <stdlib.h>

#include "art/tileset/pack/pack.h"
#include "core/memory.h"
#include "core/number.h"

// The thinnest overlay of a mask weighs this much, and a thicker one less by the cube of their
// ratio, down to a floor that keeps it in use.
enum { THINNEST_WEIGHT = 64, THICKEST_WEIGHT = 6 };

typedef struct {
    const PackImage *image;
    Turn turn;
} VariantSource;

typedef struct {
    const Pack *pack;
    DrawnTile *tiles;
    VariantSource *sources;
    size_t count;
    Names names;
} MadeVariants;

static void add_variant(MadeVariants *variants, const PackImage *image, Turn turn, int weight)
{
    Shape shape = variants->pack->outline.shape;
    const Folder *folder = &variants->pack->folders[image->folder];
    char *name = turn.mirror || turn.sides ? turn_name(shape, turn, image->name) : NULL;
    int32_t known = variants->names.count;
    int32_t index = names_add(&variants->names, name ? name : image->name);
    free(name);
    if (index < known)
        return;
    size_t count = variants->count;
    APPEND(variants->sources, count, (VariantSource){image, turn});
    APPEND(variants->tiles, variants->count,
           (DrawnTile){.name = variants->names.items[index],
                       .folder = image->role == ROLE_PATH ? folder->path_name : folder->name,
                       .role = image->role,
                       .mask = turn_mask(shape, turn, image->mask),
                       .weight = (uint16_t)weight});
}

static int weigh(const PackImage *image, float thinnest)
{
    if (image->role != ROLE_OVERLAY)
        return image->weight;
    double ratio = image->scan.fill > thinnest ? thinnest / image->scan.fill : 1;
    return image->weight * (int)fmax(round(THINNEST_WEIGHT * pow(ratio, 3)), THICKEST_WEIGHT);
}

// Adds the images of one folder and role. A mask that they lack comes from the gentlest turn that
// makes it.
static void add_set(MadeVariants *variants, const PackImage *const *images, size_t count)
{
    const Pack *pack = variants->pack;
    Turn turns[MAX_TURNS + 1] = {{0}};
    size_t turn_count = 1;
    if (images[0]->role != ROLE_BASE)
        turn_count +=
            turns_allowed(pack->outline.shape, pack->flip_x, pack->flip_y, pack->rotate, turns + 1);
    float thinnest[MASK_COUNT];
    for (size_t i = 0; i < count; i++)
        thinnest[images[i]->mask] = 1;
    for (size_t i = 0; i < count; i++)
        thinnest[images[i]->mask] = fminf(thinnest[images[i]->mask], images[i]->scan.fill);
    const Turn *made_by[MASK_COUNT] = {0};
    for (const Turn *turn = turns; turn < turns + turn_count; turn++) {
        for (size_t i = 0; i < count; i++) {
            Mask mask = turn_mask(pack->outline.shape, *turn, images[i]->mask);
            if (made_by[mask] && made_by[mask] != turn)
                continue;
            made_by[mask] = turn;
            add_variant(variants, images[i], *turn, weigh(images[i], thinnest[images[i]->mask]));
        }
    }
}

static int compare_sets(const PackImage *a, const PackImage *b)
{
    return a->folder != b->folder ? a->folder - b->folder : (int)a->role - (int)b->role;
}

static int compare_images(const void *a, const void *b)
{
    const PackImage *first = *(const PackImage *const *)a, *second = *(const PackImage *const *)b;
    int order = compare_sets(first, second);
    return order ? order : (first > second) - (first < second);
}

static void list_variants(MadeVariants *variants)
{
    const Tileset *tileset = variants->pack->tileset;
    const PackImage **images = xcalloc(tileset->image_count, sizeof *images);
    size_t count = 0;
    for (size_t i = 0; i < tileset->image_count; i++)
        if (!tileset->images[i].ignored)
            images[count++] = &tileset->images[i];
    qsort(images, count, sizeof *images, compare_images);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_sets(images[first], images[end]) == 0)
            end++;
        add_set(variants, images + first, end - first);
    }
    free(images);
}

bool pack_build_atlas(Pack *pack)
{
    size_t families = (size_t)min_int(pack->keys.count, RULES_MAX_SETS);
    if (!limits_reserve(pack->limits, families * FAMILY_BYTES, "the pack's rules", pack->problem))
        return false;
    MadeVariants variants = {.pack = pack};
    list_variants(&variants);
    DrawnPack drawn = {.shape = pack->outline.shape,
                       .cell = cell_size_of(&pack->outline),
                       .terrains = pack->terrains,
                       .terrain_count = pack->terrain_count,
                       .paths = pack->paths,
                       .path_count = pack->path_count,
                       .tiles = variants.tiles,
                       .tile_count = variants.count,
                       .pairs = pack->pairs,
                       .pair_count = pack->pair_count};
    Atlas *atlas = tileset_assemble(pack->tileset, &drawn, pack->problem);
    for (size_t i = 0; atlas && i < variants.count; i++) {
        const PackImage *image = variants.sources[i].image;
        atlas->tiles[i].image = image;
        atlas->tiles[i].turn = variants.sources[i].turn;
        margins_include(&atlas->margins, atlas->cell, pack_image_place(image), &image->image);
    }
    if (atlas)
        atlas->outline = pack->outline;
    free(variants.tiles);
    free(variants.sources);
    names_free(&variants.names);
    return atlas != NULL;
}
