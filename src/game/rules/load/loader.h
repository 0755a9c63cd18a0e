// What the readers of the content's files share. Each problem names the key at fault; the
// callers above add the entry and the file.
#ifndef GAME_RULES_LOAD_LOADER_H
#define GAME_RULES_LOAD_LOADER_H

#include "core/json.h"
#include "core/names.h"
#include "game/rules/content.h"

enum { MAX_GROUPS = 64, MAX_FIGURE = 9999 };

typedef struct {
    Content *content;
    Problem *problem;
    bool is_fallback; // the file is the compiled-in one, among others that may be a user's
    Names items;      // item N + 1 is name N
    Names recipes, groups;
    Choice group_choices[MAX_GROUPS];
    RecipeKind recipe_kind; // of the section being read
    SkillId skill;          // likewise
    SkillLevel *level;      // likewise
} Loader;

// `id` is NULL in a list, and otherwise lasts as long as the content, which `entry` does not.
// `index` counts the section's entries from 0.
typedef bool EntryReader(Loader *loader, const char *id, const json_t *entry, int index);

// A whole number under a key, kept in an int at `offset`. A table of these ends with a NULL key.
typedef struct {
    const char *key;
    size_t offset;
    int low, high;
    JsonNeed need;
} Figure;

extern const char *const skill_ids[SKILL_COUNT];

// Reads each entry of a section that is an object, or a list; there may be at most `limit`.
bool load_section(Loader *loader, const json_t *file, const char *key, int limit,
                  EntryReader *read);
bool load_list(Loader *loader, const json_t *file, const char *key, int limit, EntryReader *read);

bool load_figures(Loader *loader, const json_t *entry, const Figure *figures, void *into);

// Printable text; `out` is left alone if the key is absent.
bool load_text(Loader *loader, const json_t *entry, const char *key, const char **out);

// Keeps a printable copy of `text` for as long as the content lives.
const char *load_keep(Loader *loader, const char *text);

// Reads "name", "text" and "look" over whatever `look` holds; it must end up with a glyph.
bool load_look(Loader *loader, const char *id, const json_t *entry, Look *look);

// The index of a word in a list. The forms that take a key leave `out` alone if it is absent.
bool load_match(Loader *loader, const char *word, const char *const *words, int count, int *out);
bool load_word(Loader *loader, const json_t *entry, const char *key, const char *const *words,
               int count, int *out);
bool load_word_set(Loader *loader, const json_t *entry, const char *key, const char *const *words,
                   int count, unsigned *out);

bool load_item(Loader *loader, const json_t *entry, const char *key, ItemId *out);
bool load_amounts(Loader *loader, const json_t *entry, const char *key, Amounts *out);

// The same, for what goes into a pack, as no building can.
bool load_loot(Loader *loader, const json_t *entry, const char *key, Amounts *out);

// An item, a group, or a list of items.
bool load_choice(Loader *loader, const json_t *value, Choice *out);
bool load_choice_named(Loader *loader, const char *name, Choice *out);

// Reads "perks" and "yields".
bool load_bonus(Loader *loader, const json_t *entry, Bonus *bonus);

// The file's "retired" ids, each of which must lead to one of `ids`.
bool load_retired(Loader *loader, const json_t *file, const Names *ids, json_t **out);

// Changes to the tuning, if the entry has that key.
bool load_preset(Loader *loader, const json_t *entry, const char *key, Preset *preset);

// One for each file, in the order they must run.
bool load_items(Loader *loader, const json_t *file);
bool load_skills(Loader *loader, const json_t *file);
bool load_recipes(Loader *loader, const json_t *file);
bool load_creatures(Loader *loader, const json_t *file);
bool load_stories(Loader *loader, const json_t *file);
bool load_setting(Loader *loader, const json_t *file);
bool load_tuning(Loader *loader, const json_t *file);

#endif
