// The newest messages, under the map.
#include "client/play/hud.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"

enum { MAX_RISE = 5 }; // rows that a flood of news may borrow from the map

// How many messages in a row, from that age toward the newest, have the same words.
static int count_repeats(const Game *game, int age)
{
    const char *text = game_message(game, age)->text;
    int times = 1;
    while (times <= age && strcmp(game_message(game, age - times)->text, text) == 0)
        times++;
    return times;
}

void hud_write_message(Pen *pen, const Message *message, const char *text)
{
    const char *colon = message->event.kind == EVENT_OMEN ? strchr(text, ':') : NULL;
    if (colon) {
        char *name = xasprintf("%.*s", (int)(colon + 1 - text), text);
        pen_flow(pen, INK_TITLE, name);
        free(name);
        pen->x++;
        text = colon + 1 + (colon[1] == ' ');
    }
    pen_flow(pen, message->tone == TONE_PLAIN ? INK_STRONG : app_tone_ink(message->tone), text);
}

// The messages since the last key run on as one paragraph.
static void write_news(App *app, Pen *pen, int count)
{
    for (int age = count - 1, times; age >= 0; age -= times) {
        const Message *message = game_message(app->game, age);
        Buffer text = {0};
        times = count_repeats(app->game, age);
        buffer_append_text(&text, message->text);
        if (times > 1)
            buffer_printf(&text, " (x%d)", times);
        hud_write_message(pen, message, buffer_text(&text));
        buffer_free(&text);
        pen->x += 2;
    }
    pen_flow(pen, INK_COOL, app->notice);
}

static int news_lines(App *app, int width, int count)
{
    Pen dry = app_pen(app, (Rect){0, 0, width, 0});
    write_news(app, &dry, count);
    return count > 0 || app->notice[0] ? dry.y + 1 : 0;
}

void hud_draw_log(App *app)
{
    Rect area = app->layout.log;
    int count = clamp_int(app->game->log.count - app->fresh_from, 0, LOG_LENGTH);
    int width = area.width - 2, lines = news_lines(app, width, count);
    int rise = clamp_int(lines - area.height, 0, MAX_RISE);
    // The goal's line rides on top of the log.
    for (int x = 0; rise > 0 && x < area.width; x++)
        *canvas_at(app->canvas, x, area.y - 1 - rise) = *canvas_at(app->canvas, x, area.y - 1);
    area.y -= rise;
    area.height += rise;
    Pen pen = app_pen(app, area);
    pen_clear(&pen, PAPER_PANEL);
    pen = pen_within(&pen, (Rect){1, 0, width, area.height});

    int top = area.height - lines;
    pen_at(&pen, 0, top);
    write_news(app, &pen, count);
    if (top < 0) {
        pen_at(&pen, 0, 0);
        pen_clear_line(&pen, PAPER_PANEL);
        pen_hint(&pen, app_key(app, COMMAND_MESSAGES).text, "to read all that happened");
    }
    if (!app->config->history)
        return;
    const Message *message;
    for (int age = count; top > 0 && (message = game_message(app->game, age)); age++) {
        top -= text_lines(message->text, width);
        pen_at(&pen, 0, top);
        if (top >= 0)
            pen_wrap(&pen, INK_FAINT, message->text);
    }
}
