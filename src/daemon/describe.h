// A tileset described or exported, for GET, PUT and the `describe` subcommand.
#ifndef DAEMON_DESCRIBE_H
#define DAEMON_DESCRIBE_H

#include "art/export/bundle.h"
#include "art/export/selene.h"
#include "daemon/operation.h"

// The exporters follow, in their own order.
typedef enum {
    DESCRIBE_JSON,
    DESCRIBE_SELENE,
    DESCRIBE_TILED,
    DESCRIBE_TAR,
    DESCRIBE_EXPORTS
} DescribeFormat;

// {0} is the JSON description of the first shape.
typedef struct {
    DescribeFormat format;
    const char *shape;
    SeleneTextures textures;
    TileImages images;
} DescribeSettings;

extern const Option describe_options[];

bool describe_tileset(const Tileset *tileset, const char *name, const DescribeSettings *settings,
                      const Limits *limits, Reply *reply, Problem *problem);

#endif
