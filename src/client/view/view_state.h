// What a view holds, for its camera, its drawing and its picking.
#ifndef CLIENT_VIEW_VIEW_STATE_H
#define CLIENT_VIEW_VIEW_STATE_H

#include "client/view/draw/compose.h"
#include "client/view/view.h"

struct View {
    Rect area;
    ScreenSpot origin;
    Cell followed;    // last
    ScreenSpot drift; // its recent steps, averaged
    Zoom zoom;
    ColourMode mode;

    GlyphStyle glyphs;
    Lighting lighting;
    MapPainting painting;

    // The cache: a window of the picture as characters, without the marks that move, and the hexes
    // that it shows.
    Rect cached;
    Canvas ground;
    HexPatch shown;
    bool stale;

    // Kept between frames only to save allocating them.
    HexPatch current;
    Canvas scratch;
};

static inline Projection view_projection(const View *view)
{
    return projection_of(view->zoom, view->mode);
}

#endif
