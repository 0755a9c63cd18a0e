// usage: paint_frames SEED WIDTH HEIGHT FRAMES
// Paints random frames for $TERM. Each line is JSON: the bytes sent, and the screen they must make.
#include <curses.h>
#include <stdlib.h>

#include "client/term/painter.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/noise.h"
#include "core/text.h"

enum { PANEL = 9 };

static Colour random_colour(Random *random)
{
    static const Colour colours[] = {
        COLOUR_DEFAULT,       COLOUR_INDEXED | 2,   COLOUR_INDEXED | 22,  COLOUR_INDEXED | 64,
        COLOUR_INDEXED | 231, COLOUR_INDEXED | 233, COLOUR_RGB | 0x0a80ff};
    return colours[random_below(random, COUNT_OF(colours))];
}

// A patch of one background, anything from bare to full of glyphs.
static void scribble(Random *random, Canvas *canvas, int most_width, int most_height)
{
    static const uint32_t glyphs[] = {'a', '~', u'·', u'▄', u'●'};
    static const uint32_t styles[] = {0, 0, 0, 0, STYLE_BOLD, STYLE_REVERSE, STYLE_UNDERLINE};
    Rect area = {random_between(random, -2, canvas->width - 1),
                 random_between(random, -1, canvas->height - 1),
                 random_between(random, 1, most_width), random_between(random, 1, most_height)};
    CanvasCell cell = {.foreground = random_colour(random)};
    cell.background = random_colour(random);
    cell.style = styles[random_below(random, COUNT_OF(styles))];
    int percent = 25 * random_below(random, 5);
    for (int i = 0; i < area.width * area.height; i++) {
        cell.glyph =
            random_chance(random, percent) ? glyphs[random_below(random, COUNT_OF(glyphs))] : ' ';
        if (random_chance(random, percent))
            cell.foreground = random_colour(random);
        canvas_put(canvas, area.x + i % area.width, area.y + i / area.width, cell);
    }
}

// Moves all but a panel at the right and two rows at the bottom, as the camera does.
static void slide_part(Random *random, Canvas *canvas, Frame *frame)
{
    Rect area = frame->slid = (Rect){0, 0, canvas->width - PANEL, canvas->height - 2};
    frame->slid_right = random_chance(random, 60) ? random_between(random, -11, 11) : 0;
    frame->slid_down = random_chance(random, 60) ? random_between(random, -2, 2) : 0;
    Canvas before = {0};
    canvas_resize(&before, area.width, area.height);
    canvas_paste(&before, canvas, frame->slid_right, frame->slid_down);
    canvas_paste(canvas, &before, 0, 0);
    canvas_free(&before);
}

static Frame change(Random *random, Canvas *canvas, bool is_first)
{
    Frame frame = {.cursor_x = random_below(random, canvas->width)};
    frame.cursor_y = random_below(random, canvas->height);
    frame.cursor_visible = random_chance(random, 30);
    if (random_chance(random, 40))
        slide_part(random, canvas, &frame);
    int patches = is_first ? 2 * canvas->height : random_below(random, 3);
    for (; patches > 0; patches--)
        scribble(random, canvas, canvas->width / 2, canvas->height / 2);
    for (int specks = random_below(random, 12); specks > 0; specks--)
        scribble(random, canvas, 3, 1);
    return frame;
}

static void print_frame(Painter *painter, const Canvas *canvas, const Frame *frame)
{
    json_t *cells = json_array();
    for (const CanvasCell *cell = canvas->cells; cell < canvas_at(canvas, 0, canvas->height);
         cell++)
        json_array_append_new(cells, json_pack("[iiii]", cell->glyph, cell->foreground,
                                               cell->background, cell->style));
    json_t *line = json_pack(
        "{ss so s[iib] sb sb}", "sent", buffer_text(&painter->out), "cells", cells, "cursor",
        frame->cursor_x, frame->cursor_y, frame->cursor_visible, "erases_in_colour",
        painter->caps.erases_in_colour, "has_last_cell", painter->caps.has_last_cell);
    json_dumpf(line, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(line);
    painter->out.size = 0;
}

int main(int argc, char **argv)
{
    int64_t width = 0, height = 0, frames = 0;
    SCREEN *screen = newterm(NULL, stderr, stdin);
    if (!screen || argc != 5 || !text_to_integer(argv[2], 2 * PANEL, 512, &width) ||
        !text_to_integer(argv[3], 6, 192, &height) || !text_to_integer(argv[4], 1, 9999, &frames))
        return EXIT_FAILURE;
    Random random = random_stream(hash_text(argv[1]), "frames");
    Painter painter = {.caps = caps_read()};
    Canvas canvas = {0};
    canvas_resize(&canvas, (int)width, (int)height);
    for (int i = 0; i < frames; i++) {
        Frame frame = change(&random, &canvas, i == 0);
        painter_paint(&painter, &canvas, &frame);
        print_frame(&painter, &canvas, &frame);
    }
    canvas_free(&canvas);
    painter_free(&painter);
    endwin();
    delscreen(screen);
    return EXIT_SUCCESS;
}
