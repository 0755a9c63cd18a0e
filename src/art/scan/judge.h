// From a tile's opacity to its role, mask, scores and confidence.
#ifndef ART_SCAN_JUDGE_H
#define ART_SCAN_JUDGE_H

#include "art/scan/darts.h"
#include "art/scan/polar.h"
#include "art/scan/scan.h"

// The tile has its opacity, kind and outline.
void judge_by_cues(const Polar *polar, ScanTile *tile);
void judge_by_darts(const Polar *polar, const Darts *darts, const DartsOptions *options,
                    ScanTile *tile);

// Two steps of judge_by_cues, for whoever has more to add: the log-odds that a path leaves by each
// mask bit; and from log-odds, a tile's mask, scores and confidence.
void judge_weigh_path(const Polar *polar, float odds[MAX_EDGES]);
void judge_by_odds(const float odds[MAX_EDGES], ScanTile *tile);

#endif
