// The keys, and how to stay alive.
#include "client/panels/panels.h"
#include "client/play/dialog.h"
#include "core/memory.h"
#include "core/number.h"

enum { KEYS_COLUMNS = 14, COLUMN_WIDTH = 38, COMPASS_ROWS = 5 };

static const struct {
    const char *topic, *text;
} advice[] = {
    {"Winning", "Live through a winter and finish one of the great works that the planner lists. "
                "Death is final, but every turn is saved: quit whenever you like."},
    {"The goal", "The line under the map names your goal and its next step, and one key walks "
                 "there and does it. The planner can pin anything as the goal."},
    {"Cliffs", "You can climb one level and drop two. A dark face is too steep, until you build "
               "a ladder. Rivers take a boat or a bridge."},
    {"Living", "Keep food, warmth and energy up. Nights are cold and winter is deadly: lay in "
               "fuel, clothes, shelter and food that keeps."},
    {"Fights", "A beast marks the hexes that it will hit, and hits them after your next action: "
               "step off them, or guard. The red line gives each answer and what it costs."},
    {"Winter", "The river freezes, and wolves cross it for any food that is not fenced. Each "
               "great work has a step that only winter allows."},
    {"Loads",
     "Logs and stone are heavy, and tools weigh nothing. A pile counts for work within one hex and "
     "a house within three, so build near what you need, or make a cart or a sledge."},
    {"Learning",
     "Work raises skills, most of all the first time. Levels 3, 5 and 7 take a deed, which the "
     "skills panel names. Some recipes are learnt only at sites and in villages."},
    {"Journeys", "Danger stops a journey, and so does any key but the one that began it, which "
                 "hurries it."},
    {"The mouse", "Click a hex to walk there, or yourself for what can be done. The right button "
                  "looks, and the wheel zooms."},
};

static void write_compass(const App *app, Pen *pen)
{
    static const struct {
        KeyCommand command;
        int x, y;
    } points[] = {{COMMAND_NORTH, 5, 0},      {COMMAND_NORTH_WEST, 1, 1},
                  {COMMAND_NORTH_EAST, 9, 1}, {COMMAND_SOUTH_WEST, 1, 3},
                  {COMMAND_SOUTH_EAST, 9, 3}, {COMMAND_SOUTH, 5, 4}};
    int top = pen->y;
    pen_at(pen, 5, top + 2);
    pen_text(pen, INK_STRONG, "@");
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        pen_at(pen, points[i].x, top + points[i].y);
        pen_text(pen, INK_KEY, app_key(app, points[i].command).text);
    }
    pen_at(pen, KEYS_COLUMNS, top + 1);
    Buffer text = {0};
    buffer_printf(&text,
                  "You are the @, and six keys step to the six hexes around you. Not sure what to "
                  "do? Press %s, and you take the next step toward your goal. %s saves and quits.",
                  app_key(app, COMMAND_NEXT_STEP).text, app_key(app, COMMAND_QUIT).text);
    pen_wrap(pen, INK_TEXT, buffer_text(&text));
    buffer_free(&text);
    pen_at(pen, 0, max_int(pen->y, top + COMPASS_ROWS));
}

// Groups stand side by side, as many as fit.
static void write_keys(const App *app, Pen *pen)
{
    int columns = max_int(pen->area.width / COLUMN_WIDTH, 1), width = pen->area.width / columns;
    int top = pen->y, bottom = top, group = 0;
    Pen column = *pen;
    for (int command = 0; command < COMMAND_COUNT; command++) {
        const Binding *binding = &command_bindings[command];
        if (binding->heading) {
            top = group % columns == 0 ? bottom + (group > 0) : top;
            column = pen_within(pen, (Rect){group++ % columns * width, 0, width, pen->area.height});
            column.y = top;
            pen_wrap(&column, INK_TITLE, binding->heading);
        }
        pen_text(&column, INK_KEY, keymap_list(&app->config->keymap, command).text);
        column.x = max_int(column.x + 1, min_int(KEYS_COLUMNS, width - 25));
        pen_text(&column, INK_TEXT, binding->help);
        pen_newline(&column);
        bottom = max_int(bottom, column.y);
    }
    pen_at(pen, 0, bottom + 1);
}

static void write_help(App *app, __attribute__((unused)) const void *context, Pen *pen)
{
    write_compass(app, pen);
    pen_newline(pen);
    write_keys(app, pen);
    for (size_t i = 0; i < COUNT_OF(advice); i++) {
        pen_text(pen, INK_TITLE, advice[i].topic);
        pen->x = KEYS_COLUMNS - 3;
        pen_wrap(pen, INK_TEXT, advice[i].text);
    }
}

void panel_help(App *app)
{
    dialog_page(app, &(Page){.title = "Help", .write = write_help});
}
