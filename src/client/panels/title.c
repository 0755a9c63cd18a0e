// The title screen's menu, and the one that Escape opens in a game.
#include <stdio.h>

#include "client/panels/menu.h"
#include "client/panels/panels.h"
#include "client/panels/watch.h"
#include "client/play/act.h"
#include "client/play/dialog.h"
#include "client/setup/start.h"

enum { TITLE_WIDTH = 38, MENU_WIDTH = 40, MODES_WIDTH = 48, LIVE_ON_TITLE = 3 };

typedef enum {
    CHOICE_RESUME,
    CHOICE_NEW,
    CHOICE_SEED,
    CHOICE_DAILY,
    CHOICE_HELP,
    CHOICE_SCORES,
    CHOICE_WATCH,
    CHOICE_WATCHERS,
    CHOICE_LAYOUT,
    CHOICE_COLOURS,
    CHOICE_FREE_MODE,
    CHOICE_ABANDON,
    CHOICE_QUIT,
    CHOICE_FIRST_LIVE, // and the rest of the live games after it
} MenuChoice;

static Row *add_choice(Menu *menu, MenuChoice choice, Key shortcut, const char *label)
{
    Row *row = menu_add(menu, choice, "%s", label);
    row->shortcut = shortcut;
    return row;
}

static void add_live_games(Menu *menu)
{
    menu_add_heading(menu, "Playing now");
    int first = menu->count;
    watch_add_rows(menu, menu->context, CHOICE_FIRST_LIVE, LIVE_ON_TITLE);
    for (int i = first; i < menu->count; i++)
        menu->rows[i].shortcut = K_NONE;
}

static void fill_choices(Menu *menu)
{
    static const char *const modes[COLOUR_MODE_COUNT] = {"direct", "256", "16", "8", "none, ASCII"};
    const App *app = menu->app;
    const Game *game = app->game;
    if (game) {
        add_choice(menu, CHOICE_RESUME, 'r', "Back to the game");
    } else {
        add_choice(menu, CHOICE_NEW, 'n', "New game");
        add_choice(menu, CHOICE_SEED, 'e', "Enter a world's name");
        bool is_untried = profile_must_not_see(&app->slot->profile, daily_seed_today().text);
        menu_row_note(add_choice(menu, CHOICE_DAILY, 'd', "Today's daily world"), "%s",
                      is_untried ? "" : "tried");
    }
    add_choice(menu, CHOICE_HELP, '?', "How to play");
    add_choice(menu, CHOICE_SCORES, 'h', "High scores");
    add_choice(menu, CHOICE_WATCH, 'v', "Watch a live game");
    if (game && app->config->watchers)
        menu_row_note(add_choice(menu, CHOICE_WATCHERS, 'o', "Others may watch"),
                      app->slot->profile.is_hidden ? "no" : "yes");
    if (app->home->is_visitor) // who has no config file
        menu_row_note(add_choice(menu, CHOICE_LAYOUT, 'x', "Keys"), "%s",
                      key_layout_names[app->config->layout]);
    menu_row_note(add_choice(menu, CHOICE_COLOURS, 'c', "Colours"), "%s",
                  modes[terminal_colours(menu->app->terminal)]);
    if (game) {
        menu_row_note(add_choice(menu, CHOICE_FREE_MODE, 'f', "Free mode"),
                      game->free_mode ? "on" : "off");
        add_choice(menu, CHOICE_ABANDON, 'A', "Abandon this game");
    }
    add_choice(menu, CHOICE_QUIT, game ? 'Q' : 'q', game ? "Save and quit" : "Quit");
    if (!game)
        add_live_games(menu);
}

void panel_switch_free_mode(App *app)
{
    if (app->game->ever_free ||
        dialog_confirm(app, "Free mode",
                       "In free mode nothing costs anything, but this game will never have a "
                       "score. Switch it on?"))
        act_do(app, (Action){.kind = ACTION_FREE_MODE, .confirmed = true});
}

bool panel_name_visitor(App *app)
{
    if (!app->home->is_visitor)
        return true;
    char name[PLAYER_NAME_SIZE];
    snprintf(name, sizeof name, "%s", app->home->name);
    if (!dialog_ask(app, "Your name", "What name shall the score table show?", home_check_name,
                    name, sizeof name))
        return false;
    Problem problem;
    if (!home_name_visitor(app->home, name, &problem))
        dialog_tell(app, "Not saved", problem.detail);
    return true;
}

static void fill_difficulties(Menu *menu)
{
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        Row *row = menu_add(menu, i, "%s", difficulty_names[i]);
        row->shortcut = (Key)difficulty_names[i][0];
        menu_row_note(row, "%s", menu->app->content->modes[i].text);
    }
}

// False if the player backs out.
static bool choose_difficulty(App *app)
{
    Menu menu = {.app = app,
                 .title = "How hard a year?",
                 .fill = fill_difficulties,
                 .hints = {{"↑↓", "select"}, {"Enter", "choose"}},
                 .selected = (int)app->difficulty,
                 .compact_width = MODES_WIDTH};
    Row chosen;
    if (!menu_choose(&menu, &chosen))
        return false;
    app->difficulty = (Difficulty)chosen.id;
    return true;
}

static bool check_name(const char *seed, Problem *problem)
{
    if (daily_is_to_come(seed))
        return failure(problem, PROBLEM_INVALID, "that world's day has not yet come");
    return options_check_seed(seed, problem);
}

static void begin_game(App *app, MenuChoice choice)
{
    char seed[SEED_SIZE] = "";
    if (choice == CHOICE_NEW)
        start_random_seed(seed);
    else if (choice == CHOICE_DAILY)
        snprintf(seed, sizeof seed, "%s", daily_seed_today().text);
    else if (!dialog_ask(app, "A world's name", "The same name always gives the same world.",
                         check_name, seed, sizeof seed))
        return;
    if ((choice != CHOICE_DAILY && !choose_difficulty(app)) || !panel_name_visitor(app))
        return;
    GameSetup setup = {
        .seed = seed, .difficulty = choice == CHOICE_DAILY ? DIFFICULTY_STANDARD : app->difficulty};
    app_begin_game(app, game_new(app->content, &setup),
                   choice == CHOICE_NEW ? WORLD_UNNAMED : WORLD_NAMED);
    panel_opening(app);
}

static void change_profile(App *app, MenuChoice choice)
{
    PlayerProfile *profile = &app->slot->profile;
    if (choice == CHOICE_WATCHERS) {
        profile->is_hidden = !profile->is_hidden;
        app_tell_watchers(app);
    } else {
        PlayerConfig *config = app->config;
        config->layout = (config->layout + 1) % KEY_LAYOUT_COUNT;
        commands_set_layout(&config->keymap, config->layout);
        snprintf(profile->layout, sizeof profile->layout, "%s", key_layout_names[config->layout]);
    }
    Problem problem;
    if (!profile_write(profile, app->home, &problem))
        dialog_tell(app, "Not saved", problem.detail);
}

// Says whether the menu stays open.
static bool take_choice(App *app, MenuChoice choice, const LiveList *live)
{
    switch (choice) {
    case CHOICE_RESUME:
        return false;
    case CHOICE_NEW:
    case CHOICE_SEED:
    case CHOICE_DAILY:
        begin_game(app, choice);
        return !app->game;
    case CHOICE_WATCH:
        panel_watch(app);
        break;
    case CHOICE_WATCHERS:
    case CHOICE_LAYOUT:
        change_profile(app, choice);
        break;
    case CHOICE_HELP:
        panel_help(app);
        break;
    case CHOICE_SCORES:
        panel_scores(app);
        break;
    case CHOICE_COLOURS:
        terminal_set_colours(app->terminal,
                             (terminal_colours(app->terminal) + 1) % COLOUR_MODE_COUNT);
        break;
    case CHOICE_FREE_MODE:
        panel_switch_free_mode(app);
        break;
    case CHOICE_ABANDON:
        if (dialog_confirm(app, "Abandon", "End this game for good?"))
            act_do(app, (Action){.kind = ACTION_GIVE_UP, .confirmed = true});
        break;
    case CHOICE_QUIT:
        act_quit(app);
        break;
    default:
        watch_or_tell(app, &live->games[choice - CHOICE_FIRST_LIVE]);
    }
    return true;
}

static void run_choices(App *app, const char *title, int width)
{
    LiveList live = {0};
    Menu menu = {.app = app,
                 .context = &live,
                 .title = title,
                 .fill = fill_choices,
                 .hints = {{"↑↓", "select"}, {"Enter", "choose"}},
                 .compact_width = width};
    Key key;
    const Row *row;
    do
        row = menu_next(&menu, &key);
    while (row && (key != K_ENTER || take_choice(app, row->id, &live)));
    menu_close(&menu);
    live_list_free(&live);
}

void panel_menu(App *app)
{
    char title[SEED_SIZE + 32];
    snprintf(title, sizeof title, "World: %s (%s)", app->game->seed,
             difficulty_names[app->game->difficulty]);
    run_choices(app, title, MENU_WIDTH);
}

void panel_title(App *app)
{
    while (!app->game && !app->leaving)
        run_choices(app, "", TITLE_WIDTH);
}
