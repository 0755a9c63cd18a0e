// How strongly some tiles bear out being a set. A tile is worth what the set foretells of its
// pixels, less what it takes to say which tile it is: little where the artist put it beside its
// neighbours, and much if it was picked from a thousand. The unit is the nat.
#ifndef ART_TAG_WORTH_H
#define ART_TAG_WORTH_H

#include "art/tag/model.h"

// What counts against every member: seams that do not meet, and a middle unlike the open sides.
// Infinite if the model has no border to speak of.
float worth_flaw(const SetModel *model);

// Of a tile among the members, which may include it.
float worth_of_member(const SetModel *model, float flaw, const TileTable *table,
                      const SetMember *members, size_t count, const SetMember *member);

float worth_of_set(const SetModel *model, float flaw, const TileTable *table,
                   const SetMember *members, size_t count);

// Whether the members are a whole corner or blob set. An edge set may be only the narrow tiles of a
// blob set, taken for more.
bool worth_is_whole(const SetMember *members, size_t count);

// The most misfit that could leave a tile worth anything.
float worth_most_misfit(const SetModel *model);

// The same for a tile that lies beside no member.
float worth_most_misfit_afar(const SetModel *model, float flaw, const TileTable *table);

#endif
