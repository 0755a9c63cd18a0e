// A seam is the upright plane where a hex meets a spandrel. A wall stands wherever one side of it
// is rock and the other air.
#ifndef ART_MESH_SEAM_H
#define ART_MESH_SEAM_H

#include "art/mesh/column.h"
#include "art/mesh/post.h"

enum { SEAM_HEX, SEAM_SPANDREL, SEAM_SIDES };

// A seam's length is measured in ticks. Cuts keep their distance, so that floats tell them apart.
enum { SEAM_TICKS = 1 << 16, CUT_SPACING = 1 << 8, SEAM_MAX_CUTS = SEAM_TICKS / CUT_SPACING };

// An extra post, where a surface of one side crosses one of the other. Every surface on the seam
// takes a vertex from it.
typedef struct Cut Cut;
struct Cut {
    Cut *next; // clockwise round the hex
    Post post;
    float *y[SEAM_SIDES]; // of each side's surfaces
};

typedef struct {
    const Column *columns[SEAM_SIDES];
    int corners[SEAM_SIDES][2]; // each column's corners at the two ends, clockwise round the hex
    Post *posts[2];
    const FaceHex *hex;
    bool has_base;
    bool draws[2]; // whether the half at each end is this chunk's to draw
} Seam;

// Sends the seam's walls, and returns its cuts.
Cut *seam_stitch(const Seam *seam, Emitter *emitter);
void cuts_free(Cut *cuts);

#endif
