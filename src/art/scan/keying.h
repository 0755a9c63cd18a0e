// Tells a path from the ground that it is painted on, where its tiles have no transparency.
#ifndef ART_SCAN_KEYING_H
#define ART_SCAN_KEYING_H

#include "art/scan/scan.h"

// Makes the ground clear in each tile's opacity. The tiles have one frame size and one outline, and
// their `colours`.
void keying_clear_ground(ScanTile *const *tiles, size_t count);

#endif
