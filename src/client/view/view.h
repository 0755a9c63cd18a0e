// The map view: a camera on a scene, drawn into part of a canvas.
#ifndef CLIENT_VIEW_VIEW_H
#define CLIENT_VIEW_VIEW_H

#include "client/view/canvas/canvas.h"
#include "client/view/scene/scene.h"

typedef struct View View;

// The theme must outlive the view.
View *view_new(const Theme *theme);
void view_free(View *view);

// `console_font` keeps to the glyphs that the Linux console has: half blocks, not eighths.
void view_set_colours(View *view, ColourMode mode, bool console_font);

// Where on the canvas the view lies. Set it before moving the camera; both keep the middle still.
void view_set_area(View *view, Rect area);
void view_set_zoom(View *view, Zoom zoom);
Rect view_area(const View *view);
Zoom view_zoom(const View *view);

void view_centre(View *view, const Scene *scene, Cell cell);

// Moves the camera only if the cell is near the view's edge or beyond it.
void view_follow(View *view, const Scene *scene, Cell cell);

// Moves the camera by columns and rows, no further than the scene's edge.
void view_pan(View *view, const Scene *scene, int columns, int rows);

// The view's top left corner in the picture of the whole scene. When only this changes, the
// picture slides unchanged, so a terminal can scroll it.
ScreenSpot view_origin(const View *view);

// Fills the view's area, repainting only what changed since the last call.
void view_draw(View *view, const Scene *scene, Canvas *canvas);

// The hex drawn at a spot of the canvas: where columns overlap, the one in front.
bool view_pick(const View *view, const Scene *scene, ScreenSpot spot, Cell *cell);

// Where on the canvas whatever stands on a hex is drawn. False if that is outside the view.
bool view_locate(const View *view, const Scene *scene, Cell cell, ScreenSpot *spot);

#endif
