// Stands trees, things and figures on the ground, from back to front.
#include "client/view/draw/picture.h"
#include "core/memory.h"
#include "core/noise.h"

enum { TREE_SEED = 0x7ee5, IN_FRONT = UINT16_MAX };

typedef struct {
    int column, slice; // of the middle of its foot, in the picture
    int depth;         // ground nearer than this hides it
    int level;         // and only if it is higher than this
} Stand;

const Sprite *easel_sprite(const Easel *easel, ThemeThing thing)
{
    const Thing *art = &easel->theme->things[thing];
    const Sprite *sprite = easel->projection.zoom == ZOOM_CLOSE ? &art->close : &art->normal;
    return easel->projection.lift && sprite->width ? sprite : NULL;
}

static void stand_sprite(Easel *easel, ThemeThing thing, Stand stand)
{
    const Sprite *sprite = easel_sprite(easel, thing);
    if (!sprite)
        return;
    Rect window = easel->picture.window;
    int left = stand.column - sprite->width / 2;
    int top = stand.slice - sprite->height - window.y * SLICES;
    int first = max_int(-top, 0), end = min_int(sprite->height, window.height * SLICES - top);
    for (int x = max_int(left, window.x); x < min_int(left + sprite->width, window.x + window.width);
         x++) {
        Sample *samples = picture_column(&easel->picture, x);
        const PaintId *pixels = &sprite->pixels[(x - left) * sprite->height];
        for (int y = first; y < end; y++) {
            Sample *sample = &samples[top + y];
            bool hidden = sample->depth > stand.depth && sample->level > stand.level;
            if (!pixels[y] || hidden)
                continue;
            sample->paint = pixels[y];
            sample->shade = SHADE_NONE;
            sample->flags = SAMPLE_SPRITE;
            sample->cover = sample->wash == easel->theme->fog ? sample->cover / 2 : 0;
        }
    }
}

// Where trees stand, in eighths of a hex from its top left, from back to front.
static const Spot tree_places[] = {{2, 3}, {6, 5}, {3, 8}};

static void stand_trees(Easel *easel, Cell cell, const PatchHex *hex)
{
    const Projection *projection = &easel->projection;
    const TerrainArt *art = &easel->theme->terrains[hex->is.terrain];
    for (uint32_t i = 0; art->tree_count && i < COUNT_OF(tree_places); i++) {
        uint32_t chance = hash_cell(TREE_SEED + i, cell.x, cell.y);
        int across = (tree_places[i].x + (int)(chance % 3) - 1) * projection->columns / 8;
        int slice = projection_top(projection, cell) - 1 +
                    (tree_places[i].y - (int)(chance >> 4 & 1)) * projection->slices / 8;
        int foot = (slice - hex->is.level * projection->lift) & -(SLICES / 2);
        stand_sprite(easel, art->trees[(chance >> 8) % (uint32_t)art->tree_count],
                     (Stand){cell.x * projection->columns + across, foot,
                             slice - easel_depth_origin(easel), hex->is.level});
    }
}

// Feet are set on the bottom of a row, so that each character gets the two colours drawn for it.
static Stand middle_of(const Easel *easel, Cell cell, int level)
{
    const Projection *projection = &easel->projection;
    Spot anchor = projection_anchor(projection, cell, level);
    int front = projection_top(projection, cell) + projection->slices - easel_depth_origin(easel);
    return (Stand){anchor.x, (anchor.y + 1) * SLICES, front, level};
}

static void stand_on_hex(Easel *easel, Cell cell, bool with_trees, bool figures)
{
    const PatchHex *hex = patch_hex(&easel->patch, cell);
    if (figures && hex->is.figure) {
        Stand stand = middle_of(easel, cell, hex->is.level);
        stand.depth = IN_FRONT;
        stand_sprite(easel, hex->is.figure, stand);
    } else if (!figures && hex->is.thing) {
        stand_sprite(easel, hex->is.thing, middle_of(easel, cell, hex->is.level));
    } else if (!figures && with_trees && !hex->is.paths) {
        stand_trees(easel, cell, hex);
    }
}

void paint_sprites(Easel *easel, bool with_trees)
{
    const Patch *patch = &easel->patch;
    for (int figures = 0; figures < 2; figures++)
        for (int half_row = 0; half_row < 2 * patch->height; half_row++)
            for (int x = (patch->origin.x ^ half_row) & 1; x < patch->width; x += 2)
                stand_on_hex(easel, (Cell){patch->origin.x + x, patch->origin.y + half_row / 2},
                             with_trees, figures);
}
