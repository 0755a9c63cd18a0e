// The card that a new world opens on: its omens and its lacks.
#include "client/panels/panels.h"
#include "client/play/dialog.h"
#include "client/play/hud.h"

enum { WIDTH = 72, FRAME_COLUMNS = 4, FRAME_ROWS = 2 };

static void write_opening(App *app, Pen *pen, int gap)
{
    for (int age = app->game->log.count - 1; age >= 0; age--) {
        const Message *message = game_message(app->game, age);
        if (!message)
            continue;
        hud_write_message(pen, message, message->text);
        pen_at(pen, 0, pen->y + 1 + (age > 0 ? gap : 0));
    }
}

static int count_rows(App *app, int width, int gap)
{
    Pen dry = app_pen(app, (Rect){0, 0, width - FRAME_COLUMNS, 0});
    write_opening(app, &dry, gap);
    return dry.y + FRAME_ROWS;
}

static void draw_opening(App *app, __attribute__((unused)) void *unused)
{
    int width = dialog_width(app, WIDTH);
    int gap = count_rows(app, width, 1) <= app->layout.goal.y;
    Pen pen = dialog_box(app, app->game->seed, width, count_rows(app, width, gap), false);
    app_place_cursor(app, &pen);
    write_opening(app, &pen, gap);
    Pen hints = hud_hints(app, "Enter", "begin");
    pen_hint(&hints, app_key(app, COMMAND_SKILLS).text, "keeps all this, on its World page");
}

void panel_opening(App *app)
{
    // The log would otherwise say it all a second time.
    app->fresh_from = app->game->log.count;
    Key key = app_wait(app, draw_opening, NULL, -1).key;
    if (key != K_ENTER) // any other is played, as on the map
        app->next_key = key;
}
