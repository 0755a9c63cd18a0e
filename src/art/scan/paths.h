// Judges paths set by set, once each tile has been judged alone.
#ifndef ART_SCAN_PATHS_H
#define ART_SCAN_PATHS_H

#include "art/scan/polar.h"
#include "art/scan/scan.h"

// The tiles have the probe's frame size and outline. Those that are not paths are left alone.
void paths_judge_sets(const Probe *probe, ScanTile *const *tiles, size_t tile_count);

#endif
