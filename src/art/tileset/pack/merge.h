// A three-way merge of the settings in force with an upload's pack.json. Objects merge member by
// member at any depth, so a new key needs nothing here.
#ifndef ART_TILESET_PACK_MERGE_H
#define ART_TILESET_PACK_MERGE_H

#include "art/tileset/pack/moves.h"

typedef struct {
    const json_t *ancestor; // what the file was made from
    const json_t *file;
    const json_t *in_force;
    const Moves *moves; // from the art that was in force to the upload's
    json_t *notes;      // gains the conflicts, and a list of what outweighed the file
    json_t *changed;    // gains the keys that the file changed
} Merge;

// The merged settings, which the caller owns. In a conflict the file wins.
json_t *merge_settings(const Merge *merge);

// Says that `value`, which may be NULL, took the place of a correction.
void merge_note_conflict(json_t *notes, const char *place, const json_t *correction,
                         const char *source, const json_t *value);

#endif
