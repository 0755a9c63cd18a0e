// Fills one tier's layers with corner, edge or blob tiles.
#ifndef CORE_RESOLVER_LAYING_H
#define CORE_RESOLVER_LAYING_H

#include "core/resolver/stacking.h"

// `projected` is by MapTerrain, with what lies beyond the rows at `outside`. Planes are made as
// they are needed, from the first.
void laying_fill(ResolveJob *job, Tier tier, const TerrainId *projected, MapTerrain outside,
                 TileId *planes[MAX_PICKS]);

#endif
