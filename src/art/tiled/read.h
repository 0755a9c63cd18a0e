// A Tiled map as a map of terrains.
#ifndef ART_TILED_READ_H
#define ART_TILED_READ_H

#include "art/tiled/tiled.h"

// `file` is one of the upload's. Free the map whether or not this succeeds.
bool tiled_read_map(const Upload *upload, const UploadFile *file, const KnownTerrains *known,
                    const Limits *limits, Map *map, json_t *warnings, Problem *problem);

#endif
