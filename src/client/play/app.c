// The state that every screen of the game shares, and the one way they wait for input.
#include "client/play/app.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "client/play/act.h"
#include "client/store/ruins.h"
#include "core/number.h"
#include "core/text.h"

static ScreenLayout layout_for(const Canvas *canvas)
{
    int width = max_int(canvas->width, TERMINAL_MIN_WIDTH);
    int height = max_int(canvas->height, TERMINAL_MIN_HEIGHT);
    int side = width >= 110 ? 32 : 24;
    int log = clamp_int(height / 7, 2, 6), top = height - log - 2;
    return (ScreenLayout){
        .map = {0, 0, width - side, top},
        .status = {width - side, 0, side, top},
        .goal = {0, top, width, 1},
        .log = {0, top + 1, width, log},
        .hints = {0, height - 1, width, 1},
    };
}

static void fit_to_terminal(App *app)
{
    ColourMode mode = terminal_colours(app->terminal);
    if (mode != app->scheme.mode) {
        app->scheme = scheme_for(mode);
        app->scheme.plain_icons = terminal_has_console_font(app->terminal);
        view_set_colours(app->view, mode, app->scheme.plain_icons);
        canvas_resize(&app->backdrop, 1, 1);
    }
    ScreenLayout layout = layout_for(app->canvas);
    if (layout.map.width == app->layout.map.width && layout.hints.y == app->layout.hints.y &&
        layout.hints.width == app->layout.hints.width)
        return;
    app->layout = layout;
    view_set_area(app->view, layout.map);
    if (app->game)
        act_centre(app);
}

void app_open(App *app, Terminal *terminal)
{
    app->terminal = terminal;
    app->canvas = terminal_canvas(terminal);
    app->scheme.mode = COLOURS_AUTO; // none yet
    app->view = view_new(app->theme);
    app->scenery = game_scene_new(app->theme);
}

void app_close(App *app)
{
    app_set_game(app, NULL);
    game_scene_free(app->scenery);
    view_free(app->view);
    canvas_free(&app->backdrop);
    plan_free(&app->plan);
    buffer_free(&app->text);
}

void app_tell_watchers(App *app)
{
    bool is_welcome = app->config->watchers && !app->slot->profile.is_hidden;
    if (!app->game || !is_welcome || !app->unsaved)
        slot_set_live(app->slot, app->game && is_welcome);
}

static void show(App *app, Screen *screen, void *context)
{
    // First, so that no turn is ever seen that a kill could lose.
    app_save(app);
    fit_to_terminal(app);
    app->frame = (Frame){0};
    screen(app, context);
    terminal_show(app->terminal, &app->frame);
    app->unseen_alarm = false;

    // Slow work waits until the player has something to look at.
    if (app->slot) {
        slot_catch_up(app->slot);
        app_tell_watchers(app);
    }
}

// A late sequence takes back the Escape that opened the menu: it becomes one that closes it.
static bool is_for_screen(App *app, Input *input)
{
    bool may_retract = app->escape_opened_menu;
    app->escape_opened_menu = false;
    switch (input->kind) {
    case INPUT_LATE:
        if (app->takes_text)
            return true;
        app->next_key = may_retract ? input->held_back : K_NONE;
        *input = (Input){.kind = INPUT_KEY, .key = K_ESCAPE};
        return may_retract;
    case INPUT_PASTE:
        if (!app->takes_text)
            app_notice(app, "Pasted text is not played.");
        return app->takes_text;
    case INPUT_MOUSE:
        return input->mouse != MOUSE_RELEASE && input->mouse != MOUSE_DRAG;
    default:
        return true;
    }
}

Input app_wait(App *app, Screen *screen, void *context, int milliseconds)
{
    if (app->next_key != K_NONE && !app->leaving) {
        Input meant = {.kind = INPUT_KEY, .key = app->next_key};
        app->next_key = K_NONE;
        return meant;
    }
    while (!app->leaving) {
        Input input = terminal_read(app->terminal, milliseconds);
        if (input.kind == INPUT_DRAW)
            show(app, screen, context);
        else if (input.kind == INPUT_END || input.key == CONTROL('C'))
            app->leaving = true;
        else if (is_for_screen(app, &input))
            return input;
    }
    return (Input){.kind = INPUT_KEY, .key = K_ESCAPE};
}

Input app_read(App *app, Screen *screen, void *context)
{
    Input input;
    // On a slow link, a held key must not carry the player on past a warning not yet shown.
    do
        input = app_wait(app, screen, context, -1);
    while (!app->leaving && app->unseen_alarm && terminal_is_lagging(app->terminal));
    app->notice[0] = '\0';
    app->fresh_from = app->game ? app->game->log.count : 0;
    app->last_key = input.key;
    app->hurrying = false;
    return input;
}

Input app_read_text(App *app, Screen *screen, void *context)
{
    app->takes_text = true;
    Input input = app_read(app, screen, context);
    app->takes_text = false;
    return input;
}

bool app_save(App *app)
{
    if (app->unsaved && slot_save(app->slot, app->game, &app->save_problem)) {
        app->unsaved = false;
        app->save_problem.kind = PROBLEM_NONE;
    }
    return !app->unsaved;
}

void app_set_game(App *app, Game *game)
{
    if (app->game)
        game_free(app->game);
    app->game = game;
    app->unsaved = game && app->slot;
    app->last_work = (Action){0};
    memset(app->braves, 0, sizeof app->braves);
    memset(app->helpless_day, 0, sizeof app->helpless_day);
    app->crowded_beast = 0;
    app->blockage = (Blockage){0};
    app->chase = (Chase){0};
    app->layout = (ScreenLayout){0};
    if (!game)
        return;
    app->fresh_from = game->turn == 0 ? 0 : game->log.count;
    act_replan(app);
    fit_to_terminal(app);
}

void app_begin_game(App *app, Game *game, WorldSource source)
{
    if (source == WORLD_UNNAMED)
        ruins_take(app->home, game);
    Problem problem;
    bool is_noted = slot_begin(app->slot, game, source != WORLD_FROM_MAP, &problem);
    app_set_game(app, game);
    if (!is_noted)
        app_notice(app, "%s", problem.detail);
    else if (app->slot->profile.stake == STAKE_DAILY)
        app_notice(app, "This is today's world, and your one scored try at it.");
    else if (app->slot->profile.stake == STAKE_NONE)
        app_notice(app, "Only a first try at today's world, in standard mode, is scored.");
}

void app_notice(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
}

Buffer *app_text(App *app)
{
    app->text.size = 0;
    return &app->text;
}

Pen app_pen(App *app, Rect area)
{
    return pen_on(app->canvas, &app->scheme, area);
}

void app_place_cursor(App *app, const Pen *pen)
{
    app->frame.cursor_x = pen->area.x + pen->x;
    app->frame.cursor_y = pen->area.y + pen->y;
    app->frame.cursor_visible = true;
}

int app_command(const App *app, Input input)
{
    return input.kind == INPUT_KEY ? keymap_find(&app->config->keymap, input.key) : NO_COMMAND;
}

KeyName app_key(const App *app, KeyCommand command)
{
    return keymap_hint(&app->config->keymap, command);
}

KeyName app_panel_key(const App *app, Key letter)
{
    return key_label(commands_panel_key(&app->config->keymap, letter));
}

void app_pen_look(Pen *pen, const Look *look)
{
    uint32_t glyph = (uint8_t)look->ascii;
    if (!pen->scheme->plain_icons)
        utf8_decode(bytes_of_text(look->glyph), &glyph);
    pen_icon(pen, glyph, look->colour);
    pen->x++;
}

Ink app_tone_ink(Tone tone)
{
    static const Ink inks[TONE_COUNT] = {INK_TEXT, INK_GOOD, INK_WARNING, INK_DANGER};
    return inks[tone];
}
