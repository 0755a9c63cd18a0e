// The state that every screen of the game shares, and the one way they wait for input.
#ifndef CLIENT_PLAY_APP_H
#define CLIENT_PLAY_APP_H

#include "client/play/chase.h"
#include "client/setup/config.h"
#include "client/store/slot.h"
#include "client/ui/draw.h"
#include "client/view/scene/game_scene.h"
#include "client/view/view.h"
#include "game/plan/plan.h"

// Where the parts of the main screen lie.
typedef struct {
    Rect map, status, goal, log, hints;
} ScreenLayout;

// A beast that has stopped a journey.
typedef struct {
    Creature beast; // with no id if there is none
    Cell next, end; // of the route
} Blockage;

typedef struct {
    const Content *content;
    const Theme *theme;
    PlayerConfig *config;
    Home *home;
    SaveSlot *slot; // NULL for a watcher

    Terminal *terminal;
    Canvas *canvas;
    InkScheme scheme;
    ScreenLayout layout;
    Frame frame; // the one being drawn
    View *view;
    GameScene *scenery;
    Canvas backdrop;   // the title's picture, kept because it is slow to draw
    int backdrop_menu; // the row at which it has room for a menu
    ScreenSpot shown_origin;
    bool show_grid;
    bool following; // the camera has yet to catch up with the player
    bool leaving;   // every screen returns at once

    Game *game;            // NULL on the title screen
    Difficulty difficulty; // of the next new game
    bool unsaved;
    Problem save_problem; // PROBLEM_NONE while saving works
    Plan plan;            // toward the pinned goal
    bool plan_stale;
    int steps_since_plan;
    Action last_work;              // ACTION_STEP if there is nothing to repeat
    bool braves[VITAL_COUNT];      // has chosen to follow the goal despite this grave need
    int helpless_day[VITAL_COUNT]; // when the key for this need last found no remedy
    int crowded_beast;             // the id of the last that turned on a journey
    Blockage blockage;
    Chase chase;
    Key last_key;
    Key next_key;            // already read, such as one that an Escape proved to be the start of
    bool escape_opened_menu; // and nothing has been pressed since
    bool takes_text;
    bool hurrying;                    // through this journey, without showing its steps
    bool unseen_alarm;                // something interrupted the player since the last frame
    int fresh_from;                   // the first message since the last key
    char notice[PROBLEM_DETAIL_SIZE]; // the interface's own message, until the next key
    Buffer text;                      // see app_text
} App;

// Readies an app whose first four members are set. Closing it leaves the terminal open.
void app_open(App *app, Terminal *terminal);
void app_close(App *app);

// Draws a screen on the app's canvas, and places the frame's cursor.
typedef void Screen(App *app, void *context);

// The next key, click or turn of the wheel, showing the screen whenever it is due. INPUT_IDLE after
// so long, if that is not negative. Once the app is leaving it is always Escape.
Input app_wait(App *app, Screen *screen, void *context, int milliseconds);

// The same with no limit, for the start of a command: what was new on screen is now old.
Input app_read(App *app, Screen *screen, void *context);

// The same where text is typed, so that INPUT_PASTE and INPUT_LATE come through too.
Input app_read_text(App *app, Screen *screen, void *context);

// Saves if anything changed. False, with save_problem set, if that failed.
bool app_save(App *app);

// Takes over a game, or with NULL lets go of the one it has.
void app_set_game(App *app, Game *game);

typedef enum { WORLD_UNNAMED, WORLD_NAMED, WORLD_FROM_MAP } WorldSource;

// The same for a game that has just been made.
void app_begin_game(App *app, Game *game, WorldSource source);

// Opens the game to watchers or closes it, as the player has chosen.
void app_tell_watchers(App *app);
PRINTF_LIKE(2) void app_notice(App *app, const char *format, ...);

// An emptied buffer for one line at a time.
Buffer *app_text(App *app);
Pen app_pen(App *app, Rect area);

// Puts the real cursor where the pen is.
void app_place_cursor(App *app, const Pen *pen);

// The input's command, or NO_COMMAND; and a command's key, for hints.
int app_command(const App *app, Input input);
KeyName app_key(const App *app, KeyCommand command);
KeyName app_panel_key(const App *app, Key letter); // see commands_panel_key

// An item's, skill's or creature's glyph in its colour, and a space.
void app_pen_look(Pen *pen, const Look *look);
Ink app_tone_ink(Tone tone);

#endif
