// The readers of the theme's files, and what they share.
#ifndef CLIENT_VIEW_THEME_READ_H
#define CLIENT_VIEW_THEME_READ_H

#include "client/view/theme/tables.h"
#include "core/json.h"

// In the order that they must be read, since each names things in those before it.
bool theme_read_palette(Theme *theme, json_t *file, Problem *problem);
bool theme_read_sprites(Theme *theme, json_t *file, Problem *problem);
bool theme_read_ground(Theme *theme, json_t *file, Problem *problem);
bool theme_read_seams(Theme *theme, json_t *file, Problem *problem);
bool theme_read_coasts(Theme *theme, json_t *file, Problem *problem);

typedef bool ThemeEntryReader(Theme *theme, int id, json_t *entry, const void *context,
                              Problem *problem);

// Numbers the entries of the object `key` in `names`, and reads each.
bool theme_read_section(Theme *theme, json_t *file, const char *key, Names *names,
                        ThemeEntryReader *read, const void *context, Problem *problem);

// The id of a name in `names`. `kind` says what it should be, for the problem.
bool theme_read_id(const Names *names, const char *kind, const char *name, uint8_t *id,
                   Problem *problem);

// Fails unless `names` has each of `wanted`.
bool theme_require_names(const Names *names, const char *kind, const char *const *wanted,
                         size_t count, Problem *problem);

// The id for a member of an object, and for a member that lists up to `most` names.
bool theme_read_member_id(const json_t *object, const char *key, JsonNeed need, const Names *names,
                          const char *kind, uint8_t *id, Problem *problem);
bool theme_read_member_ids(const json_t *object, const char *key, const Names *names,
                           const char *kind, uint8_t *ids, int most, int *count, Problem *problem);

// A member that is a string of 1 to `most` glyphs, each one column wide.
bool theme_read_glyphs(const json_t *object, const char *key, uint32_t *glyphs, int most,
                       int *count, Problem *problem);

// A member that is a string of exactly `length` printable ASCII characters.
bool theme_read_ascii(const json_t *object, const char *key, char *ascii, size_t length,
                      Problem *problem);

#endif
