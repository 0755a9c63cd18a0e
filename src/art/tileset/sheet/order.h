// Which scheme draws each terrain of a sheet, and which terrain lies on which.
#ifndef ART_TILESET_SHEET_ORDER_H
#define ART_TILESET_SHEET_ORDER_H

#include "art/tileset/sheet/draft.h"

// Fills in each terrain's scheme and priority. `shows_through` is by set.
bool sheets_order_terrains(const SheetDraft *draft, const bool *shows_through);

#endif
