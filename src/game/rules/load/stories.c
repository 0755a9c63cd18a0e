// Reads stories.json: elders, their requests, and the hazards and tales of sites.
#include "game/rules/load/loader.h"

static bool require_text(Loader *loader, const json_t *entry, const char *key, const char **out)
{
    return load_text(loader, entry, key, out) &&
           (*out || failure(loader->problem, PROBLEM_INVALID, "it needs \"%s\"", key));
}

static bool read_elder(Loader *loader, const char *id, const json_t *entry, int index)
{
    (void)id;
    Stories *stories = &loader->content->stories;
    if (!json_is_string(entry))
        return failure(loader->problem, PROBLEM_INVALID, "an elder is a name");
    stories->elders[index] = load_keep(loader, json_string_value(entry));
    stories->elder_count = index + 1;
    return true;
}

static bool read_request(Loader *loader, const json_t *entry, ElderRequest *request)
{
    static const char *const keys[] = {"season", "item", "count", "text", NULL};
    int season = -1;
    if (!json_check_keys(entry, keys, loader->problem) ||
        !load_word(loader, entry, "season", season_names, SEASON_COUNT, &season) ||
        !load_item(loader, entry, "item", &request->wanted.item) ||
        !json_get_int(entry, "count", JSON_REQUIRED, 1, 99, &request->wanted.count,
                      loader->problem) ||
        !require_text(loader, entry, "text", &request->text))
        return false;
    if (season < 0 || !request->wanted.item ||
        loader->content->items[request->wanted.item].building)
        return failure(loader->problem, PROBLEM_INVALID,
                       "it needs a \"season\", and an \"item\" that can be carried");
    request->season = (Season)season;
    return true;
}

// The game's own stories leave out whatever names a thing that a user's other files lack.
static bool add_request(Loader *loader, const char *id, const json_t *entry, int index)
{
    (void)id, (void)index;
    Stories *stories = &loader->content->stories;
    ElderRequest request = {0};
    if (!read_request(loader, entry, &request))
        return loader->is_fallback;
    stories->requests[stories->request_count++] = request;
    return true;
}

static bool read_unless(Loader *loader, const json_t *entry, Choice *unless)
{
    const json_t *value = json_object_get(entry, "unless");
    if (!value || load_choice(loader, value, unless))
        return true;
    *unless = (Choice){0};
    return failure_within(loader->problem, "unless");
}

static bool read_hazard(Loader *loader, const char *id, const json_t *entry, int index)
{
    (void)index;
    static const char *const keys[] = {"name", "text", "unless", NULL};
    int kind = 0;
    if (!load_match(loader, id, site_kind_names, SITE_KIND_COUNT, &kind))
        return false;
    SiteHazard *hazard = &loader->content->stories.hazards[kind];
    return json_check_keys(entry, keys, loader->problem) &&
           require_text(loader, entry, "name", &hazard->name) &&
           require_text(loader, entry, "text", &hazard->text) &&
           (read_unless(loader, entry, &hazard->unless) || loader->is_fallback);
}

static bool read_woken(Loader *loader, const json_t *entry, int *species)
{
    const char *ids[MAX_SPECIES] = {NULL};
    for (int i = 0; i < loader->content->species_count; i++)
        ids[i] = loader->content->species[i].look.id;
    return load_word(loader, entry, "wakes", ids, loader->content->species_count, species);
}

static bool read_option(Loader *loader, const char *id, const json_t *entry, int index)
{
    (void)id;
    static const char *const keys[] = {"label",   "text",   "epilogue", "mishap",  "minutes",
                                       "gold",    "xp",     "reveals",  "feeds",   "risk",
                                       "harm",    "takes",  "gives",    "teaches", "angers",
                                       "pleases", "unless", "wakes",    NULL};
    static const Figure figures[] = {
        {"minutes", offsetof(TaleOption, minutes), 1, 720, JSON_REQUIRED},
        {"gold", offsetof(TaleOption, gold), 0, MAX_FIGURE, JSON_OPTIONAL},
        {"xp", offsetof(TaleOption, xp), 0, MAX_FIGURE, JSON_OPTIONAL},
        {"reveals", offsetof(TaleOption, reveals), 0, WORLD_MAX_SIDE, JSON_OPTIONAL},
        {"feeds", offsetof(TaleOption, feeds), -99, 99, JSON_OPTIONAL},
        {"risk", offsetof(TaleOption, risk), 0, 100, JSON_OPTIONAL},
        {"harm", offsetof(TaleOption, harm), 0, 100, JSON_OPTIONAL},
        {0}};
    Stories *stories = &loader->content->stories;
    Tale *tale = &stories->tales[stories->tale_count];
    TaleOption *option = &tale->options[index];
    Problem *problem = loader->problem;
    tale->option_count = index + 1;
    *option = (TaleOption){.wakes = -1, .mishap = "It goes wrong"};
    return json_check_keys(entry, keys, problem) &&
           require_text(loader, entry, "label", &option->label) &&
           require_text(loader, entry, "text", &option->text) &&
           require_text(loader, entry, "epilogue", &option->epilogue) &&
           load_text(loader, entry, "mishap", &option->mishap) &&
           load_figures(loader, entry, figures, option) &&
           load_loot(loader, entry, "takes", &option->takes) &&
           load_loot(loader, entry, "gives", &option->gives) &&
           json_get_flag(entry, "teaches", &option->teaches, problem) &&
           json_get_flag(entry, "angers", &option->angers, problem) &&
           json_get_flag(entry, "pleases", &option->pleases, problem) &&
           read_unless(loader, entry, &option->unless) && read_woken(loader, entry, &option->wakes);
}

static bool read_tale(Loader *loader, const json_t *entry, Tale *tale)
{
    static const char *const keys[] = {"site", "text", "options", NULL};
    int kind = -1;
    if (!json_check_keys(entry, keys, loader->problem) ||
        !load_word(loader, entry, "site", site_kind_names, SITE_KIND_COUNT, &kind) ||
        !require_text(loader, entry, "text", &tale->text) ||
        !load_list(loader, entry, "options", MAX_TALE_OPTIONS, read_option))
        return false;
    if (kind < 0 || tale->option_count < 2)
        return failure(loader->problem, PROBLEM_INVALID,
                       "it needs a \"site\", and two options or more");
    tale->site = (SiteKind)kind;
    return true;
}

static bool add_tale(Loader *loader, const char *id, const json_t *entry, int index)
{
    (void)index;
    Stories *stories = &loader->content->stories;
    Tale *tale = &stories->tales[stories->tale_count];
    *tale = (Tale){.id = id};
    if (!read_tale(loader, entry, tale))
        return loader->is_fallback;
    stories->tale_count++;
    return true;
}

bool load_stories(Loader *loader, const json_t *file)
{
    static const char *const keys[] = {"elders", "requests", "hazards", "tales", NULL};
    return json_check_keys(file, keys, loader->problem) &&
           load_list(loader, file, "elders", MAX_ELDERS, read_elder) &&
           load_list(loader, file, "requests", MAX_REQUESTS, add_request) &&
           load_section(loader, file, "hazards", SITE_KIND_COUNT, read_hazard) &&
           load_section(loader, file, "tales", MAX_TALES, add_tale);
}
