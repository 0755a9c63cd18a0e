// Text, boxes and meters on a canvas.
#include "client/ui/draw.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wctype.h>

#include "core/glyph.h"
#include "core/number.h"
#include "core/text.h"

Pen pen_on(Canvas *canvas, const InkScheme *scheme, Rect area)
{
    return (Pen){.canvas = canvas, .scheme = scheme, .area = area};
}

Pen pen_within(const Pen *pen, Rect part)
{
    Rect area = {pen->area.x + part.x, pen->area.y + part.y,
                 max_int(min_int(part.width, pen->area.width - part.x), 0),
                 max_int(min_int(part.height, pen->area.height - part.y), 0)};
    return pen_on(pen->canvas, pen->scheme, area);
}

void pen_clear(Pen *pen, Paper paper)
{
    canvas_fill(pen->canvas, pen->area, pen->scheme->papers[paper]);
}

void pen_clear_line(Pen *pen, Paper paper)
{
    Pen line = pen_within(pen, (Rect){0, pen->y, pen->area.width, 1});
    pen_clear(&line, paper);
}

void pen_at(Pen *pen, int x, int y)
{
    pen->x = x;
    pen->y = y;
}

void pen_newline(Pen *pen)
{
    pen_at(pen, 0, pen->y + 1);
}

static void put(Pen *pen, CanvasCell ink, uint32_t glyph)
{
    int x = pen->area.x + pen->x++, y = pen->area.y + pen->y;
    if (!rect_contains(pen->area, x, y) ||
        !rect_contains((Rect){0, 0, pen->canvas->width, pen->canvas->height}, x, y))
        return;
    CanvasCell *cell = canvas_at(pen->canvas, x, y);
    cell->glyph = glyph;
    cell->foreground = ink.foreground;
    cell->style = (cell->style & STYLE_REVERSE) | ink.style;
}

// Takes one character off the front of the text.
static uint32_t next_glyph(const char **text)
{
    uint32_t glyph = (uint8_t) * *text;
    size_t length = 1;
    if (glyph > '~')
        length = utf8_decode((Bytes){(const uint8_t *)*text, strnlen(*text, 4)}, &glyph);
    *text += length ? length : 1;
    bool fits = length && glyph_is_one_column(glyph);
    return fits ? glyph : '?';
}

static int columns_until(const char *text, const char *end)
{
    int columns = 0;
    for (; text < end; columns++)
        next_glyph(&text);
    return columns;
}

int text_columns(const char *text)
{
    return columns_until(text, text + strlen(text));
}

void pen_text(Pen *pen, Ink ink, const char *text)
{
    while (*text)
        put(pen, pen->scheme->inks[ink], next_glyph(&text));
}

void pen_printf(Pen *pen, Ink ink, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    pen_text(pen, ink, text);
}

void pen_capitalised(Pen *pen, Ink ink, const char *text)
{
    if (*text)
        put(pen, pen->scheme->inks[ink], towupper(next_glyph(&text)));
    pen_text(pen, ink, text);
}

void pen_fit(Pen *pen, Ink ink, const char *text, int columns)
{
    for (int left = columns; left > 0 && *text; left--) {
        uint32_t glyph = next_glyph(&text);
        put(pen, pen->scheme->inks[ink], left == 1 && *text ? u'…' : glyph);
    }
}

void pen_right(Pen *pen, Ink ink, const char *text)
{
    pen->x = pen->area.width - text_columns(text);
    pen_text(pen, ink, text);
}

void pen_centre(Pen *pen, Ink ink, const char *text)
{
    pen->x = max_int((pen->area.width - text_columns(text)) / 2, 0);
    pen_fit(pen, ink, text, pen->area.width);
}

static void flow(Pen *pen, CanvasCell ink, const char *text, int margin)
{
    while (*text) {
        const char *end = text + strcspn(text, " \n");
        if (pen->x > margin && pen->x + columns_until(text, end) > pen->area.width)
            pen_at(pen, margin, pen->y + 1);
        while (text < end) {
            if (pen->x >= pen->area.width && pen->x > margin)
                pen_at(pen, margin, pen->y + 1);
            put(pen, ink, next_glyph(&text));
        }
        if (*text == '\n')
            pen_at(pen, margin, pen->y + 1);
        else if (*text == ' ')
            pen->x++;
        text += *text != '\0';
    }
}

void pen_wrap(Pen *pen, Ink ink, const char *text)
{
    flow(pen, pen->scheme->inks[ink], text, pen->x);
    pen_newline(pen);
}

void pen_flow(Pen *pen, Ink ink, const char *text)
{
    flow(pen, pen->scheme->inks[ink], text, 0);
}

int text_lines(const char *text, int columns)
{
    Pen dry = {.area = {.width = columns}};
    flow(&dry, (CanvasCell){0}, text, 0);
    return dry.y + 1;
}

void pen_repeat(Pen *pen, Ink ink, uint32_t glyph, int count)
{
    for (int i = 0; i < count; i++)
        put(pen, pen->scheme->inks[ink], glyph);
}

void pen_icon(Pen *pen, uint32_t glyph, Rgb colour)
{
    CanvasCell ink = {.foreground = colour_fit(pen->scheme->mode, colour)};
    if (ink.foreground == pen->scheme->papers[PAPER_PANEL].background ||
        ink.foreground == colour_indexed(8))
        ink = pen->scheme->inks[INK_TEXT];
    put(pen, ink, glyph_is_one_column(glyph) ? glyph : '?');
}

void pen_hint(Pen *pen, const char *key, const char *label)
{
    if (pen->x + text_columns(key) + 1 + text_columns(label) > pen->area.width)
        return;
    pen_text(pen, INK_KEY, key);
    pen->x++;
    pen_text(pen, INK_FAINT, label);
    pen->x += 2;
}

void pen_key_cap(Pen *pen, const char *key)
{
    Pen cap = pen_within(pen, (Rect){pen->x, pen->y, text_columns(key) + 2, 1});
    pen_clear(&cap, PAPER_SELECTED);
    pen_centre(&cap, INK_STRONG, key);
    pen->x += cap.area.width + 1;
}

void pen_heading(Pen *pen, const char *text)
{
    pen_text(pen, INK_TITLE, text);
    pen->x++;
    pen_repeat(pen, INK_RULE, u'─', pen->area.width - pen->x);
    pen_newline(pen);
}

void pen_meter(Pen *pen, Ink ink, int value, int full, int columns)
{
    // Rounded up, so that a meter is empty only at nothing.
    int filled = clamp_int((value * columns + full - 1) / max_int(full, 1), 0, columns);
    pen_repeat(pen, ink, u'■', filled);
    pen_repeat(pen, INK_RULE, u'·', columns - filled);
}

Pen pen_box(Pen *pen, const char *title)
{
    int width = pen->area.width, height = pen->area.height;
    pen_clear(pen, PAPER_PANEL);
    for (int y = 0; y < height; y++) {
        bool top = y == 0, bottom = y == height - 1;
        pen_at(pen, 0, y);
        pen_repeat(pen, INK_RULE, top ? u'┌' : bottom ? u'└' : u'│', 1);
        pen_repeat(pen, INK_RULE, u'─', top || bottom ? width - 2 : 0);
        pen_at(pen, width - 1, y);
        pen_repeat(pen, INK_RULE, top ? u'┐' : bottom ? u'┘' : u'│', 1);
    }
    if (*title) {
        pen_at(pen, 2, 0);
        pen_text(pen, INK_TITLE, " ");
        pen_fit(pen, INK_TITLE, title, width - 6);
        pen_text(pen, INK_TITLE, " ");
    }
    return pen_within(pen, (Rect){2, 1, width - 4, height - 2});
}

void pen_scroll_marks(const Pen *pen, bool more_above, bool more_below)
{
    Rect area = pen->area;
    Pen edge =
        pen_on(pen->canvas, pen->scheme, (Rect){area.x + area.width + 1, area.y, 1, area.height});
    pen_text(&edge, INK_KEY, more_above ? "↑" : "");
    pen_at(&edge, 0, area.height - 1);
    pen_text(&edge, INK_KEY, more_below ? "↓" : "");
}
