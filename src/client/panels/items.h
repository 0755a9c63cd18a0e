// Items as the pack and the market show them.
#ifndef CLIENT_PANELS_ITEMS_H
#define CLIENT_PANELS_ITEMS_H

#include "client/panels/menu.h"

// A row whose action concerns the item.
Row *item_add_row(Menu *menu, ItemId item, ActionKind kind);

// Its name, text and figures, then a blank line.
void item_explain(App *app, ItemId item, Pen *pen);

// The recipes that it goes into or is a tool for.
void item_explain_uses(const Game *game, ItemId item, Pen *pen);

#endif
