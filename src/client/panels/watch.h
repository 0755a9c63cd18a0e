// Other players' games, as they are played.
#ifndef CLIENT_PANELS_WATCH_H
#define CLIENT_PANELS_WATCH_H

#include "client/panels/menu.h"
#include "client/store/live.h"

// Lists the games in `live` afresh, and adds a row for each of the first `most`, whose id is
// `first_id` plus its place in the list.
void watch_add_rows(Menu *menu, LiveList *live, int first_id, int most);

// Shows the game until the watcher leaves. False, with nothing shown, if it may not be seen.
bool watch_game(App *app, const LiveGame *source, Problem *problem);

// The same from a menu, where the reason is told in a dialog.
void watch_or_tell(App *app, const LiveGame *source);

// The list of all live games.
void panel_watch(App *app);

#endif
