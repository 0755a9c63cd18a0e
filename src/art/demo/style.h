// What each of the demo's terrains and paths looks like.
#ifndef ART_DEMO_STYLE_H
#define ART_DEMO_STYLE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    PROP_NONE,
    PROP_WAVE,
    PROP_RIPPLE,
    PROP_PEBBLE,
    PROP_POOL,
    PROP_REED,
    PROP_STUMP,
    PROP_TUFT,
    PROP_FLOWERS,
    PROP_BUSH,
    PROP_HEATHER,
    PROP_CRAG,
    PROP_PEAK,
    PROP_SNOW_CRAG,
    PROP_SNOW_PEAK,
    PROP_TREE,
    PROP_PINE,
    PROP_COUNT
} PropKind;

typedef enum { GROUND_PLAIN, GROUND_WATER, GROUND_FURROWED } GroundKind;

typedef struct {
    PropKind kind;
    float count; // in an average tile
} Sprinkle;

enum { STYLE_SPRINKLES = 3 };

// Colours are 0xRRGGBB.
typedef struct {
    const char *name;
    uint32_t dark, light; // the ground lies between them
    uint32_t beach;       // between the ground and water
    GroundKind ground;
    float softness; // how many pixels its overlays take to fade
    float fray;     // how many pixels their edges are ragged by
    PropKind cover; // packed close, and across the edges of cells
    PropKind crown; // one large prop in the middle of a cell, which leaves cover only the corners
    Sprinkle sprinkles[STYLE_SPRINKLES];
} TerrainStyle;

typedef struct {
    const char *name;
    uint32_t dark, light, verge;
    float half_width;
    float meander; // how far it strays, in pixels
} PathStyle;

enum { TERRAIN_STYLES = 13, PATH_STYLES = 2 };

// From the lowest priority up.
extern const TerrainStyle terrain_styles[TERRAIN_STYLES];
extern const PathStyle path_styles[PATH_STYLES];

#endif
