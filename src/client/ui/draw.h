// Text, boxes and meters on a canvas.
#ifndef CLIENT_UI_DRAW_H
#define CLIENT_UI_DRAW_H

#include "client/ui/scheme.h"
#include "core/problem.h"

// Writes within an area, on whatever paper is there; what falls outside is cut off. Signs such as
// ─ · × ► may be used freely, since the terminal has ASCII for them.
typedef struct {
    Canvas *canvas;
    const InkScheme *scheme;
    Rect area;
    int x, y; // within the area
} Pen;

Pen pen_on(Canvas *canvas, const InkScheme *scheme, Rect area);

// A pen for a part of this one's area.
Pen pen_within(const Pen *pen, Rect part);

void pen_clear(Pen *pen, Paper paper);
void pen_clear_line(Pen *pen, Paper paper);
void pen_at(Pen *pen, int x, int y);
void pen_newline(Pen *pen);

// Any text is safe: what is not one column wide becomes '?'.
void pen_text(Pen *pen, Ink ink, const char *text);
PRINTF_LIKE(3) void pen_printf(Pen *pen, Ink ink, const char *format, ...);

void pen_capitalised(Pen *pen, Ink ink, const char *text);

// At most so many columns, ending in '…' if there was more.
void pen_fit(Pen *pen, Ink ink, const char *text, int columns);

// Against the area's right edge, and in its middle.
void pen_right(Pen *pen, Ink ink, const char *text);
void pen_centre(Pen *pen, Ink ink, const char *text);

// Breaks between words, going on at the column where it began, and ends the line.
void pen_wrap(Pen *pen, Ink ink, const char *text);

// Breaks between words, going on at the left edge, and leaves the pen after the last word.
void pen_flow(Pen *pen, Ink ink, const char *text);

void pen_repeat(Pen *pen, Ink ink, uint32_t glyph, int count);
void pen_icon(Pen *pen, uint32_t glyph, Rgb colour);

// "key label", then a gap; nothing if it would not fit.
void pen_hint(Pen *pen, const char *key, const char *label);

// A key that stands out, then a space.
void pen_key_cap(Pen *pen, const char *key);

// A line with a heading on it.
void pen_heading(Pen *pen, const char *text);
void pen_meter(Pen *pen, Ink ink, int value, int full, int columns);

// Clears the pen's area and draws a border with a title. Returns a pen for the inside.
Pen pen_box(Pen *pen, const char *title);

// Arrows on the border to the right of the area, where there is more than it shows.
void pen_scroll_marks(const Pen *pen, bool more_above, bool more_below);

int text_columns(const char *text);

// How many lines pen_wrap would take.
int text_lines(const char *text, int columns);

#endif
