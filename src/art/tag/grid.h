// The ways in which a picture might be cut into tiles. Which is right shows in the sets it gives.
#ifndef ART_TAG_GRID_H
#define ART_TAG_GRID_H

#include "art/tag/rim.h"

typedef struct {
    SheetLayout layout;
    Footprint footprint;
    float evidence;
} GridGuess;

enum { MOST_GRID_GUESSES = 24 };

// The likeliest first. Returns how many.
size_t grid_guess(const Image *image, GridGuess guesses[MOST_GRID_GUESSES]);

#endif
