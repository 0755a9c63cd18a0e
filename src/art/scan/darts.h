// The published rule's samples: distinct random pixels in a band inside each edge.
#ifndef ART_SCAN_DARTS_H
#define ART_SCAN_DARTS_H

#include "art/image/image.h"
#include "art/scan/options.h"

// Indexes into a frame's pixels, by mask bit. A band with too few pixels gives all that it has.
typedef struct {
    uint32_t *pixels[MAX_EDGES];
    int counts[MAX_EDGES];
} Darts;

// They depend only on the arguments, so one throw serves every tile with this outline.
Darts darts_throw(const Outline *outline, int32_t width, int32_t height,
                  const DartsOptions *options);
void darts_free(Darts *darts);

// The share of an edge's darts that land on `alpha` or more.
double darts_hit_ratio(const Darts *darts, int bit, const Opacity *opacity, int alpha);

#endif
