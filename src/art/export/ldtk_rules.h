// A tagged sheet's sets as LDtk's auto-layer rules, over an IntGrid in which terrain N is N + 1.
#ifndef ART_EXPORT_LDTK_RULES_H
#define ART_EXPORT_LDTK_RULES_H

#include "art/tag/tags.h"

// A rule that matches stops those after it on its layer, so tiles that lie half a cell off need a
// layer apart from those that lie on the cells.
typedef enum {
    LDTK_GROUND,  // corner sets, and every terrain's full tiles
    LDTK_ON_CELLS // edge and blob sets
} LdtkPart;

// Appends rule groups, the topmost first. Each group and rule takes its uid from `next_uid`.
void ldtk_add_rule_groups(const SheetTags *tags, LdtkPart part, int *next_uid, json_t *groups);

bool ldtk_has_corner_sets(const SheetTags *tags);

#endif
