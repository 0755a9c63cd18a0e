// One run of the program on a terminal: from the save or the title screen to the last key.
#include "client/session/session.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/panels/panels.h"
#include "client/panels/watch.h"
#include "client/play/act.h"
#include "client/play/dialog.h"
#include "client/session/play.h"
#include "client/setup/start.h"
#include "client/term/signals.h"
#include "core/parallel.h"
#include "core/text.h"

// A finished game's save goes only once its morgue and score are safe; until then the next start
// finds it and tries again.
static bool conclude(App *app, bool show, Problem *problem)
{
    app_save(app);
    FinishedGame finished;
    bool recorded = finish_game(app->slot, app->game, &finished, problem);
    app->unsaved &= !recorded;
    if (show)
        panel_ending(app, &finished);
    finish_free(&finished);
    if (!recorded)
        return failure_within(problem, "the finished game could not be recorded, and is kept");
    app_set_game(app, NULL);
    app_tell_watchers(app);
    return true;
}

// Settles what to play when the command line asks for one game and the save holds another.
static bool reconcile(App *app, const CommandLine *options, World *world, Problem *problem)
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
        act_do(app, (Action){.kind = ACTION_GIVE_UP, .confirmed = true});
    }
    if (saved && !conclude(app, false, problem))
        return false;
    if (!panel_name_visitor(app))
        return true;
    WorldSource source = options->seed ? WORLD_NAMED : WORLD_UNNAMED;
    app_begin_game(app, start_game_in(options, app->content, world),
                   options->map ? WORLD_FROM_MAP : source);
    return true;
}

static void tell_clashes(App *app)
{
    Buffer *clashes = app_text(app);
    config_describe_clashes(app->config, clashes);
    if (clashes->size > 0)
        app_notice(app, "%.*s", (int)clashes->size - 1, buffer_text(clashes));
}

static bool run_games(App *app, const CommandLine *options, World *world, Problem *problem)
{
    Game *saved = NULL;
    if (!slot_load(app->slot, app->content, &saved, problem))
        return false;
    app_set_game(app, saved);
    app->unsaved &= app->slot->journal.descriptor < 0; // else the file has it just as it is
    if (problem->kind != PROBLEM_NONE)
        dialog_tell(app, "Damaged save", problem->detail);
    if (!reconcile(app, options, world, problem))
        return false;
    if (world)
        world_free(world); // the game has its own copy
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

static void take_up_layout(App *app)
{
    int layout = text_find_word(app->slot->profile.layout, key_layout_names, KEY_LAYOUT_COUNT);
    if (layout >= 0) {
        app->config->layout = (KeyLayout)layout;
        commands_set_layout(&app->config->keymap, app->config->layout);
    }
}

static bool play(App *app, const CommandLine *options, World *world, Problem *problem)
{
    SaveSlot slot;
    app->slot = &slot;
    bool ok = slot_open(&slot, app->home, problem);
    take_up_layout(app);
    ok = ok && run_games(app, options, world, problem);
    slot_close(&slot);
    app->slot = NULL;
    return ok;
}

// A watcher has no slot, and so never takes a game over, even their own.
static bool watch(App *app, const char *name, Problem *problem)
{
    LiveList live = live_list(app->home, false);
    int found = 0;
    while (found < live.count && !text_same_name(live.games[found].name, name))
        found++;
    bool ok = found < live.count
                  ? watch_game(app, &live.games[found], problem)
                  : failure(problem, PROBLEM_NOT_FOUND,
                            "%s is not playing now, or has closed the game to watchers", name);
    live_list_free(&live);
    return ok;
}

static bool run_on_terminal(App *app, const CommandLine *options, World *world, Problem *problem)
{
    TerminalOptions wanted = {.colours = app->config->colours,
                              .mouse = app->config->mouse,
                              .may_suspend = !app->home->is_visitor};
    Terminal *terminal = terminal_open(&wanted, problem);
    if (!terminal)
        return false;
    app_open(app, terminal);
    bool ok =
        options->watch ? watch(app, options->watch, problem) : play(app, options, world, problem);
    terminal_close(terminal);
    if (ok && signals_ending() == SIGNAL_TAKEOVER)
        puts("This game has been taken over from another terminal.");
    else if (ok && app->game)
        printf("Saved on day %d. Come back to go on.\n", game_day(app->game));
    app_close(app);
    return ok;
}

// What must be made before the first screen. None needs another, so they are made side by side.
typedef struct {
    const CommandLine *options;
    bool wants_world;
    World world; // {0} unless it was wanted
    Content *content;
    Theme *theme;
} Preparation;

// The content is first so that the main thread, which can use it again, has the memory that it
// frees.
enum { PREPARE_CONTENT, PREPARE_WORLD, PREPARE_THEME, PREPARE_COUNT };

static bool prepare(void *context, size_t part, __attribute__((unused)) int worker,
                    Problem *problem)
{
    Preparation *made = context;
    if (part == PREPARE_CONTENT) {
        made->content = start_content(made->options, problem);
        return made->content != NULL;
    }
    if (part == PREPARE_THEME) {
        made->theme = theme_load(made->options->data, problem);
        return made->theme != NULL;
    }
    World world = {0};
    if (made->wants_world && !start_world(made->options, &world, problem))
        return false;
    made->world = world;
    return true;
}

bool session_run(const CommandLine *options, PlayerConfig *config, Problem *problem)
{
    Home home = {0};
    bool ok = options->mode == RUN_PUBLIC ? home_of_visitor(&home, config->seats, problem)
                                          : start_home(options, &home, problem);
    // A bad map is refused before any save is touched.
    Preparation made = {
        .options = options,
        .wants_world = ok && (options->map || (options->seed && access(home.save, F_OK) != 0))};
    ok = ok && parallel_for(PREPARE_COUNT, 1, prepare, &made, problem);
    App app = {.content = made.content,
               .theme = made.theme,
               .config = config,
               .home = &home,
               .difficulty = options->difficulty};
    ok = ok && run_on_terminal(&app, options, made.wants_world ? &made.world : NULL, problem);
    world_free(&made.world);
    if (made.content)
        content_free(made.content);
    theme_free(made.theme);
    home_free(&home);
    return ok;
}
