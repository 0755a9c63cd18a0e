// Has the terminal move what it already shows, where that costs less than painting it again.
#ifndef CLIENT_TERM_SLIDE_H
#define CLIENT_TERM_SLIDE_H

#include "client/term/painter.h"

// Follows the frame's hint, if it is worth following.
void slide_screen(Painter *painter, const Canvas *canvas, const Frame *frame);

// Makes the whole window the scrolling region.
void slide_end_region(Painter *painter);

#endif
