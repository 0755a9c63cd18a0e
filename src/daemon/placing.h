// Where cells lie in pictures, as numbers from which a client can place any cell.
#ifndef DAEMON_PLACING_H
#define DAEMON_PLACING_H

#include "art/tileset/tileset.h"

// An object with a member for each grid that the atlas can draw.
json_t *placing_describe(const Atlas *atlas);

#endif
