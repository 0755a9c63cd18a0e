// Finds the outline that best explains the ink of one frame size.
#ifndef ART_SCAN_FINDER_H
#define ART_SCAN_FINDER_H

#include "art/scan/ink.h"
#include "art/scan/solids.h"

typedef struct {
    Outline outline;
    int32_t width, height; // of the frame
    bool shape_guessed;
} Finding;

// `main` is what the commonest frame size gave, or NULL for that size itself. With `solids` NULL
// it tries only the usual layouts; the wider search takes a millisecond or so.
Finding find_outline(const Pile *ink, const ScanOptions *options, const Finding *main,
                     const Solids *solids);

// Whether the outline lies within the frame, give or take a tenth.
bool outline_fits_frame(const Outline *outline, int32_t width, int32_t height);

#endif
