// The main screen: the map, the status panel, the pinned goal, the log and the key hints.
#ifndef CLIENT_PLAY_HUD_H
#define CLIENT_PLAY_HUD_H

#include "client/play/app.h"

// The scene with the grid and the goal's mark, for a screen that has more to add.
Scene hud_scene(App *app);
void hud_draw(App *app, const Scene *scene);
void hud_screen(App *app, void *unused);

// In place of the goal and the log: what a hex is, and how far. The route is NULL if there is none.
void hud_draw_way(App *app, Cell to, const Route *route);

// What lies behind a panel: the main screen, or with no game the title's picture.
void hud_backdrop(App *app);

// Clears the line of key hints, and puts at its end the one that must always show. Returns a pen
// for the rest.
Pen hud_hints(App *app, const char *key, const char *label);
// The hints of a list in which nothing is picked yet. K_NONE if its rows have no letters.
void hud_hint_pick(App *app, Pen *hints, Key first_letter);

void hud_draw_status(App *app);
void hud_write_winter_stock(const Game *game, Pen *pen); // beside what a winter takes
const Creature *hud_find_raider(const Game *game);       // or NULL
void hud_draw_fight(App *app, Pen *pen, const Creature *threat);

// May rise over the map when there is much that is new.
void hud_draw_log(App *app);
void hud_write_message(Pen *pen, const Message *message, const char *text); // in its colours

#endif
