// The options that the server and the subcommands both take.
#include "daemon/shared_options.h"

#include "art/tileset/tileset.h"
#include "daemon/allowance.h"

#define USUAL_MEMORY ((size_t)2 << 30)

Bounds bounds_default(void)
{
    size_t half = memory_allowance() / 2;
    return (Bounds){limits_default(), half < USUAL_MEMORY ? half : USUAL_MEMORY};
}

const Option bound_options[] = {
    {"max-body", OPTION_SIZE, offsetof(Bounds, each.body_bytes), .low = 1, .high = LARGEST_SIZE,
     .help = "largest body or input file (default 128M)"},
    {"max-map", OPTION_INTEGER, offsetof(Bounds, each.map_side), .low = 1, .high = 32768,
     .help = "most cells along a map's side (default 4096)"},
    {"max-mesh", OPTION_INTEGER, offsetof(Bounds, each.mesh_side), .low = 1, .high = 8192,
     .help = "the same for a mesh (default 1024)"},
    {"max-image", OPTION_INTEGER, offsetof(Bounds, each.image_side), .low = 1, .high = 32768,
     .help = "most pixels along an input image's side (default 8192)"},
    {"max-render", OPTION_INTEGER, offsetof(Bounds, each.render_side), .low = 1, .high = 262144,
     .help = "the same for a rendered image (default 16384)"},
    {"max-files", OPTION_SIZE, offsetof(Bounds, each.archive_files), .low = 1, .high = 1e7,
     .value = "N", .help = "most files in an upload (default 20000)"},
    {"max-unpacked", OPTION_SIZE, offsetof(Bounds, each.archive_bytes), .low = 1,
     .high = LARGEST_SIZE, .help = "most that an upload may unpack to (default 512M)"},
    {"max-memory", OPTION_SIZE, offsetof(Bounds, memory), .low = 1 << 20, .high = LARGEST_SIZE,
     .help = "most that all work and loaded tilesets may hold (default 2G, or half of what the "
             "system allows if that is less)"},
    OPTION_END,
};

const Option load_options[] = {
    {"priority", OPTION_TEXT, offsetof(TilesetOptions, priority), .value = "TERRAIN,...",
     .help = "the terrains from low priority to high"},
    {"names", OPTION_TEXT, offsetof(TilesetOptions, names), .value = "TERRAIN,...",
     .help = "names for a sheet's terrains, in the order that tag reports them or as OLD=NEW"},
    {"coast", OPTION_TEXT, offsetof(TilesetOptions, coast), .value = "FOLDER", .may_be_empty = true,
     .help = "the overlays for land that faces water; empty for none"},
    {"water", OPTION_TEXT, offsetof(TilesetOptions, water), .value = "TERRAIN,...",
     .help = "the terrains that the coast faces"},
    {"paths", OPTION_TEXT, offsetof(TilesetOptions, paths), .value = "FOLDER,...",
     .help = "the folders of roads and rivers"},
    {"shape", OPTION_TEXT, offsetof(TilesetOptions, shape),
     .value = "hex-flat|hex-pointy|square|isometric",
     .help = "the tiles' shape (default: found from the pixels)"},
    {"box", OPTION_TEXT, offsetof(TilesetOptions, box), .value = "X,Y,W,H",
     .help = "the shape's bounds in each tile's frame"},
    {"polygon", OPTION_TEXT, offsetof(TilesetOptions, polygon), .value = "X,Y,X,Y,...",
     .help = "the shape's corners, clockwise from the start of its first edge"},
    {"sheet", OPTION_TEXT, offsetof(TilesetOptions, sheet), .value = "WxH[,SPACING[,MARGIN]]",
     .help = "cut larger images into tiles of this size"},
    {"flip", OPTION_TEXT, offsetof(TilesetOptions, flip), .value = "x|y|both|none",
     .help = "let mirrored tiles fill missing masks (default none)"},
    {"rotate", OPTION_TEXT, offsetof(TilesetOptions, rotate), .value = "1|0",
     .help = "let turned tiles fill missing masks (default 0)"},
    {"charset", OPTION_TEXT, offsetof(TilesetOptions, charset), .value = "ENCODING",
     .help = "of an archive's names that are not Unicode (default for a zip: CP850)"},
    {"namespace", OPTION_TEXT, offsetof(TilesetOptions, namespace_name), .value = "NAME",
     .help = "of a lone transitions.json (default: the one that its references share)"},
    OPTION_END,
};

const Option no_options[] = {OPTION_END};
