// What can be done here.
#include "client/panels/menu.h"
#include "client/panels/panels.h"
#include "client/play/act.h"
#include "game/rules/describe.h"

enum { WIDTH = 56, BATCH = 99, LONG_REST_HOURS = 8 };

static bool is_harvest(const Content *content, const Action *action)
{
    return action->kind == ACTION_COLLECT ||
           (action->kind == ACTION_WORK && content->recipes[action->recipe].kind == RECIPE_GATHER);
}

static bool is_taken(const Menu *menu, Key key)
{
    for (int i = 0; i < menu->count; i++)
        if (menu->rows[i].shortcut == key)
            return true;
    return false;
}

// An action keeps its letter wherever the player stands. If two recipes on offer want the same one,
// the second takes the next that is free.
static Key letter_for(const Menu *menu, const Action *action)
{
    static const char fixed[ACTION_KIND_COUNT] = {
        [ACTION_ATTACK] = 'f',    [ACTION_EAT] = 'e',   [ACTION_COLLECT] = 'c',
        [ACTION_SLEEP] = 'z',     [ACTION_REST] = 'r',  [ACTION_STOKE] = 'k',
        [ACTION_TAKE] = 'p',      [ACTION_LODGE] = 'l', [ACTION_DELIVER] = 'v',
        [ACTION_DISMANTLE] = 'X', [ACTION_WAIT] = 'G',  [ACTION_TAME] = 'T',
        [ACTION_STOW] = 'P',      [ACTION_TIP] = 'D'};
    static const char others[] = "abdghijmnouxy";
    if (fixed[action->kind] && !is_taken(menu, (Key)fixed[action->kind]))
        return (Key)fixed[action->kind];
    size_t count = sizeof others - 1, first = action->recipe + (size_t)action->count;
    for (size_t i = 0; i < count; i++)
        if (!is_taken(menu, (Key)others[(first + i) % count]))
            return (Key)others[(first + i) % count];
    return 0;
}

static void fill_options(Menu *menu)
{
    App *app = menu->app;
    Action options[MAX_OPTIONS];
    for (int i = 0, count = game_options(app->game, options); i < count; i++) {
        const Action *action = &options[i];
        if (menu->opener == COMMAND_GATHER && !is_harvest(app->content, action))
            continue;
        describe_action(app->game, action, app_text(app));
        Row *row = menu_add(menu, i, "%s", buffer_text(&app->text));
        Check check;
        row->shortcut = 0;
        row->shortcut = letter_for(menu, action);
        row->action = *action;
        row->is_off = !game_check(app->game, action, &check);
        if (row->is_off)
            describe_reason(app->game, action, &check.reasons[0], app_text(app));
        else
            describe_cost(app->game, action, &check, app_text(app));
        menu_row_note(row, "%s", buffer_text(&app->text));
    }
}

static void explain_option(const Menu *menu, const Row *row, Pen *pen)
{
    App *app = menu->app;
    Check check;
    if (game_check(app->game, &row->action, &check))
        describe_hex(app->game, check.at, app_text(app));
    else
        describe_reasons(app->game, &row->action, &check, app_text(app));
    pen_wrap(pen, row->is_off ? INK_WARNING : INK_TEXT, buffer_text(&app->text));
}

static Menu options_menu(App *app, KeyCommand opener)
{
    return (Menu){.app = app,
                  .title = opener == COMMAND_HERE ? "Here" : "Gather",
                  .fill = fill_options,
                  .explain = explain_option,
                  .hints = {{"Enter", "do it"}, {"*", "keep at it"}},
                  .when_empty = "There is nothing to gather here.",
                  .compact_width = WIDTH,
                  .opener = opener};
}

static void choose_option(Menu *menu)
{
    Key key;
    for (const Row *row; (row = menu_next(menu, &key));) {
        if (key != K_ENTER && key != '*')
            continue;
        Action action = row->action;
        if (key == '*' && (action.kind == ACTION_WORK || action.kind == ACTION_REST))
            action.count = action.kind == ACTION_REST ? LONG_REST_HOURS : BATCH;
        menu_close(menu);
        if (action.kind == ACTION_DECIDE)
            panel_tale(menu->app);
        else
            act_do(menu->app, action);
        return;
    }
}

void panel_here(App *app)
{
    Menu menu = options_menu(app, COMMAND_HERE);
    choose_option(&menu);
}

void panel_gather(App *app)
{
    Menu menu = options_menu(app, COMMAND_GATHER);
    fill_options(&menu);
    if (menu.count == 0)
        app_notice(app, "%s", menu.when_empty);
    else if (menu.count == 1)
        act_do(app, menu.rows[0].action);
    else
        choose_option(&menu);
    menu_close(&menu);
}
