// The choice that a site's tale offers.
#include "client/panels/panels.h"
#include "client/play/act.h"
#include "client/play/dialog.h"
#include "client/play/hud.h"
#include "game/rules/describe.h"
#include "game/rules/story.h"

enum { WIDTH = 66, FRAME_COLUMNS = 4, FRAME_ROWS = 2, INDENT = 2 };

typedef struct {
    int site;
    const Tale *tale;
    int selected; // option_count is to decide later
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
    for (int i = 0; i <= tale->option_count; i++) {
        bool is_selected = i == dialog->selected;
        pen_text(pen, INK_KEY, is_selected ? "► " : "  ");
        if (is_selected)
            app_place_cursor(app, pen);
        pen_wrap(pen, is_selected ? INK_TITLE : INK_TEXT,
                 i < tale->option_count ? tale->options[i].label : "Decide later");
        if (i == tale->option_count)
            return;
        Action action = decision(i);
        Check check;
        bool is_open = game_check(app->game, &action, &check);
        Buffer *text = app_text(app);
        describe_tale_option(app->game, dialog->site, &tale->options[i], text);
        buffer_append_text(text, is_open ? "" : ". Not now: ");
        describe_reasons(app->game, &action, &check, text);
        pen->x = 2 * INDENT;
        pen_wrap(pen, is_open ? INK_FAINT : INK_WARNING, buffer_text(text));
    }
}

static void draw_tale(App *app, void *context)
{
    const TaleDialog *dialog = context;
    Pen dry = app_pen(app, (Rect){0, 0, WIDTH - FRAME_COLUMNS, 0});
    write_tale(app, dialog, &dry);
    Pen pen = dialog_box(app, app->game->world.sites[dialog->site].name, WIDTH, dry.y + FRAME_ROWS,
                         false);
    Pen hints = hud_hints(app, "Esc", "later");
    pen_hint(&hints, "Up Down", "choose");
    pen_hint(&hints, "Enter", "do it");
    write_tale(app, dialog, &pen);
}

// It opens on "later", since the key that walked here may still be held down.
void panel_tale(App *app)
{
    int site = game_undecided_site(app->game);
    if (site < 0)
        return;
    TaleDialog dialog = {site, game_tale_of(app->game, site), 0};
    int rows = dialog.tale->option_count + 1;
    dialog.selected = rows - 1;
    for (Input input;
         (input = app_read(app, draw_tale, &dialog)).key != K_ESCAPE && input.key != K_ENTER;)
        dialog.selected = ((dialog.selected + dialog_scroll(app, input, 1)) % rows + rows) % rows;
    if (app->last_key == K_ENTER && !app->leaving && dialog.selected < dialog.tale->option_count)
        app_act(app, decision(dialog.selected));
    else
        app_notice(app, "It will keep. %s here brings it back.", app_key(app, COMMAND_HERE).text);
}
