// Gives each character its best split into two colours, or a glyph if it came out one.
#include "client/view/draw/compose.h"

#include <stdlib.h>

// A split that mends less than this is not worth a glyph's place.
enum { PLAIN_ERROR = 2400 };

// Slices of one colour.
typedef struct {
    Hue ink;
    PictureSample sample;
    int end, weight;
} SliceRun;

typedef struct {
    SliceRun runs[SLICES];
    int count;
} SliceRuns;

// Which runs give their colours to the top and the bottom, and how many slices the top has.
typedef struct {
    int upper, lower, slices;
    int gain;
} Split;

static bool same_paint(PictureSample a, PictureSample b)
{
    return a.paint == b.paint && a.shade == b.shade && a.level == b.level && a.cover == b.cover &&
           a.wash == b.wash && !((a.flags ^ b.flags) & SAMPLE_CLIFF) && a.haze == b.haze;
}

// What play depends on must survive when a character has more than two colours.
static int weight_of(PictureSample sample)
{
    return sample.flags & (SAMPLE_CLIFF | SAMPLE_STEP | SAMPLE_SPRITE) ? 3 : 2;
}

static Hue ink_of(const GlyphStyle *glyphs, PictureSample sample, Ambience ambience, int slice)
{
    if (glyphs->sky_rows && sample.paint == glyphs->lighting->theme->fog)
        return lighting_sky(glyphs->lighting, 256 * slice / (glyphs->sky_rows * SLICES));
    return lighting_ink(glyphs->lighting, sample, ambience);
}

static void find_runs(const GlyphStyle *glyphs, const PictureSample *samples, Ambience ambience,
                      int row, SliceRuns *out)
{
    out->count = 0;
    SliceRun *run = NULL;
    for (int i = 0; i < SLICES; i++) {
        if (!run || !same_paint(samples[i], samples[i - 1]) ||
            (glyphs->sky_rows && i == SLICES / 2)) {
            Hue ink = ink_of(glyphs, samples[i], ambience, row * SLICES + (i & SLICES / 2));
            if (!run || ink.colour != run->ink.colour) {
                run = &out->runs[out->count++];
                *run = (SliceRun){.ink = ink, .sample = samples[i]};
            }
        }
        run->end = i + 1;
        run->weight += weight_of(samples[i]);
    }
}

static int difference(Rgb a, Rgb b)
{
    int red = (int)(a >> 16) - (int)(b >> 16), green = (int)(a >> 8 & 255) - (int)(b >> 8 & 255);
    int blue = (int)(a & 255) - (int)(b & 255);
    return red * red + 2 * green * green + blue * blue;
}

// The run of [first, end) whose colour stands best for them all. `errors[i][k]` is what is lost
// when run i stands for those before run k.
static int best_run(int errors[SLICES][SLICES + 1], int first, int end, int *error)
{
    int best = first;
    for (int i = first + 1; i < end; i++)
        if (errors[i][end] - errors[i][first] < errors[best][end] - errors[best][first])
            best = i;
    *error = errors[best][end] - errors[best][first];
    return best;
}

// `*chief` is the run that would stand for the whole character.
static Split best_split(const SliceRuns *runs, int *chief)
{
    int errors[SLICES][SLICES + 1], whole;
    for (int i = 0; i < runs->count; i++) {
        errors[i][0] = 0;
        for (int k = 0; k < runs->count; k++)
            errors[i][k + 1] =
                errors[i][k] + runs->runs[k].weight * difference(runs->runs[i].ink.appearance,
                                                                 runs->runs[k].ink.appearance);
    }
    *chief = best_run(errors, 0, runs->count, &whole);
    Split best = {*chief, *chief, SLICES, 0};
    for (int cut = 1; cut < runs->count; cut++) {
        int above, below;
        Split split = {best_run(errors, 0, cut, &above), best_run(errors, cut, runs->count, &below),
                       runs->runs[cut - 1].end, 0};
        split.gain = whole - above - below;
        if (split.gain > best.gain)
            best = split;
    }
    return best;
}

static CanvasCell plain_cell(Colour colour)
{
    return (CanvasCell){.glyph = ' ', .background = colour};
}

static CanvasCell split_cell(const GlyphStyle *glyphs, const SliceRuns *runs, Split split)
{
    Colour upper = runs->runs[split.upper].ink.colour, lower = runs->runs[split.lower].ink.colour;
    if (glyphs->console_font && split.slices < 2)
        return plain_cell(lower);
    if (upper == lower || (glyphs->console_font && split.slices > SLICES - 2))
        return plain_cell(upper);
    uint32_t glyph = glyphs->console_font ? BLOCK_LOWER_HALF : BLOCK_FULL - (uint32_t)split.slices;
    return (CanvasCell){glyph, lower, upper, 0};
}

// A face that looks east or west is edge on, so a strip of its wall is drawn down the character.
static CanvasCell edge_cell(const MapPainting *painting, const GlyphStyle *glyphs,
                            PictureSample wall, Colour top, ScreenSpot at, Ambience ambience)
{
    bool west = wall.flags & SAMPLE_WEST_EDGE;
    Cell cell =
        projection_cell(&painting->projection, at.x, wall.depth + painting_depth_origin(painting));
    ThemeTerrain terrain = patch_hex(&painting->patch, cell)->is.terrain;
    wall.paint = terrain ? painting->theme->terrains[terrain].wall : painting->theme->dark;
    wall.flags = SAMPLE_CLIFF;
    wall.shade = west ? SHADE_SHADOW : SHADE_DEEP;
    Colour face = lighting_ink(glyphs->lighting, wall, ambience).colour;
    uint32_t glyph = glyphs->console_font ? BLOCK_LEFT_HALF
                     : west               ? BLOCK_LEFT_THREE_EIGHTHS
                                          : BLOCK_LEFT_FIVE_EIGHTHS;
    return (CanvasCell){glyph, west ? face : top, west ? top : face, 0};
}

// A palette that cannot be tinted mixes the weather in with a light shade.
static CanvasCell veiled(const Lighting *lighting, CanvasCell cell, PictureSample ground)
{
    if (!lighting->veil || cell.glyph != ' ' || ground.paint == lighting->theme->fog ||
        ground.flags & (SAMPLE_CLIFF | SAMPLE_SPRITE))
        return cell;
    PictureSample veil = {.paint = lighting->veil, .level = LIGHT_BASE_LEVEL, .shade = SHADE_NONE};
    Colour ink = lighting_ink(lighting, veil, (Ambience){0}).colour;
    return ink == cell.background ? cell : (CanvasCell){LIGHT_SHADE, ink, cell.background, 0};
}

static CanvasCell compose_cell(const MapPainting *painting, const GlyphStyle *glyphs,
                               const PictureSample *samples, ScreenSpot at, Ambience ambience)
{
    SliceRuns runs;
    find_runs(glyphs, samples, ambience, at.y - painting->picture.window.y, &runs);
    int chief = 0, edges = 0, brink = 0, flags = 0;
    Split split = runs.count > 1 ? best_split(&runs, &chief) : (Split){0, 0, SLICES, 0};
    for (int i = 0; i < SLICES; i++) {
        flags |= samples[i].flags;
        if (samples[i].flags & (SAMPLE_WEST_EDGE | SAMPLE_EAST_EDGE)) {
            edges++;
            brink = i;
        }
    }
    const SliceRun *ground = &runs.runs[chief];
    if (edges >= SLICES / 2 && !(ground->sample.flags & SAMPLE_CLIFF))
        return edge_cell(painting, glyphs, samples[brink], ground->ink.colour, at, ambience);
    CanvasCell cell = plain_cell(ground->ink.colour);
    bool free_for_glyph = split.gain < PLAIN_ERROR && !(flags & (SAMPLE_ANCHOR | SAMPLE_SPRITE));
    if (free_for_glyph && texture_scatter(painting, glyphs, ground->sample, at, ambience, &cell))
        return cell;
    return veiled(glyphs->lighting, split_cell(glyphs, &runs, split), ground->sample);
}

void compose_blocks(const MapPainting *painting, const GlyphStyle *glyphs, Canvas *cells)
{
    Rect window = painting->picture.window;
    uint8_t *glow = ambience_glow(painting, glyphs->lighting->conditions.hour);
    for (int x = 0; x < window.width; x++) {
        const PictureSample *samples = picture_column(&painting->picture, window.x + x);
        for (int y = 0; y < window.height; y++, samples += SLICES) {
            ScreenSpot at = {window.x + x, window.y + y};
            Ambience ambience = {painting->with_washes ? ambience_mottle(painting, at) : 0,
                                 glow ? glow[y * window.width + x] : 0};
            *canvas_at(cells, x, y) = compose_cell(painting, glyphs, samples, at, ambience);
        }
    }
    free(glow);
}
