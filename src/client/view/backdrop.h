// The title screen's picture.
#ifndef CLIENT_VIEW_BACKDROP_H
#define CLIENT_VIEW_BACKDROP_H

#include "client/view/canvas/canvas.h"
#include "client/view/theme/theme.h"

// Fills the canvas with a landscape under the game's name, and returns the first row below the
// name, where a menu may go.
int backdrop_draw(const Theme *theme, ColourMode mode, bool console_font, Canvas *canvas);

#endif
