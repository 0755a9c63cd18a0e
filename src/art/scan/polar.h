// A tile's opacity in patches. The wedge from each side to the centre is cut into slices along the
// side and into rings inward, so a tile of any size or stretch has the same patches.
#ifndef ART_SCAN_POLAR_H
#define ART_SCAN_POLAR_H

#include "art/image/image.h"
#include "art/scan/outline.h"

enum { SLICES = 16 };

// Each is named for the depth at which it starts.
typedef enum {
    RING_OUTSIDE,
    RING_0,
    RING_1_32,
    RING_1_16,
    RING_1_8,
    RING_3_16,
    RING_1_4,
    RING_3_8,
    RING_1_2,
    RING_3_4,
    RINGS,
} Ring;

extern const double ring_depths[RINGS + 1];

typedef struct {
    uint32_t at[OUTLINE_MAX_CORNERS][RINGS][SLICES];
} Tally;

typedef struct {
    uint32_t pixel;
    uint16_t side_ring_slice; // an index into a Tally taken as flat
} Sample;

// The part that depends only on the outline and the frame.
typedef struct {
    int sides;
    Sample *samples; // by patch
    size_t sample_count;
    Tally counts;
} Probe;

void probe_init(Probe *probe, const Outline *outline, int32_t width, int32_t height);
void probe_free(Probe *probe);

// Opacities are from 0 to 1.
typedef struct {
    int sides;
    float at[OUTLINE_MAX_CORNERS][RINGS][SLICES];
    float rings[RINGS]; // each ring's mean, all the way round
    float peak;         // how opaque the art is where it is thickest
    float fill;         // the mean within the outline
} Polar;

// The opacity has the size that the probe was made for.
void probe_read(const Probe *probe, const Opacity *opacity, Polar *polar);

// The mean, by depth, of the rings from `first` to just before `end`.
void polar_profile(const Polar *polar, int side, Ring first, Ring end, float profile[SLICES]);

// The mean of the slices from `first` to just before `end`.
static inline float profile_mean(const float profile[SLICES], int first, int end)
{
    float sum = 0;
    for (int slice = first; slice < end; slice++)
        sum += profile[slice];
    return sum / (float)(end - first);
}

static inline float larger(float a, float b)
{
    return a > b ? a : b;
}

static inline float smaller(float a, float b)
{
    return a < b ? a : b;
}

// From 0 at `low` to 1 at `high`.
static inline float ramp(float value, float low, float high)
{
    return smaller(larger((value - low) / (high - low), 0), 1);
}

#endif
