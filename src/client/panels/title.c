// The title screen's menu, and the one that Escape opens in a game.
#include <stdio.h>

#include "client/panels/menu.h"
#include "client/panels/panels.h"
#include "client/play/act.h"
#include "client/play/dialog.h"
#include "client/setup/start.h"

enum { TITLE_WIDTH = 34, MENU_WIDTH = 40, MODES_WIDTH = 48 };

typedef enum {
    CHOICE_RESUME,
    CHOICE_NEW,
    CHOICE_SEED,
    CHOICE_HELP,
    CHOICE_SCORES,
    CHOICE_COLOURS,
    CHOICE_FREE_MODE,
    CHOICE_ABANDON,
    CHOICE_QUIT,
} MenuChoice;

static Row *add_choice(Menu *menu, MenuChoice choice, Key shortcut, const char *label)
{
    Row *row = menu_add(menu, choice, "%s", label);
    row->shortcut = shortcut;
    return row;
}

static void fill_choices(Menu *menu)
{
    static const char *const modes[COLOUR_MODE_COUNT] = {"direct", "256", "16", "8", "none, ASCII"};
    const Game *game = menu->app->game;
    if (game) {
        add_choice(menu, CHOICE_RESUME, 'r', "Back to the game");
    } else {
        add_choice(menu, CHOICE_NEW, 'n', "New game");
        add_choice(menu, CHOICE_SEED, 'e', "Enter a world's name");
    }
    add_choice(menu, CHOICE_HELP, '?', "How to play");
    add_choice(menu, CHOICE_SCORES, 'h', "High scores");
    row_note(add_choice(menu, CHOICE_COLOURS, 'c', "Colours"), "%s",
             modes[terminal_colours(menu->app->terminal)]);
    if (game) {
        row_note(add_choice(menu, CHOICE_FREE_MODE, 'f', "Free mode"),
                 game->free_mode ? "on" : "off");
        add_choice(menu, CHOICE_ABANDON, 'A', "Abandon this game");
    }
    add_choice(menu, CHOICE_QUIT, game ? 'Q' : 'q', game ? "Save and quit" : "Quit");
}

void panel_switch_free_mode(App *app)
{
    if (app->game->ever_free ||
        dialog_confirm(app, "Free mode",
                       "In free mode nothing costs anything, but this game will never have a "
                       "score. Switch it on?"))
        app_act(app, (Action){.kind = ACTION_FREE_MODE, .confirmed = true});
}

static bool name_visitor(App *app)
{
    if (!app->home->is_visitor)
        return true;
    char name[PLAYER_NAME_SIZE];
    snprintf(name, sizeof name, "%s", app->home->name);
    if (!dialog_ask(app, "Your name", "What name shall the score table show?", player_name_check,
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
        row_note(row, "%s", menu->app->content->modes[i].text);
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

static void begin_game(App *app, bool ask_seed)
{
    char seed[SEED_SIZE] = "";
    if (!ask_seed)
        start_random_seed(seed);
    else if (!dialog_ask(app, "A world's name", "The same name always gives the same world.",
                         options_check_seed, seed, sizeof seed))
        return;
    if (choose_difficulty(app) && name_visitor(app))
        app_set_game(
            app, game_new(app->content, &(GameSetup){.seed = seed, .difficulty = app->difficulty}));
}

// Says whether the menu stays open.
static bool take_choice(App *app, MenuChoice choice)
{
    switch (choice) {
    case CHOICE_RESUME:
        return false;
    case CHOICE_NEW:
    case CHOICE_SEED:
        begin_game(app, choice == CHOICE_SEED);
        return !app->game;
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
            app_act(app, (Action){.kind = ACTION_GIVE_UP, .confirmed = true});
        break;
    case CHOICE_QUIT:
        app_quit(app);
        break;
    }
    return true;
}

static void run_choices(App *app, const char *title, int width)
{
    Menu menu = {.app = app,
                 .title = title,
                 .fill = fill_choices,
                 .hints = {{"↑↓", "select"}, {"Enter", "choose"}},
                 .compact_width = width};
    Key key;
    const Row *row;
    do
        row = menu_next(&menu, &key);
    while (row && (key != K_ENTER || take_choice(app, row->id)));
    menu_close(&menu);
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
