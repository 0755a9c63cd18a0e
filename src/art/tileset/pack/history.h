// The past of a pack's pack.json, which tells a later upload's changes from the user's corrections.
// It is a JSON object whose members are all optional:
//
//   version    1
//   options    those of the last PUT
//   uploaded   {"own": the last pack.json that came with the art, "copy": the last one that was
//              first downloaded from here}
//   revisions  [{"revision", "undo"}], oldest first; each undo is a merge patch (RFC 7386) that
//              makes that revision from the next
//   renamed    the paths that corrected images once had, to those that they have now
//   notes      what the last merge warned of
//
// It may come in an upload, so nothing is assumed of its members' types.
#ifndef ART_TILESET_PACK_HISTORY_H
#define ART_TILESET_PACK_HISTORY_H

#include "core/problem.h"

enum { HISTORY_VERSION = 1 };

// Throughout, `settings` are those of a pack.json without its version and revision.
json_t *history_revision_of(const json_t *settings);

// Records that `now` took the place of `before`. The oldest revisions are forgotten.
void history_add(json_t *history, const json_t *before, const json_t *now);

// What an uploaded `file` was made from, as far as is known. `revision` is the one that it names,
// or NULL if it is the art's own. The caller owns the result.
json_t *history_ancestor(const json_t *history, const json_t *now, const json_t *file,
                         const json_t *revision);
void history_note_upload(json_t *history, const json_t *file, const json_t *revision);

// The member of that name, made empty if it is absent or of another type. `empty` is taken over.
json_t *history_member(json_t *history, const char *name, json_t *empty);

#endif
