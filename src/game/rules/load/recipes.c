// Reads recipes.json: every harvest, craft, building, crop, rite and ending.
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/text.h"
#include "game/rules/load/loader.h"

enum { LISTED_NEEDS = 5 }; // leaves room for those that the level, lore and omens add

// One for each RecipeKind, and then the file's other key.
static const char *const sections[] = {"gather", "craft",  "build",   "tend",
                                       "rite",   "ending", "retired", NULL};
static const char *const feature_names[FEATURE_COUNT] = {"none", "water", "cliff", "foot", "coast"};
static const char *const effect_names[EFFECT_COUNT] = {"none", "prospect", "reveal", "scare"};
static const char *const keys[] = {
    "name",    "text",   "look",   "skill",   "level",   "minutes", "xp",      "energy",
    "takes",   "gives",  "tools",  "needs",   "seasons", "on",      "prop",    "ore",
    "feature", "site",   "limit",  "becomes", "ripens",  "crop",    "lingers", "on_ice",
    "gold",    "effect", "radius", "score",   "promise", "lore",    "living",  NULL};

static const Figure required[] = {{"level", offsetof(Recipe, level), 1, MAX_LEVEL, JSON_REQUIRED},
                                  {"minutes", offsetof(Recipe, minutes), 1, 720, JSON_REQUIRED},
                                  {0}};
static const Figure optional[] = {
    {"xp", offsetof(Recipe, xp), 0, MAX_FIGURE, JSON_OPTIONAL},
    {"energy", offsetof(Recipe, energy), 0, 60, JSON_OPTIONAL},
    {"limit", offsetof(Recipe, limit), 1, 99, JSON_OPTIONAL},
    {"ripens", offsetof(Recipe, ripens_hours), 1, MAX_FIGURE, JSON_OPTIONAL},
    {"gold", offsetof(Recipe, gold), 0, MAX_FIGURE, JSON_OPTIONAL},
    {"radius", offsetof(Recipe, radius), 0, WORLD_MAX_SIDE, JSON_OPTIONAL},
    {"score", offsetof(Recipe, score), 0, MAX_FIGURE, JSON_OPTIONAL},
    {0}};

static bool read_figures(Loader *loader, const json_t *entry, Recipe *recipe)
{
    if (!load_figures(loader, entry, required, recipe))
        return false;
    recipe->xp = recipe->level + recipe->minutes / 100;
    recipe->energy = max_int(1, recipe->minutes / 30);
    return load_figures(loader, entry, optional, recipe);
}

static bool read_count(Loader *loader, const char *text, int high, int *out)
{
    int64_t value = 0;
    if (!text || !text_to_integer(text, 1, high, &value))
        return failure(loader->problem, PROBLEM_INVALID, "must end in a number from 1 to %d", high);
    *out = (int)value;
    return true;
}

// "skill:wood:4", "built:dwelling", "winters:1", "trust:3" or "ore".
static bool parse_need(Loader *loader, char *text, Need *need)
{
    static const char *const kinds[] = {"skill", "built", "winters", "trust", "ore"};
    int kind = 0, skill = 0;
    if (!load_match(loader, strsep(&text, ":"), kinds, COUNT_OF(kinds), &kind))
        return false;
    need->kind = (NeedKind)kind;
    if (kind == NEED_ORE)
        return true;
    if (kind == NEED_BUILT)
        return load_choice_named(loader, text ? text : "", &need->built);
    if (kind != NEED_SKILL)
        return read_count(loader, text, WORLD_MAX_VILLAGES, &need->amount);
    if (!load_match(loader, text ? strsep(&text, ":") : "", skill_ids, SKILL_COUNT, &skill))
        return false;
    need->skill = (SkillId)skill;
    return read_count(loader, text, MAX_LEVEL, &need->amount);
}

static bool read_needs(Loader *loader, const json_t *entry, Recipe *recipe)
{
    json_t *needs = NULL, *need;
    size_t index;
    int skill = -1;
    if (!load_word(loader, entry, "skill", skill_ids, SKILL_COUNT, &skill) ||
        !json_get_array(entry, "needs", JSON_OPTIONAL, &needs, loader->problem))
        return false;
    if (skill < 0)
        return failure(loader->problem, PROBLEM_INVALID, "\"skill\" is missing");
    if (json_array_size(needs) > LISTED_NEEDS)
        return failure(loader->problem, PROBLEM_TOO_LARGE, "needs: more than %d", LISTED_NEEDS);
    recipe->skill = (SkillId)skill;
    recipe->needs[recipe->need_count++] =
        (Need){.kind = NEED_SKILL, .skill = recipe->skill, .amount = recipe->level};
    json_array_foreach (needs, index, need) {
        const char *text = json_is_string(need) ? json_string_value(need) : "";
        char *copy = xstrdup(text);
        bool parsed = parse_need(loader, copy, &recipe->needs[recipe->need_count++]);
        free(copy);
        if (!parsed)
            return failure_within(loader->problem, "needs \"%s\"", text);
    }
    return true;
}

static bool read_tools(Loader *loader, const json_t *entry, Recipe *recipe)
{
    json_t *tools = NULL, *tool;
    size_t index;
    if (!json_get_array(entry, "tools", JSON_OPTIONAL, &tools, loader->problem))
        return false;
    if (json_array_size(tools) > MAX_SLOTS)
        return failure(loader->problem, PROBLEM_TOO_LARGE, "tools: more than %d", MAX_SLOTS);
    json_array_foreach (tools, index, tool) {
        if (!load_choice(loader, tool, &recipe->tools[recipe->tool_count++]))
            return failure_within(loader->problem, "tools");
    }
    return true;
}

static bool read_ground(Loader *loader, const json_t *entry, Recipe *recipe)
{
    Ground *ground = &recipe->ground;
    int prop = PROP_NONE, ore = ORE_NONE, feature = FEATURE_NONE;
    ground->site = recipe->becomes = -1;
    recipe->seasons = (1U << SEASON_COUNT) - 1;
    bool read =
        load_word_set(loader, entry, "on", terrain_names, TERRAIN_COUNT, &ground->terrains) &&
        load_word(loader, entry, "prop", prop_names, PROP_COUNT, &prop) &&
        load_word(loader, entry, "ore", ore_names, ORE_COUNT, &ore) &&
        load_word(loader, entry, "feature", feature_names, FEATURE_COUNT, &feature) &&
        load_word(loader, entry, "site", site_kind_names, SITE_KIND_COUNT, &ground->site) &&
        load_word(loader, entry, "becomes", terrain_names, TERRAIN_COUNT, &recipe->becomes) &&
        load_word_set(loader, entry, "seasons", season_names, SEASON_COUNT, &recipe->seasons);
    ground->prop = (Prop)prop;
    ground->ore = (Ore)ore;
    ground->feature = (Feature)feature;
    return read;
}

static bool read_look(Loader *loader, const char *id, const json_t *entry, Recipe *recipe)
{
    if (recipe->outputs.count) {
        recipe->look = loader->content->items[recipe->outputs.items[0].item].look;
        if (!json_object_get(entry, "name")) {
            char *deed = xasprintf("%s %s", recipe->kind == RECIPE_BUILD ? "Build" : "Make",
                                   recipe->look.name);
            recipe->look.name = load_keep(loader, deed);
            free(deed);
        }
    }
    return load_look(loader, id, entry, &recipe->look);
}

static int count_buildings(const Content *content, const Amounts *amounts)
{
    int count = 0;
    for (int i = 0; i < amounts->count; i++)
        count += content->items[amounts->items[i].item].building;
    return count;
}

// What is wrong with a recipe of its kind, or NULL.
static const char *find_fault(const Content *content, const Recipe *recipe)
{
    const Ground *ground = &recipe->ground;
    int buildings = count_buildings(content, &recipe->outputs);
    if (recipe->becomes >= 0 && terrain_traits[recipe->becomes].water)
        return "ground can only become dry land";
    if (recipe->kind == RECIPE_BUILD)
        return buildings == 1 && recipe->outputs.count == 1 ? NULL : "it must give one building";
    if (buildings)
        return "only a recipe under \"build\" can give a building";
    if (recipe->kind <= RECIPE_CRAFT && !recipe->outputs.count)
        return "it gives nothing";
    if (recipe->kind == RECIPE_GATHER && !recipe->limit && recipe->becomes < 0 && !ground->ore &&
        ground->feature != FEATURE_CLIFF)
        return "a harvest must spend its hex: give \"limit\", \"becomes\", \"ore\" or a cliff";
    if (recipe->kind == RECIPE_GATHER && recipe->becomes >= 0 && !ground->terrains)
        return "\"becomes\" needs \"on\"";
    if (recipe->kind == RECIPE_TEND &&
        !(recipe->ripens_hours && content->items[recipe->tools[0].items[0]].building))
        return "it needs \"ripens\", and a building as its first tool";
    return NULL;
}

static bool read_recipe(Loader *loader, const char *id, const json_t *entry, int index)
{
    (void)index;
    Content *content = loader->content;
    Recipe *recipe = &content->recipes[content->recipe_count++];
    int effect = EFFECT_NONE, living = LIVING_ANY;
    recipe->kind = loader->recipe_kind;
    if (names_find(&loader->recipes, id) >= 0)
        return failure(loader->problem, PROBLEM_INVALID, "a recipe has this id already");
    names_add(&loader->recipes, id);
    recipe->promise = "";
    if (!json_check_keys(entry, keys, loader->problem) || !read_figures(loader, entry, recipe) ||
        !read_needs(loader, entry, recipe) || !read_tools(loader, entry, recipe) ||
        !load_loot(loader, entry, "takes", &recipe->inputs) ||
        !load_amounts(loader, entry, "gives", &recipe->outputs) ||
        !read_ground(loader, entry, recipe) ||
        !load_word(loader, entry, "living", living_names, LIVING_COUNT, &living) ||
        !load_word(loader, entry, "effect", effect_names, EFFECT_COUNT, &effect) ||
        !load_text(loader, entry, "promise", &recipe->promise) ||
        !json_get_flag(entry, "lingers", &recipe->lingers, loader->problem) ||
        !json_get_flag(entry, "on_ice", &recipe->on_ice, loader->problem) ||
        !json_get_flag(entry, "crop", &recipe->crop, loader->problem))
        return false;
    recipe->effect = (Effect)effect;
    if (!json_get_flag(entry, "lore", &recipe->lore, loader->problem))
        return false;
    if (recipe->lore)
        recipe->needs[recipe->need_count++] =
            (Need){.kind = NEED_LORE, .amount = content->recipe_count - 1};
    recipe->living = (Living)living;
    const char *fault = find_fault(content, recipe);
    if (fault)
        return failure(loader->problem, PROBLEM_INVALID, "%s", fault);

    for (int i = 0; i < recipe->outputs.count; i++)
        content->items[recipe->outputs.items[i].item].made_in |= recipe->seasons;

    // A prop that cannot be harvested in winter is taken to be a plant, and grows back.
    if (recipe->kind == RECIPE_GATHER && !(recipe->seasons & 1U << SEASON_WINTER))
        content->regrowing_props |= 1U << recipe->ground.prop;
    if (recipe->kind == RECIPE_GATHER && recipe->ground.prop)
        content->prop_limits[recipe->ground.prop] =
            max_int(content->prop_limits[recipe->ground.prop], recipe->limit);
    return read_look(loader, id, entry, recipe);
}

bool load_recipes(Loader *loader, const json_t *file)
{
    Content *content = loader->content;
    content->recipes[0].look = content->items[0].look;
    content->recipe_count = 1;
    if (!json_check_keys(file, sections, loader->problem))
        return false;
    for (int kind = 0; kind < RECIPE_KIND_COUNT; kind++) {
        loader->recipe_kind = (RecipeKind)kind;
        if (!load_section(loader, file, sections[kind], MAX_RECIPES - content->recipe_count,
                          read_recipe))
            return false;
    }
    return load_retired(loader, file, &loader->recipes, &content->retired_recipes);
}
