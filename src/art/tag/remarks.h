// Says in words what the tags leave in doubt or lack.
#ifndef ART_TAG_REMARKS_H
#define ART_TAG_REMARKS_H

#include "art/tag/tags.h"

// Adds to the tags' warnings.
void remarks_add(SheetTags *tags, const Sheet *sheet);

#endif
