// Gives each character its best split into two colours, or a glyph if it came out one.
#include "client/view/draw/compose.h"

#include <stdlib.h>

// A split that mends less than this is not worth a glyph's place.
enum { PLAIN_ERROR = 2400 };

// Slices of one colour.
typedef struct {
    Hue ink;
    Sample sample;
    int end, weight;
} Run;

typedef struct {
    Run runs[SLICES];
    int count;
} Runs;

// Which runs give their colours to the top and the bottom, and how many slices the top has.
typedef struct {
    int upper, lower, slices;
    int gain;
} Split;

static bool same_paint(Sample a, Sample b)
{
    return a.paint == b.paint && a.shade == b.shade && a.level == b.level && a.cover == b.cover &&
           a.wash == b.wash && a.haze == b.haze;
}

// What play depends on must survive when a character has more than two colours.
static int weight_of(Sample sample)
{
    return sample.flags & (SAMPLE_CLIFF | SAMPLE_STEP | SAMPLE_SPRITE) ? 3 : 2;
}

static Hue ink_of(const Stylus *stylus, Sample sample, Ambience ambience, int slice)
{
    if (stylus->sky_rows && sample.paint == stylus->lighting->theme->fog)
        return lighting_sky(stylus->lighting, 256 * slice / (stylus->sky_rows * SLICES));
    return lighting_ink(stylus->lighting, sample, ambience);
}

static void find_runs(const Stylus *stylus, const Sample *samples, Ambience ambience, int row,
                      Runs *out)
{
    out->count = 0;
    Run *run = NULL;
    for (int i = 0; i < SLICES; i++) {
        if (!run || !same_paint(samples[i], samples[i - 1]) ||
            (stylus->sky_rows && i == SLICES / 2)) {
            Hue ink = ink_of(stylus, samples[i], ambience, row * SLICES + (i & SLICES / 2));
            if (!run || ink.colour != run->ink.colour) {
                run = &out->runs[out->count++];
                *run = (Run){.ink = ink, .sample = samples[i]};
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
static Split best_split(const Runs *runs, int *chief)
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

static CanvasCell split_cell(const Stylus *stylus, const Runs *runs, Split split)
{
    Colour upper = runs->runs[split.upper].ink.colour, lower = runs->runs[split.lower].ink.colour;
    if (stylus->console_font && split.slices < 2)
        return plain_cell(lower);
    if (upper == lower || (stylus->console_font && split.slices > SLICES - 2))
        return plain_cell(upper);
    uint32_t glyph = stylus->console_font ? BLOCK_LOWER_HALF : BLOCK_FULL - (uint32_t)split.slices;
    return (CanvasCell){glyph, lower, upper, 0};
}

// A face that looks east or west is edge on, so a strip of its wall is drawn down the character.
static CanvasCell edge_cell(const Easel *easel, const Stylus *stylus, Sample wall, Colour top,
                            Spot at, Ambience ambience)
{
    bool west = wall.flags & SAMPLE_WEST_EDGE;
    Cell cell = projection_cell(&easel->projection, at.x, wall.depth + easel_depth_origin(easel));
    ThemeTerrain terrain = patch_hex(&easel->patch, cell)->is.terrain;
    wall.paint = terrain ? easel->theme->terrains[terrain].wall : easel->theme->dark;
    wall.shade = west ? SHADE_NONE : SHADE_DEEP;
    Colour face = lighting_ink(stylus->lighting, wall, ambience).colour;
    uint32_t glyph = stylus->console_font ? BLOCK_LEFT_HALF
                     : west               ? BLOCK_LEFT_THREE_EIGHTHS
                                          : BLOCK_LEFT_FIVE_EIGHTHS;
    return (CanvasCell){glyph, west ? face : top, west ? top : face, 0};
}

static CanvasCell compose_cell(const Easel *easel, const Stylus *stylus, const Sample *samples,
                               Spot at, Ambience ambience)
{
    Runs runs;
    find_runs(stylus, samples, ambience, at.y - easel->picture.window.y, &runs);
    int chief = 0, edges = 0, brink = 0, flags = 0;
    Split split = runs.count > 1 ? best_split(&runs, &chief) : (Split){0, 0, SLICES, 0};
    for (int i = 0; i < SLICES; i++) {
        flags |= samples[i].flags;
        if (samples[i].flags & (SAMPLE_WEST_EDGE | SAMPLE_EAST_EDGE)) {
            edges++;
            brink = i;
        }
    }
    const Run *ground = &runs.runs[chief];
    if (edges >= SLICES / 2 && !(ground->sample.flags & SAMPLE_CLIFF))
        return edge_cell(easel, stylus, samples[brink], ground->ink.colour, at, ambience);
    CanvasCell cell = plain_cell(ground->ink.colour);
    bool free_for_glyph = split.gain < PLAIN_ERROR && !(flags & (SAMPLE_ANCHOR | SAMPLE_SPRITE));
    if (free_for_glyph && texture_scatter(easel, stylus, ground->sample, at, ambience, &cell))
        return cell;
    return split_cell(stylus, &runs, split);
}

void compose_blocks(const Easel *easel, const Stylus *stylus, Canvas *cells)
{
    Rect window = easel->picture.window;
    uint8_t *glow = ambience_glow(easel, stylus->lighting->conditions.hour);
    for (int x = 0; x < window.width; x++) {
        const Sample *samples = picture_column(&easel->picture, window.x + x);
        for (int y = 0; y < window.height; y++, samples += SLICES) {
            Spot at = {window.x + x, window.y + y};
            Ambience ambience = {easel->with_washes ? ambience_mottle(easel, at) : 0,
                                 glow ? glow[y * window.width + x] : 0};
            *canvas_at(cells, x, y) = compose_cell(easel, stylus, samples, at, ambience);
        }
    }
    free(glow);
}
