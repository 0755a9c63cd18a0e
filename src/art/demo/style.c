// What each of the demo's terrains and paths looks like.
#include "art/demo/style.h"

#include "core/text.h"

#include "art/demo/canvas.h"
#include "art/demo/demo.h"

// Trees come last, so that no other terrain's overlay cuts through them.
const TerrainStyle terrain_styles[TERRAIN_STYLES] = {
    {"ocean", 0x1c4f88, 0x235c97, .ground = GROUND_WATER, .sprinkles = {{PROP_WAVE, 1.2F}}},
    {"water", 0x2f80b8, 0x3c95c6, .ground = GROUND_WATER, .softness = 13,
     .sprinkles = {{PROP_WAVE, 1.8F}}},
    {"sand", 0xd9c088, 0xeddaa6, 0xeddaa6, .softness = 2, .fray = 2,
     .sprinkles = {{PROP_RIPPLE, 4}, {PROP_PEBBLE, 0.8F}}},
    {"marsh", 0x4a7250, 0x738f56, 0x8a8858, .softness = 2.5F, .fray = 3,
     .sprinkles = {{PROP_POOL, 3}, {PROP_REED, 7}}},
    {"dirt", 0x8a6742, 0xab8556, 0xd3b982, .softness = 2, .fray = 3,
     .sprinkles = {{PROP_PEBBLE, 4}, {PROP_STUMP, 1.6F}}},
    {"field", 0x9a7238, 0xe2c15c, 0xd3b982, GROUND_FURROWED, .softness = 0.5F},
    {"grass", 0x579643, 0x7fb654, 0xe6d29c, .softness = 0.6F, .fray = 2.5F,
     .sprinkles = {{PROP_TUFT, 9}, {PROP_BUSH, 0.5F}, {PROP_FLOWERS, 0.3F}}},
    {"meadow", 0x7db04e, 0xa6ca64, 0xe6d29c, .softness = 5, .fray = 4,
     .sprinkles = {{PROP_FLOWERS, 7}, {PROP_TUFT, 5}}},
    {"heath", 0x758451, 0x9a9a62, 0xcdbd92, .softness = 4, .fray = 4,
     .sprinkles = {{PROP_HEATHER, 9}, {PROP_TUFT, 4}, {PROP_PEBBLE, 1}}},
    {"rock", 0x6e6f69, 0x918d7e, 0x66656a, .softness = 3, .fray = 4, .cover = PROP_CRAG,
     .crown = PROP_PEAK, .sprinkles = {{PROP_PEBBLE, 5}}},
    {"snow", 0xc3d0e2, 0xeef3fa, 0xb5d5e8, .softness = 2, .fray = 5, .cover = PROP_SNOW_CRAG,
     .crown = PROP_SNOW_PEAK},
    {"forest", 0x38703a, 0x4c8640, 0xdcc892, .softness = 3, .fray = 2, .cover = PROP_TREE},
    {"pine", 0x305c40, 0x437048, 0xbdb08a, .softness = 3, .fray = 2, .cover = PROP_PINE},
};

// A road comes last, so that it bridges a river.
const PathStyle path_styles[PATH_STYLES] = {
    {"river", 0x3084ba, 0x4099c9, 0x8fcdd8, .half_width = 7, .meander = 6},
    {"road", 0xc9a972, 0xe2cb9a, 0x6d5638, .half_width = 4.5F, .meander = 2},
};

static Pixel midway(uint32_t dark, uint32_t light)
{
    DemoColour mean = colour_mix(colour_of(dark), colour_of(light), 0.5F) * 255;
    return (Pixel){(uint8_t)mean[0], (uint8_t)mean[1], (uint8_t)mean[2], 255};
}

bool demo_colour(const char *terrain, Pixel *colour)
{
    for (int i = 0; i < TERRAIN_STYLES; i++)
        if (text_same_name(terrain, terrain_styles[i].name)) {
            *colour = midway(terrain_styles[i].dark, terrain_styles[i].light);
            return true;
        }
    return false;
}
