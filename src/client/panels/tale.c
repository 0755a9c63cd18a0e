// The choice that a site's tale offers.
#include "client/panels/panels.h"
#include "client/play/act.h"
#include "client/play/dialog.h"
#include "client/play/hud.h"
#include "core/number.h"
#include "game/rules/describe.h"
#include "game/rules/story.h"

enum { WIDTH = 66, FRAME_COLUMNS = 4, FRAME_ROWS = 2, INDENT = 4, NONE_PICKED = -1 };

typedef struct {
    int site;
    const Tale *tale;
    int selected; // NONE_PICKED at first, since the key that walked here may still be held down
} TaleDialog;

static Action decision(int option)
{
    return (Action){.kind = ACTION_DECIDE, .count = option + 1};
}

static void write_tale(App *app, const TaleDialog *dialog, Pen *pen)
{
    const Tale *tale = dialog->tale;
    pen_wrap(pen, INK_STRONG, tale->text);
    pen_newline(pen);
    app_place_cursor(app, pen);
    for (int i = 0; i < tale->option_count; i++) {
        bool is_selected = i == dialog->selected;
        if (is_selected)
            app_place_cursor(app, pen);
        pen_printf(pen, INK_KEY, "%s %s ", is_selected ? "►" : " ",
                   app_panel_key(app, (Key)('a' + i)).text);
        pen_wrap(pen, is_selected ? INK_TITLE : INK_TEXT, tale->options[i].label);
        Action action = decision(i);
        Check check;
        bool is_open = game_check(app->game, &action, &check);
        Buffer *text = app_text(app);
        describe_tale_option(app->game, dialog->site, &tale->options[i], text);
        buffer_append_text(text, is_open ? "" : ". Not now: ");
        describe_reasons(app->game, &action, &check, text);
        pen->x = INDENT;
        pen_wrap(pen, is_open ? INK_FAINT : INK_WARNING, buffer_text(text));
    }
}

static void draw_tale(App *app, void *context)
{
    const TaleDialog *dialog = context;
    Pen dry = app_pen(app, (Rect){0, 0, dialog_width(app, WIDTH) - FRAME_COLUMNS, 0});
    write_tale(app, dialog, &dry);
    Pen pen = dialog_box(app, app->game->world.sites[dialog->site].name, WIDTH, dry.y + FRAME_ROWS,
                         false);
    Pen hints = hud_hints(app, "Esc", "later");
    if (dialog->selected == NONE_PICKED)
        hud_hint_pick(app, &hints, 'a');
    else
        pen_hint(&hints, "Enter", "do it");
    write_tale(app, dialog, &pen);
}

static void pick(const App *app, TaleDialog *dialog, Input input)
{
    int count = dialog->tale->option_count, distance = dialog_scroll(app, input, 1);
    if (distance != 0)
        dialog->selected = dialog->selected == NONE_PICKED
                               ? 0
                               : clamp_int(dialog->selected + distance, 0, count - 1);
    for (int i = 0; i < count; i++)
        if (input.key == commands_panel_key(&app->config->keymap, (Key)('a' + i)))
            dialog->selected = i;
}

void panel_tale(App *app)
{
    int site = game_undecided_site(app->game);
    if (site < 0)
        return;
    TaleDialog dialog = {site, game_tale_of(app->game, site), NONE_PICKED};
    for (Input input; (input = app_read(app, draw_tale, &dialog)).key != K_ESCAPE;) {
        if (input.key == K_ENTER && dialog.selected != NONE_PICKED) {
            act_do(app, decision(dialog.selected));
            return;
        }
        pick(app, &dialog, input);
    }
    app_notice(app, "It will keep. %s here brings it back.", app_key(app, COMMAND_HERE).text);
}
