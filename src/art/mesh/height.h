// Heights in world units.
#ifndef ART_MESH_HEIGHT_H
#define ART_MESH_HEIGHT_H

#include <math.h>
#include <stdint.h>

enum { HEIGHT_DECIMALS = 5, HEIGHT_LIMIT = 1000000 };

// Every height is rounded once, here, to what all the formats can hold. Heights that differ as
// floats then differ in every file, so no wall collapses when it is written.
static inline float height_snap(double y)
{
    return (float)((double)(int64_t)(y * 1e5 + copysign(0.5, y)) * 1e-5);
}

#endif
