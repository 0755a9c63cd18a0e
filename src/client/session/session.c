// One run of the program on a terminal: from the save or the title screen to the last key.
#include "client/session/session.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/panels/panels.h"
#include "client/play/act.h"
#include "client/play/dialog.h"
#include "client/session/play.h"
#include "client/setup/start.h"
#include "client/term/signals.h"

// A finished game's save goes only once its morgue and score are safe; until then the next start
// finds it and tries again.
static bool conclude(App *app, bool show, Problem *problem)
{
    app_save(app);
    FinishedGame remains;
    bool buried = slot_finish(&app->slot, app->game, &remains, problem);
    app->unsaved &= !buried;
    if (show)
        panel_ending(app, &remains);
    free(remains.morgue);
    if (!buried)
        return failure_within(problem, "the finished game could not be recorded, and is kept");
    app_set_game(app, NULL);
    return true;
}

// Settles what to play when the command line asks for one game and the save holds another.
static bool reconcile(App *app, const CommandLine *options, Game **on_map, Problem *problem)
{
    Game *saved = app->game;
    if (!options->seed && !options->map && !options->free_mode)
        return true;
    if (saved && saved->fate == FATE_ALIVE) {
        bool names_other =
            options->map || (options->seed && strcmp(options->seed, saved->seed) != 0);
        Buffer *question = app_text(app);
        buffer_printf(question,
                      "%s is alive on day %d in the world \"%s\". Abandon that game for good, and "
                      "start the new one? No resumes it.",
                      app->home->name, game_day(saved), saved->seed);
        if (!names_other || !dialog_confirm(app, "A game is under way", buffer_text(question))) {
            if (options->free_mode && !saved->free_mode)
                panel_switch_free_mode(app);
            return true;
        }
        app_act(app, (Action){.kind = ACTION_GIVE_UP, .confirmed = true});
    }
    if (saved && !conclude(app, false, problem))
        return false;
    app_set_game(app, *on_map ? *on_map : start_game(options, app->content, problem));
    *on_map = NULL;
    return true;
}

static void tell_clashes(App *app)
{
    Buffer *clashes = app_text(app);
    config_describe_clashes(app->config, clashes);
    if (clashes->size > 0)
        app_notice(app, "%.*s", (int)clashes->size - 1, buffer_text(clashes));
}

static bool run_games(App *app, const CommandLine *options, Game **on_map, Problem *problem)
{
    Game *saved = NULL;
    if (!slot_load(&app->slot, app->content, &saved, problem))
        return false;
    app_set_game(app, saved);
    if (problem->kind != PROBLEM_NONE)
        dialog_tell(app, "Damaged save", problem->detail);
    if (!reconcile(app, options, on_map, problem))
        return false;
    tell_clashes(app);
    while (!app->leaving) {
        if (!app->game)
            panel_title(app);
        if (app->game)
            play_game(app);
        if (app->game && app->game->fate != FATE_ALIVE && !conclude(app, true, problem))
            return false;
    }
    if (app_save(app))
        return true;
    *problem = app->save_problem;
    return failure_within(problem, "the latest turns were not saved");
}

static bool run_on_terminal(App *app, const CommandLine *options, Game **on_map, Problem *problem)
{
    TerminalOptions wanted = {.colours = app->config->colours,
                              .mouse = app->config->mouse,
                              .may_suspend = !app->home->is_visitor};
    app->terminal = terminal_open(&wanted, problem);
    if (!app->terminal)
        return false;
    app->canvas = terminal_canvas(app->terminal);
    app->scheme.mode = COLOURS_AUTO; // none yet
    app->view = view_new(app->theme);
    app->scenery = game_scene_new(app->theme);
    bool ok = slot_open(&app->slot, app->home, problem) && run_games(app, options, on_map, problem);
    slot_close(&app->slot);
    terminal_close(app->terminal);
    if (ok && signals_ending() == SIGNAL_TAKEOVER)
        puts("This game has been taken over from another terminal.");
    else if (ok && app->game)
        printf("Saved on day %d. Come back to go on.\n", game_day(app->game));
    app_set_game(app, NULL);
    game_scene_free(app->scenery);
    view_free(app->view);
    canvas_free(&app->backdrop);
    plan_free(&app->plan);
    buffer_free(&app->text);
    return ok;
}

bool session_run(const CommandLine *options, const PlayerConfig *config, const Content *content,
                 Problem *problem)
{
    Home home = {0};
    Game *on_map = NULL;
    Theme *theme = theme_load(options->data, problem);
    bool ok = theme && (options->mode == RUN_PUBLIC ? home_of_visitor(&home, config->seats, problem)
                                                    : start_home(options, &home, problem));
    if (ok && options->map) { // a bad map is refused before any save is touched
        on_map = start_game(options, content, problem);
        ok = on_map != NULL;
    }
    App app = {.content = content,
               .theme = theme,
               .config = config,
               .home = &home,
               .difficulty = options->difficulty};
    ok = ok && run_on_terminal(&app, options, &on_map, problem);
    if (on_map)
        game_free(on_map);
    if (theme)
        theme_free(theme);
    home_free(&home);
    return ok;
}
