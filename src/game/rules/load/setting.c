// Reads setting.json: weather, omens, sites and the tutorial.
#include "game/rules/load/loader.h"

// A list with a number for each season.
static bool read_by_season(Loader *loader, const json_t *entry, const char *key, int low,
                           int values[SEASON_COUNT])
{
    const json_t *list = json_object_get(entry, key);
    for (size_t season = 0; season < SEASON_COUNT; season++) {
        int64_t value = 0;
        if (json_array_size(list) != SEASON_COUNT ||
            !json_to_integer(json_array_get(list, season), low, 100, &value))
            return failure(loader->problem, PROBLEM_INVALID,
                           "\"%s\" must list four whole numbers from %d to 100, spring's first",
                           key, low);
        values[season] = (int)value;
    }
    return true;
}

static bool read_weather(Loader *loader, const char *id, const json_t *entry, int index)
{
    static const char *const keys[] = {"name",  "text", "look", "odds",    "chill",
                                       "sight", "wet",  "burn", "warning", NULL};
    static const Figure figures[] = {{"chill", offsetof(Weather, chill), -50, 50, JSON_OPTIONAL},
                                     {"burn", offsetof(Weather, burn), 0, 400, JSON_OPTIONAL},
                                     {"sight", offsetof(Weather, sight), -9, 9, JSON_OPTIONAL},
                                     {0}};
    Weather *weather = &loader->content->weathers[index];
    loader->content->weather_count = index + 1;
    return json_check_keys(entry, keys, loader->problem) &&
           load_look(loader, id, entry, &weather->look) &&
           load_figures(loader, entry, figures, weather) &&
           load_text(loader, entry, "warning", &weather->warning) &&
           json_get_flag(entry, "wet", &weather->wet, loader->problem) &&
           read_by_season(loader, entry, "odds", 0, weather->odds);
}

// Gives the need to each recipe that is listed under the key.
static bool read_recipe_needs(Loader *loader, const json_t *entry, const char *key, Need need)
{
    json_t *list = NULL, *name;
    size_t index;
    if (!json_get_array(entry, key, JSON_OPTIONAL, &list, loader->problem))
        return false;
    json_array_foreach (list, index, name) {
        const char *id = json_is_string(name) ? json_string_value(name) : "";
        int found = names_find(&loader->recipes, id);
        if (found < 0)
            return failure(loader->problem, PROBLEM_INVALID, "%s: there is no recipe \"%s\"", key,
                           id);
        Recipe *recipe = &loader->content->recipes[found + 1];
        if (recipe->need_count == MAX_NEEDS)
            return failure(loader->problem, PROBLEM_TOO_LARGE, "%s: too many omens name \"%s\"",
                           key, id);
        recipe->needs[recipe->need_count++] = need;
    }
    return true;
}

static bool read_taints(Loader *loader, const json_t *entry, int omen)
{
    json_t *list = NULL, *name;
    size_t index;
    if (!json_get_array(entry, "taints", JSON_OPTIONAL, &list, loader->problem))
        return false;
    json_array_foreach (list, index, name) {
        Choice foods = {0};
        if (!load_choice(loader, name, &foods))
            return false;
        for (int i = 0; i < foods.count; i++)
            loader->content->items[foods.items[i]].tainted_by |= 1U << omen;
    }
    return true;
}

static bool read_omen(Loader *loader, const char *id, const json_t *entry, int index)
{
    static const char *const keys[] = {"name",   "text",  "look", "harsh", "perks",  "yields",
                                       "tuning", "opens", "bars", "fails", "taints", NULL};
    Omen *omen = &loader->content->omens[index];
    loader->content->omen_count = index + 1;
    int fails = LIVING_ANY;
    if (!json_check_keys(entry, keys, loader->problem) ||
        !load_word(loader, entry, "fails", living_names, LIVING_COUNT, &fails))
        return false;
    omen->fails = (Living)fails;
    return read_taints(loader, entry, index) && load_look(loader, id, entry, &omen->look) &&
           load_bonus(loader, entry, &omen->bonus) &&
           read_recipe_needs(loader, entry, "opens", (Need){.kind = NEED_OMEN, .amount = index}) &&
           read_recipe_needs(loader, entry, "bars",
                             (Need){.kind = NEED_NO_OMEN, .amount = index}) &&
           load_preset(loader, entry, "tuning", &omen->preset) &&
           json_get_flag(entry, "harsh", &omen->harsh, loader->problem);
}

static bool read_site(Loader *loader, const char *id, const json_t *entry, int index)
{
    (void)index;
    static const char *const keys[] = {"text", "xp", "gold", "reveals", "finds", "perks", NULL};
    static const Figure figures[] = {
        {"xp", offsetof(SiteLore, xp), 0, MAX_FIGURE, JSON_OPTIONAL},
        {"gold", offsetof(SiteLore, gold), 0, MAX_FIGURE, JSON_OPTIONAL},
        {"reveals", offsetof(SiteLore, reveals), 0, WORLD_MAX_SIDE, JSON_OPTIONAL},
        {0}};
    int kind = 0;
    if (!load_match(loader, id, site_kind_names, SITE_KIND_COUNT, &kind))
        return false;
    SiteLore *lore = &loader->content->sites[kind];
    return json_check_keys(entry, keys, loader->problem) &&
           load_text(loader, entry, "text", &lore->text) &&
           load_figures(loader, entry, figures, lore) &&
           load_loot(loader, entry, "finds", &lore->finds) &&
           load_bonus(loader, entry, &lore->bonus);
}

static bool read_lesson(Loader *loader, const char *id, const json_t *entry, int index)
{
    (void)id;
    static const char *const keys[] = {"item", "count", "text", NULL};
    static const Figure figures[] = {{"count", offsetof(Lesson, count), 1, 99, JSON_OPTIONAL}, {0}};
    Lesson *lesson = &loader->content->lessons[index];
    loader->content->lesson_count = index + 1;
    if (!json_check_keys(entry, keys, loader->problem) ||
        !load_item(loader, entry, "item", &lesson->item) ||
        !load_figures(loader, entry, figures, lesson) ||
        !load_text(loader, entry, "text", &lesson->text))
        return false;
    return (lesson->item && lesson->text) ||
           failure(loader->problem, PROBLEM_INVALID, "it needs \"item\" and \"text\"");
}

bool load_setting(Loader *loader, const json_t *file)
{
    static const char *const keys[] = {"weather", "omens", "sites", "lessons", NULL};
    Content *content = loader->content;
    Problem *problem = loader->problem;
    for (int kind = 0; kind < SITE_KIND_COUNT; kind++)
        content->sites[kind].text = "";
    if (!json_check_keys(file, keys, problem))
        return false;
    if (!load_section(loader, file, "weather", MAX_WEATHERS, read_weather) ||
        !load_section(loader, file, "omens", MAX_OMENS, read_omen))
        return false;
    if (!content->weather_count || !content->omen_count)
        return failure(problem, PROBLEM_INVALID, "\"weather\" and \"omens\" need an entry each");
    return load_section(loader, file, "sites", SITE_KIND_COUNT, read_site) &&
           load_list(loader, file, "lessons", MAX_LESSONS, read_lesson);
}
