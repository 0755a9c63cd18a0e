// The colours and styles of everything but the map, in each colour mode.
#ifndef CLIENT_UI_SCHEME_H
#define CLIENT_UI_SCHEME_H

#include "client/view/canvas/canvas.h"

typedef enum {
    INK_TEXT,
    INK_FAINT,
    INK_STRONG,
    INK_TITLE,
    INK_KEY,
    INK_GOOD,
    INK_WARNING,
    INK_DANGER,
    INK_COOL,
    INK_RULE, // borders and the empty part of a meter
    INK_COUNT
} Ink;

typedef enum { PAPER_PANEL, PAPER_BAR, PAPER_SELECTED, PAPER_ALARM, PAPER_COUNT } Paper;

typedef struct {
    ColourMode mode;
    bool plain_icons;               // in ASCII, for a font that may lack the others
    CanvasCell inks[INK_COUNT];     // a foreground and a style
    CanvasCell papers[PAPER_COUNT]; // a blank
} InkScheme;

InkScheme scheme_for(ColourMode mode);

#endif
