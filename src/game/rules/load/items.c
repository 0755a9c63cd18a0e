// Reads items.json: items, buildings, and the groups that fill tool slots.
#include <math.h>
#include <stdlib.h>

#include "core/memory.h"
#include "core/text.h"
#include "game/rules/load/loader.h"

enum { MAX_WEIGHT = 99 };

static const char *const item_keys[] = {
    "name",   "plural", "text",   "look",   "weight", "vehicle", "holds",  "price",      "speed",
    "food",   "health", "warmth", "energy", "keeps",  "fuel",    "worn",   "ammunition", "shot",
    "reload", "metal",  "sold",   "raw",    "lent",   "perks",   "yields", NULL};
static const char *const building_keys[] = {
    "name", "plural", "text", "look",  "price", "speed", "fire",   "store", "keeping",
    "sets", "fence",  "trap", "metal", "lent",  "perks", "yields", NULL};

static const Figure figures[] = {
    {"holds", offsetof(Item, holds), 0, 999, JSON_OPTIONAL},
    {"price", offsetof(Item, price), 1, MAX_FIGURE, JSON_REQUIRED},
    {"speed", offsetof(Item, speed), 0, 90, JSON_OPTIONAL},
    {"food", offsetof(Item, food), 0, 100, JSON_OPTIONAL},
    {"health", offsetof(Item, health), 0, 100, JSON_OPTIONAL},
    {"warmth", offsetof(Item, warmth), 0, 100, JSON_OPTIONAL},
    {"energy", offsetof(Item, energy), 0, 100, JSON_OPTIONAL},
    {"keeps", offsetof(Item, keeps_hours), 1, MAX_FIGURE, JSON_OPTIONAL},
    {"fuel", offsetof(Item, fuel_hours), 0, 24, JSON_OPTIONAL},
    {"shot", offsetof(Item, shot_damage), 0, 100, JSON_OPTIONAL},
    {"reload", offsetof(Item, reload), 0, 9, JSON_OPTIONAL},
    {"fence", offsetof(Item, fence), 0, 9, JSON_OPTIONAL},
    {"trap", offsetof(Item, trap), 0, 100, JSON_OPTIONAL},
    {"fire", offsetof(Item, fire), 0, 100, JSON_OPTIONAL},
    {"keeping", offsetof(Item, store_keeping), 0, 900, JSON_OPTIONAL},
    {0}};

// Entries may name items that come later, so every id is numbered first.
static bool declare(Loader *loader, const char *id, const json_t *entry, int index)
{
    (void)entry, (void)index;
    if (names_find(&loader->items, id) >= 0)
        return failure(loader->problem, PROBLEM_INVALID, "an item has this id already");
    names_add(&loader->items, id);
    return true;
}

static bool read_plural(Loader *loader, const json_t *entry, Item *item)
{
    const char *name = item->look.name;
    char *plural = xasprintf("%s%s", name, text_ends_with(name, "s") ? "" : "s");
    item->plural = load_keep(loader, plural);
    free(plural);
    return load_text(loader, entry, "plural", &item->plural);
}

static bool read_common(Loader *loader, const char *id, const json_t *entry, Item *item)
{
    Problem *problem = loader->problem;
    return json_check_keys(entry, item->building ? building_keys : item_keys, problem) &&
           load_look(loader, id, entry, &item->look) && read_plural(loader, entry, item) &&
           load_figures(loader, entry, figures, item) && load_bonus(loader, entry, &item->bonus) &&
           json_get_flag(entry, "metal", &item->metal, problem) &&
           json_get_flag(entry, "store", &item->stores, problem) &&
           json_get_flag(entry, "sold", &item->sold, problem) &&
           json_get_flag(entry, "raw", &item->raw, problem) &&
           json_get_flag(entry, "lent", &item->lent, problem);
}

static bool read_load(Loader *loader, const json_t *entry, Item *item)
{
    static const char *const vehicles[VEHICLE_COUNT] = {"none", "cart", "sledge", "boat"};
    const json_t *weight = json_object_get(entry, "weight");
    double units = json_number_value(weight);
    if (weight && (!json_is_number(weight) || units < 0 || units > MAX_WEIGHT))
        return failure(loader->problem, PROBLEM_INVALID, "\"weight\" must be from 0 to %d",
                       MAX_WEIGHT);
    item->weight = (int)lround(units * WEIGHT_UNIT);
    int vehicle = VEHICLE_NONE;
    bool read = load_word(loader, entry, "vehicle", vehicles, VEHICLE_COUNT, &vehicle);
    item->vehicle = (Vehicle)vehicle;
    return read;
}

static bool read_item(Loader *loader, const char *id, const json_t *entry, int index)
{
    (void)index;
    Item *item = &loader->content->items[loader->content->item_count++];
    int worn = WORN_NOWHERE;
    if (!read_common(loader, id, entry, item) || !read_load(loader, entry, item) ||
        !load_word(loader, entry, "worn", worn_names, WORN_COUNT, &worn) ||
        !load_item(loader, entry, "ammunition", &item->ammunition))
        return false;
    item->worn = (WornPlace)worn;
    if ((worn == WORN_BOW) != (item->ammunition && item->shot_damage))
        return failure(loader->problem, PROBLEM_INVALID,
                       "\"worn\": \"bow\", \"ammunition\" and \"shot\" go together");
    return true;
}

static bool read_building(Loader *loader, const char *id, const json_t *entry, int index)
{
    (void)index;
    static const char *const flag_names[] = {"nothing", "ladder", "bridge", "road"};
    static const int flags[] = {0, HEX_LADDER, HEX_BRIDGE, HEX_ROAD};
    Item *item = &loader->content->items[loader->content->item_count++];
    int sets = 0;
    item->building = true;
    if (!read_common(loader, id, entry, item) ||
        !load_word(loader, entry, "sets", flag_names, COUNT_OF(flag_names), &sets))
        return false;
    item->hex_flag = flags[sets];
    return true;
}

static bool read_group(Loader *loader, const char *id, const json_t *entry, int index)
{
    Choice *choice = &loader->group_choices[index];
    if (names_find(&loader->items, id) >= 0)
        return failure(loader->problem, PROBLEM_INVALID, "an item has this id already");
    if (!load_choice(loader, entry, choice))
        return false;
    Look look = {.ascii = '?'};
    load_look(loader, id, NULL, &look);
    choice->name = look.name;
    names_add(&loader->groups, id);
    return true;
}

bool load_items(Loader *loader, const json_t *file)
{
    static const char *const keys[] = {"items", "buildings", "groups", "retired", NULL};
    loader->content->items[0].look = (Look){.id = "", .name = "nothing", .text = ""};
    loader->content->item_count = 1;
    if (!json_check_keys(file, keys, loader->problem) ||
        !load_section(loader, file, "items", MAX_ITEMS - 1, declare) ||
        !load_section(loader, file, "buildings", MAX_ITEMS - 1 - loader->items.count, declare))
        return false;
    if (!loader->items.count)
        return failure(loader->problem, PROBLEM_INVALID, "there are no items");
    return load_section(loader, file, "items", MAX_ITEMS, read_item) &&
           load_section(loader, file, "buildings", MAX_ITEMS, read_building) &&
           load_section(loader, file, "groups", MAX_GROUPS, read_group) &&
           load_retired(loader, file, &loader->items, &loader->content->retired_items);
}
