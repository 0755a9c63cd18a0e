// The things that stand on the ground: trees, peaks, tufts, waves.
#ifndef ART_DEMO_PROPS_H
#define ART_DEMO_PROPS_H

#include "art/demo/canvas.h"
#include "art/demo/style.h"

typedef struct {
    PropKind kind;
    Vec at;
    uint32_t seed; // the same seed draws the same prop
} DemoProp;

// No pixel of the prop is further than this from its spot.
float prop_reach(PropKind kind);
void prop_draw(TileCanvas *canvas, const DemoProp *prop);

#endif
