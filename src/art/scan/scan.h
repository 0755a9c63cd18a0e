// The scanner: tiles in; their outline, roles and masks out. It looks at pixels only, and the
// order of the tiles does not matter.
#ifndef ART_SCAN_SCAN_H
#define ART_SCAN_SCAN_H

#include "art/image/image.h"
#include "art/scan/options.h"

typedef enum {
    SCAN_ROLE_BASE,    // fills the outline; its mask has every side
    SCAN_ROLE_OVERLAY, // lies along the edges of its mask
    SCAN_ROLE_PATH,    // leaves by the edges of its mask, which may be none
    SCAN_ROLE_PROP,    // a tree or a rock, which holds no edge
    SCAN_ROLE_EMPTY,
    SCAN_ROLE_COUNT,
} ScanRole;

extern const char *const scan_role_names[SCAN_ROLE_COUNT];

// A tile whose confidence is below this is worth a look.
#define SCAN_DOUBTFUL 0.5

typedef struct {
    // The caller sets these four, and frees the opacity, in which a path's ground may be made
    // clear.
    Opacity opacity;
    ScanKind kind;
    int32_t set;          // paths with the same number are drawn to join
    const Image *colours; // to tell a path from the ground that it is painted on; may be NULL

    Outline outline;    // in this tile's frame
    bool shape_guessed; // the art would fit another shape about as well
    ScanRole role;
    Mask mask;
    float coverage[MAX_EDGES]; // each mask bit's score, from 0 to 1
    float confidence;          // from 0 to 1
    float fill;                // mean opacity within the outline: thinner overlays have less
    float peak;                // opacity where the art is thickest
    bool is_keyed;             // its path was told from its ground by colour
    bool opaque;               // the frame has no transparency at all
} ScanTile;

// Scans tiles together, since full tiles show the overlays' outline. Frames of one size share an
// outline, and all share a shape unless options->shapes_may_differ. `outline`, which may be NULL,
// gets that of the commonest size. Given its outline, an overlay's answer depends on no other
// tile; paths are read set by set.
// It ignores options->kind and the sheet, and fails only on bad options or for memory.
bool scan_tiles(ScanTile *tiles, size_t count, const ScanOptions *options, const Limits *limits,
                Outline *outline, Problem *problem);

// Adds "land_edges", "mask", "coverage" and "confidence" to a JSON object.
void scan_tile_describe(const ScanTile *tile, json_t *object);

#endif
