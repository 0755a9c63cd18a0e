// Dots, lines and small lettering on one band of a picture. What falls off the band is dropped.
#ifndef ART_SCAN_SKETCH_H
#define ART_SCAN_SKETCH_H

#include "art/image/image.h"
#include "art/scan/outline.h"

enum { LETTER_ADVANCE = 10, LETTER_HEIGHT = 10 };

// Drawing at (0, 0) lands on the band's pixel (x, y).
typedef struct {
    Image *band;
    int x, y;
} Sketch;

// Whether any of the band lies between two heights, give or take `slack`.
bool sketch_reaches(const Sketch *sketch, double a, double b, int slack);

void sketch_fill(const Sketch *sketch, int x, int y, int width, int height, Pixel colour);
void sketch_dot(const Sketch *sketch, Point centre, int size, Pixel colour);
void sketch_line(const Sketch *sketch, Point from, Point to, int thickness, Pixel colour);

// One line of capitals, centred on a point. A byte with no letter shows as '?'.
void sketch_text(const Sketch *sketch, Point centre, const char *text, Pixel colour);

#endif
