// What each of the demo's terrains and paths looks like.
#include "art/demo/style.h"

#include <strings.h>

#include "art/demo/canvas.h"
#include "art/demo/demo.h"

// Trees come last, so that no other terrain's overlay cuts through them.
const TerrainStyle terrain_styles[TERRAIN_STYLES] = {
    {"ocean", 0x1b4a80, 0x235a93, .ground = GROUND_WATER, .sprinkles = {{PROP_WAVE, 1.2F}}},
    {"water", 0x2f7fb5, 0x3f97c6, .ground = GROUND_WATER, .softness = 9,
     .sprinkles = {{PROP_WAVE, 1.6F}}},
    {"sand", 0xd9c088, 0xeddaa6, 0xeddaa6, .softness = 2,
     .sprinkles = {{PROP_RIPPLE, 4}, {PROP_PEBBLE, 0.8F}}},
    {"marsh", 0x4f7450, 0x728c56, 0x7d7d55, .softness = 2.5F,
     .sprinkles = {{PROP_POOL, 3}, {PROP_REED, 6}}},
    {"dirt", 0x87633f, 0xa67f52, 0xd3b982, .softness = 2,
     .sprinkles = {{PROP_PEBBLE, 4}, {PROP_STUMP, 1.6F}}},
    {"field", 0x9a7238, 0xdcb855, 0xd3b982, GROUND_FURROWED, .softness = 0.8F},
    {"grass", 0x5c9a42, 0x7db552, 0xe6d29c, .softness = 1,
     .sprinkles = {{PROP_TUFT, 8}, {PROP_BUSH, 0.45F}, {PROP_FLOWERS, 0.3F}}},
    {"meadow", 0x82b44e, 0xa8cc64, 0xe6d29c, .softness = 3,
     .sprinkles = {{PROP_TUFT, 5}, {PROP_FLOWERS, 5}}},
    {"heath", 0x7a8050, 0x989562, 0xcdbd92, .softness = 3,
     .sprinkles = {{PROP_TUFT, 4}, {PROP_HEATHER, 6}, {PROP_PEBBLE, 1}}},
    {"rock", 0x7b7874, 0x9c978d, 0x66656a, .softness = 1.5F, .cover = PROP_CRAG, .crown = PROP_PEAK,
     .sprinkles = {{PROP_PEBBLE, 5}}},
    {"snow", 0xd3e0f0, 0xf8fbff, 0xb5d5e8, .softness = 1.5F, .cover = PROP_SNOW_CRAG,
     .crown = PROP_SNOW_PEAK},
    {"forest", 0x38703a, 0x4c8640, 0xdcc892, .softness = 2.5F, .cover = PROP_TREE},
    {"pine", 0x305c40, 0x437048, 0xbdb08a, .softness = 2.5F, .cover = PROP_PINE},
};

// A road comes last, so that it bridges a river.
const PathStyle path_styles[PATH_STYLES] = {
    {"river", 0x358abd, 0x48a2cd, 0xa9d5dc, .half_width = 5.5F, .meander = 4},
    {"road", 0xc2a26e, 0xdcc391, 0x7a6140, .half_width = 4, .meander = 2},
};

static Pixel midway(uint32_t dark, uint32_t light)
{
    Colour mean = colour_mix(colour_of(dark), colour_of(light), 0.5F) * 255;
    return (Pixel){(uint8_t)mean[0], (uint8_t)mean[1], (uint8_t)mean[2], 255};
}

bool demo_colour(const char *terrain, Pixel *colour)
{
    for (int i = 0; i < TERRAIN_STYLES; i++)
        if (strcasecmp(terrain, terrain_styles[i].name) == 0) {
            *colour = midway(terrain_styles[i].dark, terrain_styles[i].light);
            return true;
        }
    return false;
}
