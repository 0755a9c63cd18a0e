// A list to choose from, with tabs, search, an amount and a pane that explains the selection.
#ifndef CLIENT_PANELS_MENU_H
#define CLIENT_PANELS_MENU_H

#include "client/play/app.h"
#include "client/ui/field.h"

enum { MENU_MAX_TABS = 8, MENU_MAX_HINTS = 4, MENU_TEXT_SIZE = 96 };

typedef struct {
    char label[MENU_TEXT_SIZE], note[MENU_TEXT_SIZE];
    const Look *icon;
    ThemeIcon map_icon; // in place of that, if it has a glyph
    bool is_heading;
    bool is_off;  // shown, but cannot be done now
    int id;       // keeps the selection on its row when the list changes
    int limit;    // the largest amount that makes sense
    Key shortcut; // in a compact menu
    Action action;
} Row;

typedef struct Menu Menu;

struct Menu {
    App *app;
    const char *title;
    void (*fill)(Menu *menu); // adds the rows of the tab or, during a search, of all tabs
    void (*explain)(const Menu *menu, const Row *row, Pen *pen); // may be NULL if compact
    void *context;
    const char *tabs[MENU_MAX_TABS];
    struct {
        const char *key, *label;
    } hints[MENU_MAX_HINTS];
    const char *when_empty;
    int compact_width;    // if set, a small box whose rows have shortcuts
    int extra_lines;      // for what `explain` writes in such a box
    bool is_beside_map;   // set by menu_choose_place
    bool lacks_shortcuts; // though compact
    bool searchable, has_amount;
    // It comes up unasked, or under a key that may still be held. So it opens with no selection, a
    // row's letter only selects, and Enter does nothing until then.
    bool is_guarded;
    KeyCommand opener; // its key also closes the menu

    // The state, which starts as 0.
    Row *rows;
    int count, selected, top, tab, amount;
    char search[MENU_TEXT_SIZE];
    char escaped_search[MENU_TEXT_SIZE]; // what the last input cleared, if has_just_escaped
    bool has_just_escaped;
    TextField field;
    bool typing;
    bool has_picked; // a row, in a guarded menu
    bool has_moved;  // the selection, since the last letter was typed
    Row discard;     // stands in for a row that the search hides
    Zoom own_zoom;   // the player's, while the list is beside the map
    Rect list_area;  // as last drawn
    Rect tab_areas[MENU_MAX_TABS];
};

static inline bool menu_awaits_pick(const Menu *menu)
{
    return menu->is_guarded && !menu->has_picked;
}

// For `fill`. The row is valid until the next is added.
PRINTF_LIKE(3) Row *menu_add(Menu *menu, int id, const char *format, ...);
void menu_add_heading(Menu *menu, const char *text);
PRINTF_LIKE(2) void menu_row_note(Row *row, const char *format, ...);

// Fills the menu afresh and runs it, until a key that is for the caller is pressed on a row, which
// is returned. NULL once the menu is closed or the game is over; then there is nothing to free.
const Row *menu_next(Menu *menu, Key *key);

// For a caller that stops before menu_next returns NULL.
void menu_close(Menu *menu);

// Runs a menu for one choice.
bool menu_choose(Menu *menu, Row *chosen);

// The same for a compact menu of places: it stands beside the map, which shows the way to the
// selected row's action.at, if that action is aimed.
bool menu_choose_place(Menu *menu, Row *chosen);

// For menu_draw: draws the main screen with the way to the selection, and returns a pen for the
// list.
Pen menu_draw_beside_map(Menu *menu);

// For `explain`: a thing's glyph, name and text.
void menu_introduce(Pen *pen, const Look *look);

void menu_draw(App *app, void *menu);

#endif
