// The glyphs that go over the ground.
#ifndef CLIENT_VIEW_DRAW_MARKS_H
#define CLIENT_VIEW_DRAW_MARKS_H

#include "client/view/draw/compose.h"

// Things' glyphs, and the grid's heights. `cells` is the size of the window.
void marks_draw_fixed(const MapPainting *painting, const GlyphStyle *glyphs, const Scene *scene,
                      Canvas *cells);

// What changes from step to step: the route, the neighbours, figures, the player and the cursor.
// Nothing hides these. `area` is where the window lies on the canvas.
void marks_draw_moving(const MapPainting *painting, const GlyphStyle *glyphs, const Scene *scene,
                       Canvas *canvas, Rect area);

// Where the mark for a step is: on the neighbour, but never so far up or down a cliff as to break
// the ring about the player.
ScreenSpot marks_step_spot(const Scene *scene, const Projection *projection, HexEdge edge);

#endif
