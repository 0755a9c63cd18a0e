// The evidence that art holds an edge. Each cue is measured against the same tile's strongest edge
// or its thickest art, so that faint art reads as bold art does.
#ifndef ART_SCAN_CUES_H
#define ART_SCAN_CUES_H

#include "art/scan/polar.h"

// For a side of an overlay. Art that belongs to a side runs its whole length; art that spills
// round a corner leaves part of it bare.
typedef enum {
    SIDE_BIAS,
    SIDE_IS_SQUARE,
    SIDE_RIM_UNBROKEN,   // the barest stretch of the rim
    SIDE_REACH_UNBROKEN, // the barest stretch, counting art at any depth up to a half
    SIDE_REACH_MIDDLE,   // the middle half of the side, likewise
    SIDE_BAND_UNBROKEN,  // the barest stretch, by the amount of art, the outer counting more
    SIDE_BAND_MIDDLE,    // the middle half, likewise
    SIDE_DEEP,           // art far in from this side may be another's, or a prop
    SIDE_CORE,           // and so may any art, if the centre is covered
    SIDE_CORE_AND_RIM,   // unless it also fills the rim
    SIDE_ROOTED, // art that runs unbroken to the centre, as a tree's crown does by its trunk
    SIDE_CUES,
} SideCue;

// For a path, which leaves near the middle of a side or through a square's corner.
typedef enum {
    EXIT_BIAS,
    EXIT_FRONT,    // art in the outermost ring that the path reaches anywhere
    EXIT_RIM,      // how wide it is there
    EXIT_NEAR,     // art in the outer eighth
    EXIT_STRENGTH, // art in the outer quarter, against the thickest art
    EXIT_ASIDE,    // art that runs along the side belongs to a bend
    EXIT_CUES,
} ExitCue;

enum { MAX_CUES = SIDE_CUES };

typedef struct {
    // 1 for art that is solid at the rim, down to 0 for specks, or a line that keeps off the rim.
    float solidity;
    float cues[MAX_EDGES][MAX_CUES]; // by mask bit
} Evidence;

// Leaves a square's corners without cues.
void cues_of_overlay(const Polar *polar, Evidence *evidence);
void cues_of_path(const Polar *polar, Evidence *evidence);

// The thinnest point of the thickest way from halfway in to the centre, against the thickest art.
float cue_of_root(const Polar *polar, int side);

// How much of the tip of the corner that ends `side` is covered, against the thickest art.
float cue_of_corner(const Polar *polar, int side);

// Shares of a side's length, against the opacity at which this art counts as solid.
typedef struct {
    float length;      // covered both at the rim and for a quarter of the way in
    float solid;       // the same, and with no thinning
    float touched;     // covered at either
    float beyond;      // covered outside the outline
    bool holds_middle; // unbroken at the rim, as what spills in from both ends is not
} Cover;

float cue_of_solid_level(const Polar *polar);
Cover cue_of_cover(const Polar *polar, int side, float solid_level);

#endif
