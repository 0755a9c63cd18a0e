// Finds how far a set of paths is drawn off its outline, as it is on raised or tilted ground.
#ifndef ART_SCAN_LIFT_H
#define ART_SCAN_LIFT_H

#include "art/scan/scan.h"

// Fewer tiles than this are too few to learn from.
enum { SMALLEST_SET = 6 };

// The outline, moved to where the paths end. The tiles have one frame size and one outline.
Outline lift_outline(ScanTile *const *tiles, size_t count);

#endif
