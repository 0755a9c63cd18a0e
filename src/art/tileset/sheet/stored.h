// The tags that are stored with a tileset, so that a later tagger does not change them. The file is
// {"version": 1, "tags": {KEY: what /v1/tag replied}}, where KEY stands for an image and its
// options.
#ifndef ART_TILESET_SHEET_STORED_H
#define ART_TILESET_SHEET_STORED_H

#include "art/tag/tags.h"
#include "art/upload/upload.h"

// The "tags" of the upload's file, or an empty object; NULL with a problem.
json_t *stored_tags_open(const Upload *files, const Limits *limits, Problem *problem);
void stored_tags_save(Upload *files, json_t *all);

// Reads one reply. It may have come in an upload, so everything is checked. Free the tags whether
// or not this succeeds.
bool stored_tags_read(const json_t *reply, SheetTags *tags, Problem *problem);

#endif
