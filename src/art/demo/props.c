// The things that stand on the ground: trees, peaks, tufts, waves.
#include "art/demo/props.h"

#include "core/memory.h"

typedef void PropPainter(TileCanvas *canvas, Vec at, Random *random);

static void draw_crest(TileCanvas *canvas, Vec at, float length, DemoColour colour)
{
    Vec last = vec_add(at, -length, 0);
    for (int i = -2; i <= 3; i++) {
        float along = (float)i / 3;
        Vec next = vec_add(at, along * length, sinf(along * 3.14F) * 0.9F);
        canvas_line(canvas, last, next, 1, colour * (1 - 0.6F * fabsf(along)));
        last = next;
    }
}

static void draw_wave(TileCanvas *canvas, Vec at, Random *random)
{
    float length = random_real(random, 3.5F, 6);
    draw_crest(canvas, at, length, colour_of(0xbfe6f5) * random_real(random, 0.12F, 0.3F));
}

static void draw_ripple(TileCanvas *canvas, Vec at, Random *random)
{
    float length = random_real(random, 3.5F, 6);
    draw_crest(canvas, vec_add(at, 0, 1), length, colour_of(0xb99c63) * 0.4F);
    draw_crest(canvas, at, length, colour_of(0xfbf0cb) * 0.5F);
}

static void draw_pebble(TileCanvas *canvas, Vec at, Random *random)
{
    float size = random_real(random, 1, 2.1F);
    canvas_shadow(canvas, vec_add(at, 0.7F, 0.9F), (Vec){size + 1, size});
    canvas_ball(canvas, at, (Vec){size, size * 0.75F}, colour_of(0x6d6660), colour_of(0xcfc8ba));
}

static void draw_pool(TileCanvas *canvas, Vec at, Random *random)
{
    Vec radii = {random_real(random, 4, 7), random_real(random, 2, 3.2F)};
    Vec spur = vec_add(at, random_real(random, -3.5F, 3.5F), 2.2F);
    canvas_shadow(canvas, vec_add(at, 0, -0.5F), vec_add(radii, 1.8F, 1.6F));
    canvas_ball(canvas, spur, (Vec){3.8F, 2}, colour_of(0x64a5ad), colour_of(0x4c8f9c));
    canvas_ball(canvas, at, radii, colour_of(0x64a5ad), colour_of(0x3f7d8c));
}

static void draw_reed(TileCanvas *canvas, Vec at, Random *random)
{
    for (int i = -1; i <= 1; i++) {
        Vec tip = vec_add(at, (float)i * 2.2F, random_real(random, -4, -2));
        canvas_line(canvas, vec_add(at, (float)i, 2.5F), tip, 0.8F, colour_of(0xa3b262));
        if (random_chance(random, 45))
            canvas_line(canvas, tip, vec_add(tip, 0, 1.2F), 1.3F, colour_of(0x5a3d24));
    }
}

static void draw_stump(TileCanvas *canvas, Vec at, Random *random)
{
    float size = random_real(random, 1.8F, 2.5F);
    canvas_shadow(canvas, vec_add(at, 1, 1.8F), (Vec){size + 1.6F, size});
    canvas_line(canvas, at, vec_add(at, 0, 0.8F), 2 * size, colour_of(0x5b3f27));
    canvas_ball(canvas, vec_add(at, 0, -1), (Vec){size, size * 0.65F}, colour_of(0xc09a62),
                colour_of(0xe8cd98));
}

static void draw_tuft(TileCanvas *canvas, Vec at, Random *random)
{
    DemoColour colour =
        random_chance(random, 55) ? colour_of(0x2f6a2c) * 0.4F : colour_of(0xcfe88a) * 0.4F;
    for (int i = -1; i <= 1; i++)
        canvas_line(canvas, vec_add(at, (float)i * 0.8F, 1.5F),
                    vec_add(at, (float)i * 2.2F, random_real(random, -2, -0.5F)), 0.8F, colour);
}

static void draw_flowers(TileCanvas *canvas, Vec at, Random *random)
{
    static const uint32_t petals[] = {0xfffbea, 0xffe066, 0xf2788a, 0xfffbea, 0xb9a8f0};
    DemoColour colour = colour_of(petals[random_below(random, COUNT_OF(petals))]);
    for (int i = 0; i < 3; i++) {
        float x = (float)(i - 1) * 2.6F;
        Vec head = vec_add(at, x, random_real(random, -2.5F, 2));
        canvas_line(canvas, head, vec_add(head, 0, 1.8F), 0.8F, colour_of(0x4a8434) * 0.7F);
        canvas_line(canvas, head, head, 1.7F, colour);
    }
}

// A dome of leafy lumps, of which the upper left ones catch the light.
static void draw_foliage(TileCanvas *canvas, Vec at, float size, DemoColour dark, DemoColour light,
                         Random *random)
{
    static const Vec lumps[] = {{0.5F, 0.3F},     {0, 0.5F},       {-0.5F, 0.3F},  {0.42F, -0.3F},
                                {-0.45F, -0.25F}, {-0.02F, -0.5F}, {-0.1F, -0.05F}};
    canvas_ball(canvas, at, (Vec){size * 0.95F, size * 0.9F}, dark, dark);
    for (size_t i = 0; i < COUNT_OF(lumps); i++) {
        float radius = size * random_real(random, 0.42F, 0.56F);
        float lit = 0.72F - 0.35F * lumps[i].x - 0.5F * lumps[i].y;
        canvas_ball(canvas, vec_add(at, lumps[i].x * size, lumps[i].y * size),
                    (Vec){radius, radius * 0.9F}, colour_mix(dark, light, lit - 0.55F),
                    colour_mix(dark, light, lit));
    }
}

static void draw_bush(TileCanvas *canvas, Vec at, Random *random)
{
    canvas_shadow(canvas, vec_add(at, 1, 2.2F), (Vec){5.2F, 3});
    draw_foliage(canvas, at, 3.8F, colour_of(0x2c6634), colour_of(0x7dbb52), random);
}

static void draw_heather(TileCanvas *canvas, Vec at, Random *random)
{
    bool gorse = random_chance(random, 15);
    canvas_shadow(canvas, vec_add(at, 0.6F, 1.5F), (Vec){4.4F, 2.4F});
    draw_foliage(canvas, at, random_real(random, 2.2F, 3.3F),
                 colour_of(gorse ? 0x556b32 : 0x66506e), colour_of(gorse ? 0xe0cb52 : 0xc48fc0),
                 random);
}

static void draw_tree(TileCanvas *canvas, Vec at, Random *random)
{
    DemoColour light =
        colour_mix(colour_of(0x5fae48), colour_of(0xa9d152), random_real(random, 0, 1));
    if (random_chance(random, 4))
        light = colour_of(0xe0c24c);
    canvas_shadow(canvas, vec_add(at, 1.2F, 4.5F), (Vec){8.5F, 5.5F});
    canvas_line(canvas, at, vec_add(at, 0, 7.5F), 2, colour_of(0x4d3622));
    draw_foliage(canvas, vec_add(at, 0, -1.5F), random_real(random, 6, 8.6F), colour_of(0x1f5431),
                 light, random);
}

typedef struct {
    Vec tip, size; // half its width, and its height
    DemoColour dark, light;
} Cone;

static DemoColour cone_brush(const void *context, Vec at)
{
    const Cone *cone = context;
    float x = at.x - cone->tip.x;
    float down = (at.y - cone->tip.y) / cone->size.y;
    float half_width = cone->size.x * down;
    float hem = (1 - down) * cone->size.y - x * x * 0.04F;
    float cover = saturate(half_width - fabsf(x) + 0.5F) * saturate(hem + 0.5F);
    float light = 0.2F + 0.35F * down - 0.55F * x / (fabsf(half_width) + 0.5F);
    return colour_mix(cone->dark, cone->light, light) * cover;
}

static void draw_pine(TileCanvas *canvas, Vec at, Random *random)
{
    float size = random_real(random, 0.8F, 1.02F);
    DemoColour light =
        colour_mix(colour_of(0x3f9470), colour_of(0x62a560), random_real(random, 0, 1));
    canvas_shadow(canvas, vec_add(at, 1.5F, 6), (Vec){7, 3.8F});
    canvas_line(canvas, at, vec_add(at, 0, 8), 1.8F, colour_of(0x45301f));
    for (int tier = 0; tier < 3; tier++) {
        Cone cone = {vec_add(at, 0, 7 - (11 + 3.3F * (float)tier) * size),
                     {(7.4F - 1.7F * (float)tier) * size, (11 - 1.6F * (float)tier) * size},
                     colour_of(0x133c33),
                     light};
        canvas_brush(canvas, vec_add(cone.tip, -cone.size.x, 0),
                     vec_add(cone.tip, cone.size.x, cone.size.y), cone_brush, &cone);
    }
}

typedef struct {
    Vec tip, size;
    uint32_t seed;
    float snow; // the share of its height that is white
} Mountain;

// A crooked ridge parts the sunny face from the shaded one, and gullies fan out from the summit.
static DemoColour mountain_brush(const void *context, Vec at)
{
    const Mountain *mountain = context;
    Vec from_tip = {at.x - mountain->tip.x, at.y - mountain->tip.y};
    float down = from_tip.y / mountain->size.y;
    float half_width = mountain->size.x * down;
    if (down < 0 || fabsf(from_tip.x) > half_width + 3)
        return (DemoColour){0};
    float side = from_tip.x < 0 ? -20 : 20;
    half_width +=
        0.4F + 2.2F * saturate(3 * down) * wobble(mountain->seed, (Vec){side, from_tip.y}, 4, 1);
    float across = from_tip.x / (mountain->size.x * down + 1.5F);
    float gully = wobble(mountain->seed + 1, (Vec){across * 12, from_tip.y * 0.25F}, 3, 1);
    float ridge = 6 * down * wobble(mountain->seed + 2, (Vec){0, from_tip.y}, 4, 1) + 2 * down;
    float sun = saturate(ridge - from_tip.x + 0.5F);
    float light = 0.12F + 0.7F * sun + 0.2F * gully;
    DemoColour stone = colour_mix(colour_of(0x42455c), colour_of(0xd2c5ac), light);
    DemoColour snow = colour_mix(colour_of(0x7f9bcb), colour_of(0xffffff), light * 1.25F);
    // Snow lies on the summit and in the gullies, and leaves the ribs bare.
    float white = ramp(0.05F, -0.05F, down * (1 + 1.1F * gully) - mountain->snow);
    float foot = ramp(1, 0.8F, down + 0.2F * across * across + 0.05F * (gully + 1));
    return colour_mix(stone, snow, white) * (saturate(half_width - fabsf(from_tip.x)) * foot);
}

static void draw_mountain(TileCanvas *canvas, Vec foot, Vec size, float snow, Random *random)
{
    Mountain mountain = {vec_add(foot, 0, -size.y), size, random_next(random), snow};
    canvas_brush(canvas, vec_add(mountain.tip, -size.x, 0), vec_add(foot, size.x, 0),
                 mountain_brush, &mountain);
}

static void draw_outcrop(TileCanvas *canvas, Vec at, float snow, Random *random)
{
    float size = random_real(random, 0.85F, 1);
    draw_mountain(canvas, vec_add(at, 0, 10), (Vec){15 * size, 23 * size}, snow, random);
}

static void draw_massif(TileCanvas *canvas, Vec at, float snow, Random *random)
{
    float lean = random_chance(random, 50) ? 1 : -1;
    float size = random_real(random, 0.72F, 1);
    float twin = random_real(random, 20, 29);
    draw_mountain(canvas, vec_add(at, -10 * lean, 10), (Vec){16, twin}, snow, random);
    draw_mountain(canvas, vec_add(at, (2 + 14 * (1 - size)) * lean, 17),
                  (Vec){27 * size, 42 * size}, snow, random);
    draw_mountain(canvas, vec_add(at, random_real(random, -9, 9), 24), (Vec){13, 17}, snow, random);
}

static void draw_crag(TileCanvas *canvas, Vec at, Random *random)
{
    draw_outcrop(canvas, at, -1, random);
}

static void draw_peak(TileCanvas *canvas, Vec at, Random *random)
{
    draw_massif(canvas, at, random_chance(random, 30) ? 0.2F : -1, random);
}

static void draw_snow_crag(TileCanvas *canvas, Vec at, Random *random)
{
    draw_outcrop(canvas, at, 0.85F, random);
}

static void draw_snow_peak(TileCanvas *canvas, Vec at, Random *random)
{
    draw_massif(canvas, at, 0.72F, random);
}

static const struct {
    PropPainter *draw;
    float reach;
} kinds[PROP_COUNT] = {
    [PROP_WAVE] = {draw_wave, 7},
    [PROP_RIPPLE] = {draw_ripple, 7},
    [PROP_PEBBLE] = {draw_pebble, 4},
    [PROP_POOL] = {draw_pool, 9},
    [PROP_REED] = {draw_reed, 5},
    [PROP_STUMP] = {draw_stump, 5},
    [PROP_TUFT] = {draw_tuft, 3},
    [PROP_FLOWERS] = {draw_flowers, 4.5F},
    [PROP_BUSH] = {draw_bush, 6.5F},
    [PROP_HEATHER] = {draw_heather, 5},
    [PROP_CRAG] = {draw_crag, 16},
    [PROP_PEAK] = {draw_peak, 23},
    [PROP_SNOW_CRAG] = {draw_snow_crag, 16},
    [PROP_SNOW_PEAK] = {draw_snow_peak, 23},
    [PROP_TREE] = {draw_tree, 11},
    [PROP_PINE] = {draw_pine, 11},
};

float prop_reach(PropKind kind)
{
    return kinds[kind].reach;
}

void prop_draw(TileCanvas *canvas, const DemoProp *prop)
{
    Random random = random_stream(prop->seed, "prop");
    kinds[prop->kind].draw(canvas, prop->at, &random);
}
