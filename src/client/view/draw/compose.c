// Gives each character its best split into two colours, or a glyph if it came out one.
#include "client/view/draw/compose.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/noise.h"

enum {
    MOTTLE_SEED = 0xb10b,
    TEXTURE_SEED = 0x7e87,
    WEATHER_SEED = 0x4a11,
    MOTTLE_STEP = 32,
    GLOW_STEP = 8,
    PLAIN_ERROR = 2400, // a split that mends less than this is not worth a glyph's place
};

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
    return sample.flags & (SAMPLE_CLIFF | SAMPLE_STEP) ? 3 : sample.flags & SAMPLE_SPRITE ? 3 : 2;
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

// `*main` is the run that would stand for the whole character.
static Split best_split(const Runs *runs, int *main)
{
    int errors[SLICES][SLICES + 1], whole;
    for (int i = 0; i < runs->count; i++) {
        errors[i][0] = 0;
        for (int k = 0; k < runs->count; k++)
            errors[i][k + 1] =
                errors[i][k] + runs->runs[k].weight * difference(runs->runs[i].ink.appearance,
                                                                 runs->runs[k].ink.appearance);
    }
    *main = best_run(errors, 0, runs->count, &whole);
    Split best = {*main, *main, SLICES, 0};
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

static bool scatter(const Stylus *stylus, const Texture *texture, uint32_t chance,
                    const Run *ground, Ambience ambience, CanvasCell *cell)
{
    if ((int)(chance & 1023) * 100 >= texture->percent * 1024)
        return false;
    Sample sample = ground->sample;
    sample.paint = texture->inks[(chance >> 10) % (uint32_t)texture->ink_count];
    sample.cover = 0;
    uint32_t glyph = texture->glyphs[(chance >> 20) % (uint32_t)texture->glyph_count];
    *cell = (CanvasCell){stylus_glyph(stylus, glyph, '.'),
                         lighting_ink(stylus->lighting, sample, ambience).colour,
                         ground->ink.colour, 0};
    if (cell->foreground == cell->background)
        *cell = plain_cell(cell->background);
    return true;
}

static bool decorate(const Easel *easel, const Stylus *stylus, const Run *ground, Spot at,
                     Ambience ambience, CanvasCell *cell)
{
    const Theme *theme = easel->theme;
    const Texture *weather = &theme->weather[stylus->lighting->conditions.weather];
    PaintId paint = ground->sample.paint;
    if (paint != theme->fog &&
        scatter(stylus, weather, hash_cell(WEATHER_SEED, at.x, at.y), ground, ambience, cell))
        return true;
    // Close up, the same glyphs are spread over more characters.
    uint32_t chance = hash_cell(TEXTURE_SEED, at.x, at.y);
    const Texture *texture = &theme->paints[paint].texture;
    if (easel->projection.zoom == ZOOM_CLOSE && texture->percent < 80 && (at.x + at.y) & 1)
        return false;
    return !(stylus->sky_rows && paint == theme->fog) &&
           scatter(stylus, texture, chance, ground, ambience, cell);
}

static CanvasCell compose_cell(const Easel *easel, const Stylus *stylus, const Sample *samples,
                               Spot at, Ambience ambience)
{
    Runs runs;
    find_runs(stylus, samples, ambience, at.y - easel->picture.window.y, &runs);
    int main = 0, edges = 0, brink = 0, flags = 0;
    Split split = runs.count > 1 ? best_split(&runs, &main) : (Split){0, 0, SLICES, 0};
    for (int i = 0; i < SLICES; i++) {
        flags |= samples[i].flags;
        if (samples[i].flags & (SAMPLE_WEST_EDGE | SAMPLE_EAST_EDGE)) {
            edges++;
            brink = i;
        }
    }
    const Run *ground = &runs.runs[main];
    if (edges >= SLICES / 2 && !(ground->sample.flags & SAMPLE_CLIFF))
        return edge_cell(easel, stylus, samples[brink], ground->ink.colour, at, ambience);
    CanvasCell cell;
    bool free_for_glyph = split.gain < PLAIN_ERROR && !(flags & (SAMPLE_ANCHOR | SAMPLE_SPRITE)) &&
                          easel->projection.zoom != ZOOM_WORLD && !easel->show_grid;
    if (free_for_glyph && decorate(easel, stylus, ground, at, ambience, &cell))
        return cell;
    return split_cell(stylus, &runs, split);
}

// How much firelight falls on each character; NULL if there is none.
static uint8_t *gather_glow(const Easel *easel, SceneHour hour)
{
    static const int strengths[SCENE_HOURS] = {0, 90, 120, 230};
    const Patch *patch = &easel->patch;
    Rect window = easel->picture.window;
    uint8_t *glow = NULL;
    for (int i = 0; strengths[hour] && i < patch->width * patch->height; i++) {
        PatchInput is = patch->hexes[i].is;
        int reach = easel->theme->things[is.thing].glow * easel->projection.columns;
        if (!reach)
            continue;
        glow = glow ? glow : xcalloc((size_t)window.width, (size_t)window.height);
        Cell cell = {patch->origin.x + i % patch->width, patch->origin.y + i / patch->width};
        Spot fire = projection_anchor(&easel->projection, cell, is.level);
        for (int y = fire.y - reach / 2; y <= fire.y + reach / 2; y++) {
            for (int x = fire.x - reach; x <= fire.x + reach; x++) {
                double left = 1 - hypot(x - fire.x, 2.2 * (y - fire.y)) / reach;
                if (left <= 0 || !rect_contains(window, x, y))
                    continue;
                uint8_t *at = &glow[(y - window.y) * window.width + x - window.x];
                *at = (uint8_t)max_int(*at, (int)(left * (2 - left) * strengths[hour]));
            }
        }
    }
    return glow;
}

static int mottle_at(const Easel *easel, Spot at)
{
    int period = max_int(3 * easel->projection.columns, 6);
    int smooth = noise_at(MOTTLE_SEED, at.x, 2 * at.y, period, 2) >> 8;
    return clamp_int(2 * smooth - 128 + MOTTLE_STEP / 2, 0, 256) & -MOTTLE_STEP;
}

void compose_blocks(const Easel *easel, const Stylus *stylus, Canvas *cells)
{
    Rect window = easel->picture.window;
    Conditions conditions = stylus->lighting->conditions;
    uint8_t *glow = gather_glow(easel, conditions.hour);
    for (int x = 0; x < window.width; x++) {
        const Sample *samples = picture_column(&easel->picture, window.x + x);
        for (int y = 0; y < window.height; y++, samples += SLICES) {
            Spot at = {window.x + x, window.y + y};
            Ambience ambience = {conditions.mode == COLOURS_DIRECT ? mottle_at(easel, at) : 0,
                                 glow ? glow[y * window.width + x] & -GLOW_STEP : 0};
            *canvas_at(cells, x, y) = compose_cell(easel, stylus, samples, at, ambience);
        }
    }
    free(glow);
}
