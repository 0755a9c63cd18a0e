// The editor's state, which its commands change and its screen shows.
#ifndef CLIENT_EDITOR_STATE_H
#define CLIENT_EDITOR_STATE_H

#include "client/editor/brush.h"
#include "client/editor/history.h"
#include "client/editor/map_file.h"
#include "client/editor/rescue.h"
#include "client/setup/config.h"
#include "client/ui/field.h"
#include "client/view/scene/world_scene.h"
#include "client/view/view.h"

enum { TOOLS_ACROSS = 2 }; // in the panel

// What is on screen over the map, and takes the next key.
typedef enum {
    OVER_NOTHING,
    OVER_HELP,
    OVER_LEAVE,
    OVER_QUIT,
    OVER_OVERWRITE,
    OVER_RESCUE,
    OVER_RENAME,
    OVER_RESIZE
} Overlay;

typedef struct {
    const Keymap *keys;
    MapFile file;
    History history;
    long saved_state;
    Rescue rescue; // on offer, or restored and not yet saved

    EditBrush brush;
    Cell cursor;
    bool pen_down, dragging;

    View *view;
    WorldScene scenery;
    SceneFigure figures[2]; // the spawn and the den
    SceneSeason season;
    SceneHour hour;
    SceneWeather weather;
    bool show_grid;
    bool following; // the camera has yet to catch up with the cursor
    ScreenSpot shown_origin;
    Rect tools_area, choices_area; // as last drawn, for the mouse
    int first_choice_shown;

    Overlay overlay;
    char typed[WORLD_NAME_SIZE]; // in answer to OVER_RENAME or OVER_RESIZE
    TextField field;
    bool quit_after_saving, finished;
    char notice[PROBLEM_DETAIL_SIZE];
    bool notice_is_bad;
} Editor;

// Close it whether or not this succeeds.
bool editor_open(Editor *editor, const Theme *theme, const Keymap *keys, const char *path,
                 const char *seed, Problem *problem);
void editor_close(Editor *editor);

// Takes up the work that is on offer.
bool editor_restore(Editor *editor, Problem *problem);

// The whole world with the cursor and the spawn.
Scene editor_scene(Editor *editor);

// As of the last finished stroke.
bool editor_is_modified(const Editor *editor);

// Each opens its prompt, which then takes all input until the overlay is gone.
void editor_ask_name(Editor *editor);
void editor_ask_size(Editor *editor);
void editor_answer_prompt(Editor *editor, Key key);

// After the bounds may have changed: keeps the cursor on the same hex, or the nearest.
void editor_keep_cursor(Editor *editor, Cell old_origin);

PRINTF_LIKE(3) void editor_notify(Editor *editor, bool bad, const char *format, ...);

// A key or a mouse event.
void editor_act(Editor *editor, Input input);

void editor_draw(Editor *editor, ColourMode mode, Canvas *canvas, Frame *frame);

#endif
