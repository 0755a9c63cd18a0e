// The kinds of value that the content's files have in common.
#include "game/rules/load/loader.h"

#include <stdlib.h>
#include <string.h>

#include "core/glyph.h"
#include "core/memory.h"
#include "core/text.h"

enum { MAX_TEXT = 400 };

static bool is_id(const char *id)
{
    size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return length > 0 && length < ID_SIZE && !id[length];
}

bool load_section(Loader *loader, const json_t *file, const char *key, int limit, EntryReader *read)
{
    Problem *problem = loader->problem;
    json_t *section = NULL, *entry;
    const char *id;
    int index = 0;
    if (!json_get_object(file, key, JSON_REQUIRED, &section, problem))
        return false;
    json_object_foreach (section, id, entry) {
        if (index >= limit)
            problem_set(problem, PROBLEM_TOO_LARGE, "there is room for only %d here", limit);
        else if (!is_id(id))
            problem_set(problem, PROBLEM_INVALID,
                        "an id is up to %d small letters, digits and underscores", ID_SIZE - 1);
        else if (read(loader, load_keep(loader, id), entry, index++))
            continue;
        return failure_within(problem, "%s \"%s\"", key, id);
    }
    return true;
}

bool load_list(Loader *loader, const json_t *file, const char *key, int limit, EntryReader *read)
{
    json_t *list = NULL, *entry;
    size_t index;
    if (!json_get_array(file, key, JSON_REQUIRED, &list, loader->problem))
        return false;
    if (json_array_size(list) > (size_t)limit)
        return failure(loader->problem, PROBLEM_TOO_LARGE, "%s: more than %d entries", key, limit);
    json_array_foreach (list, index, entry) {
        if (!read(loader, NULL, entry, (int)index))
            return failure_within(loader->problem, "%s, entry %zu", key, index + 1);
    }
    return true;
}

bool load_figures(Loader *loader, const json_t *entry, const Figure *figures, void *into)
{
    for (const Figure *figure = figures; figure->key; figure++) {
        int *value = (int *)((char *)into + figure->offset);
        if (!json_get_int(entry, figure->key, figure->need, figure->low, figure->high, value,
                          loader->problem))
            return false;
    }
    return true;
}

bool load_text(Loader *loader, const json_t *entry, const char *key, const char **out)
{
    const char *text = NULL;
    if (!json_get_text(entry, key, JSON_OPTIONAL, &text, loader->problem))
        return false;
    if (!text)
        return true;
    const char *copy = load_keep(loader, text);
    if (strlen(text) > MAX_TEXT || strcmp(copy, text) != 0)
        return failure(loader->problem, PROBLEM_INVALID,
                       "\"%s\" must be one printable line of at most %d bytes", key, MAX_TEXT);
    *out = copy;
    return true;
}

const char *load_keep(Loader *loader, const char *text)
{
    ContentText *block = loader->content->text;
    size_t length = strnlen(text, sizeof block->bytes - 1);
    if (!block || length >= sizeof block->bytes - block->used) {
        block = xmalloc(1, sizeof *block);
        block->earlier = loader->content->text;
        block->used = 0;
        loader->content->text = block;
    }
    char *copy = memcpy(block->bytes + block->used, text, length);
    copy[length] = '\0';
    block->used += length + 1;
    text_make_printable(copy);
    return copy;
}

static bool is_one_glyph(const char *glyph)
{
    uint32_t codepoint = 0;
    size_t length = utf8_decode(bytes_of_text(glyph), &codepoint);
    return length && !glyph[length] && codepoint != ' ' && glyph_is_one_column(codepoint);
}

static bool read_glyphs(Loader *loader, const json_t *parts, Look *look)
{
    Problem *problem = loader->problem;
    const char *glyph = json_string_value(json_array_get(parts, 0));
    const char *ascii = json_string_value(json_array_get(parts, 1));
    const char *colour = json_string_value(json_array_get(parts, 2));
    if (!glyph || !ascii || !colour || json_array_size(parts) != 3)
        return failure(problem, PROBLEM_INVALID,
                       "\"look\" must be a glyph, an ASCII glyph and a colour, in a list");
    if (!is_one_glyph(glyph))
        return failure(problem, PROBLEM_INVALID,
                       "look: \"%s\" is not one character that is one column wide", glyph);
    if (ascii[0] <= ' ' || ascii[0] > '~' || ascii[1])
        return failure(problem, PROBLEM_INVALID, "look: \"%s\" is not one ASCII character", ascii);
    if (!rgb_parse(colour, &look->colour))
        return failure(problem, PROBLEM_INVALID, "look: \"%s\" is not a colour like \"#80c040\"",
                       colour);
    snprintf(look->glyph, sizeof look->glyph, "%s", glyph);
    look->ascii = ascii[0];
    return true;
}

static const char *name_from_id(Loader *loader, const char *id)
{
    char name[ID_SIZE];
    snprintf(name, sizeof name, "%s", id);
    for (char *gap = strchr(name, '_'); gap; gap = strchr(gap, '_'))
        *gap = ' ';
    return load_keep(loader, name);
}

bool load_look(Loader *loader, const char *id, const json_t *entry, Look *look)
{
    if (!load_text(loader, entry, "name", &look->name) ||
        !load_text(loader, entry, "text", &look->text))
        return false;
    if (!look->name && !id)
        return failure(loader->problem, PROBLEM_INVALID, "\"name\" is missing");
    look->id = id ? id : look->name;
    if (!look->name)
        look->name = name_from_id(loader, id);
    if (!look->text)
        look->text = "";
    const json_t *parts = json_object_get(entry, "look");
    return (!parts && look->ascii) || read_glyphs(loader, parts, look);
}

bool load_match(Loader *loader, const char *word, const char *const *words, int count, int *out)
{
    int found = text_find_word(word, words, (size_t)count);
    if (found >= 0) {
        *out = found;
        return true;
    }
    Buffer known = {0};
    for (int i = 0; i < count; i++)
        buffer_printf(&known, "%s%s", i ? ", " : "", words[i]);
    problem_set(loader->problem, PROBLEM_INVALID, "\"%s\" is not one of %s", word,
                buffer_text(&known));
    buffer_free(&known);
    return false;
}

bool load_word(Loader *loader, const json_t *entry, const char *key, const char *const *words,
               int count, int *out)
{
    const char *word = NULL;
    if (!json_get_text(entry, key, JSON_OPTIONAL, &word, loader->problem))
        return false;
    return !word || load_match(loader, word, words, count, out) ||
           failure_within(loader->problem, "%s", key);
}

bool load_word_set(Loader *loader, const json_t *entry, const char *key, const char *const *words,
                   int count, unsigned *out)
{
    json_t *list = NULL, *word;
    size_t index;
    if (!json_get_array(entry, key, JSON_OPTIONAL, &list, loader->problem))
        return false;
    if (list && !json_array_size(list))
        return failure(loader->problem, PROBLEM_INVALID, "%s: the list is empty", key);
    if (list)
        *out = 0;
    json_array_foreach (list, index, word) {
        int bit = 0;
        if (!load_match(loader, json_is_string(word) ? json_string_value(word) : "", words, count,
                        &bit))
            return failure_within(loader->problem, "%s", key);
        *out |= 1U << bit;
    }
    return true;
}

// Ids are in small letters, but are found however they are typed.
static int find_id(const Names *ids, const char *name)
{
    int found = names_find(ids, name);
    return found >= 0 ? found
                      : text_find_word(name, (const char *const *)ids->items, (size_t)ids->count);
}

static bool load_item_named(Loader *loader, const char *name, ItemId *out)
{
    int found = find_id(&loader->items, name);
    if (found < 0)
        return failure(loader->problem, PROBLEM_INVALID,
                       "there is no item \"%s\"; the nearest is \"%s\"", name,
                       names_nearest(&loader->items, name));
    *out = (ItemId)(found + 1);
    return true;
}

bool load_item(Loader *loader, const json_t *entry, const char *key, ItemId *out)
{
    const char *name = NULL;
    if (!json_get_text(entry, key, JSON_OPTIONAL, &name, loader->problem))
        return false;
    return !name || load_item_named(loader, name, out) ||
           failure_within(loader->problem, "%s", key);
}

bool load_amounts(Loader *loader, const json_t *entry, const char *key, Amounts *out)
{
    json_t *amounts = NULL, *count;
    const char *name;
    if (!json_get_object(entry, key, JSON_OPTIONAL, &amounts, loader->problem))
        return false;
    if (json_object_size(amounts) > MAX_AMOUNTS)
        return failure(loader->problem, PROBLEM_TOO_LARGE, "%s: more than %d items", key,
                       MAX_AMOUNTS);
    json_object_foreach (amounts, name, count) {
        Amount amount = {0};
        if (!load_item_named(loader, name, &amount.item) ||
            !json_get_int(amounts, name, JSON_REQUIRED, 1, 99, &amount.count, loader->problem))
            return failure_within(loader->problem, "%s", key);
        if (amounts_count(out, amount.item))
            return failure(loader->problem, PROBLEM_INVALID, "%s: \"%s\" comes twice", key, name);
        out->items[out->count++] = amount;
    }
    return true;
}

bool load_loot(Loader *loader, const json_t *entry, const char *key, Amounts *out)
{
    if (!load_amounts(loader, entry, key, out))
        return false;
    for (int i = 0; i < out->count; i++) {
        const Item *item = &loader->content->items[out->items[i].item];
        if (item->building)
            return failure(loader->problem, PROBLEM_INVALID,
                           "%s: \"%s\" is a building, and cannot be carried", key, item->look.id);
    }
    return true;
}

bool load_choice_named(Loader *loader, const char *name, Choice *out)
{
    int group = names_find(&loader->items, name) < 0 ? find_id(&loader->groups, name) : -1;
    if (group >= 0) {
        *out = loader->group_choices[group];
        return true;
    }
    *out = (Choice){.count = 1};
    return load_item_named(loader, name, &out->items[0]);
}

bool load_choice(Loader *loader, const json_t *value, Choice *out)
{
    if (json_is_string(value))
        return load_choice_named(loader, json_string_value(value), out);
    *out = (Choice){.count = (int)json_array_size(value)};
    if (out->count < 1 || out->count > MAX_CHOICES)
        return failure(loader->problem, PROBLEM_INVALID,
                       "a choice is a name, or a list of 1 to %d items", MAX_CHOICES);
    for (int i = 0; i < out->count; i++) {
        const char *name = json_string_value(json_array_get(value, (size_t)i));
        if (!load_item_named(loader, name ? name : "", &out->items[i]))
            return false;
    }
    return true;
}

bool load_bonus(Loader *loader, const json_t *entry, Bonus *bonus)
{
    json_t *perks = NULL, *amount;
    const char *name;
    if (!json_get_object(entry, "perks", JSON_OPTIONAL, &perks, loader->problem))
        return false;
    if (json_object_size(perks) > MAX_PERKS)
        return failure(loader->problem, PROBLEM_TOO_LARGE, "perks: more than %d", MAX_PERKS);
    json_object_foreach (perks, name, amount) {
        PerkAmount *perk = &bonus->perks[bonus->count++];
        int which = 0;
        if (!load_match(loader, name, perk_names, PERK_COUNT, &which) ||
            !json_get_int(perks, name, JSON_REQUIRED, -90, 500, &perk->amount, loader->problem))
            return failure_within(loader->problem, "perks");
        perk->perk = (Perk)which;
    }
    return load_amounts(loader, entry, "yields", &bonus->yield);
}

bool load_retired(Loader *loader, const json_t *file, const Names *ids, json_t **out)
{
    json_t *retired = NULL, *successor;
    const char *id;
    if (!json_get_object(file, "retired", JSON_OPTIONAL, &retired, loader->problem))
        return false;
    json_object_foreach (retired, id, successor) {
        if (names_find(ids, id) >= 0)
            return failure(loader->problem, PROBLEM_INVALID, "retired: \"%s\" is still in use", id);
        if (!json_is_string(successor) || names_find(ids, json_string_value(successor)) < 0)
            return failure(loader->problem, PROBLEM_INVALID,
                           "retired: \"%s\" must name the id that takes its place", id);
    }
    *out = json_deep_copy(retired);
    return true;
}
