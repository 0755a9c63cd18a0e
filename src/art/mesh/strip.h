// A strip is a column of a q grid or a row of an r grid, with the spandrels ahead of it. An r grid
// is turned a quarter, so that all four look alike here: strips run down, and follow one another
// to the right. Places count half hexes down a strip; a hex has every other one, and between two
// strips each place has a spandrel and, just below it, a post.
#ifndef ART_MESH_STRIP_H
#define ART_MESH_STRIP_H

#include "art/mesh/cap.h"
#include "core/spandrel.h"

typedef struct StripSpandrel StripSpandrel;

typedef struct {
    Plot plot;
    FaceHex identity;
    Hollow *hollows; // one for each layer
    StripSpandrel *spandrels[HEX_EDGES];
    int64_t rank; // a spandrel goes to the chunk that has the first of its hexes
    bool owned;   // not in the apron
} StripHex;

struct StripSpandrel {
    Plot plot;
    const StripHex *hexes[SPANDREL_SIDES];
    bool owned;
};

typedef struct {
    StripHex *hexes;          // with a missing one at each end, for the spandrels there
    Post *inner_posts;        // by place: between its own hexes
    StripSpandrel *spandrels; // by place: ahead of it
    Post *posts;              // by place: between its hexes and the next strip's
    Hollow *hollows;
    Surface *surfaces;
    Rung *rungs;
} Strip;

// How the map is cut into strips, and which of its layers they hold.
typedef struct {
    const Map *map;
    const MeshOptions *options;
    ColumnPlan plan;
    bool turned;
    int strip_count, hex_count, place_count;
} StripFrame;

// Which side of its spandrel a hex's side K is.
extern const int spandrel_side_of[HEX_EDGES];

// The frame of the ground and its caves, or of the water.
StripFrame strip_frame(const Map *map, const MeshOptions *options, FacePart top);

size_t strip_size(const StripFrame *frame);
void strip_init(Strip *strip, const StripFrame *frame);
void strip_free(Strip *strip);

// Reads strip `index`, which may lie outside the map. Each hex gives half of its sides to the
// spandrels ahead, and half to those behind, which completes and shapes them.
void strip_load(Strip *strip, Strip *behind, const StripFrame *frame, int index);

#endif
