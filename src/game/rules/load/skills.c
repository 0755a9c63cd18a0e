// Reads skills.json: the five skills, and the abilities and deeds of their levels.
#include "game/rules/load/loader.h"

const char *const skill_ids[SKILL_COUNT] = {"stone", "wood", "home", "metal", "mind"};

static bool read_skill(Loader *loader, const char *id, const json_t *entry, int index)
{
    (void)index;
    static const char *const keys[] = {"name", "text", "look", NULL};
    int skill = 0;
    return load_match(loader, id, skill_ids, SKILL_COUNT, &skill) &&
           json_check_keys(entry, keys, loader->problem) &&
           load_look(loader, id, entry, &loader->content->skills[skill].look);
}

static bool read_ability(Loader *loader, const json_t *entry, Ability *ability)
{
    return load_look(loader, NULL, entry, &ability->look) &&
           load_bonus(loader, entry, &ability->bonus);
}

static bool read_deed(Loader *loader, const char *id, const json_t *entry, int index)
{
    (void)id;
    static const char *const keys[] = {"text", "deed", "item", "site", "amount", NULL};
    static const char *const kinds[DEED_KIND_COUNT] = {
        "make", "harvest", "visit", "kill", "trust", "climb", "cross", "tame", "shepherd"};
    Deed *deed = &loader->level->deeds[index];
    int kind = DEED_MAKE;
    *deed = (Deed){.site = -1, .amount = 1};
    if (!json_check_keys(entry, keys, loader->problem) ||
        !load_text(loader, entry, "text", &deed->text) ||
        !load_word(loader, entry, "deed", kinds, DEED_KIND_COUNT, &kind) ||
        !load_item(loader, entry, "item", &deed->item) ||
        !load_word(loader, entry, "site", site_kind_names, SITE_KIND_COUNT, &deed->site) ||
        !json_get_int(entry, "amount", JSON_OPTIONAL, 1, MAX_FIGURE, &deed->amount,
                      loader->problem))
        return false;
    deed->kind = (DeedKind)kind;
    if (!deed->text || (kind == DEED_MAKE && !deed->item) || (kind == DEED_VISIT && deed->site < 0))
        return failure(loader->problem, PROBLEM_INVALID,
                       "it needs \"text\", and an \"item\" to make or a \"site\" to visit");
    return true;
}

static bool read_level(Loader *loader, const char *id, const json_t *entry, int index)
{
    (void)id;
    // A level with no deed, and the ability under "or", take all but the first two keys.
    static const char *const keys[] = {"deeds", "or",    "name",   "text",
                                       "look",  "perks", "yields", NULL};
    const char *const *ability_keys = keys + 2;
    SkillLevel *level = &loader->content->skills[loader->skill].levels[index + 1];
    bool takes_deed = level_takes_deed(index + 1);
    if (!json_check_keys(entry, takes_deed ? keys : ability_keys, loader->problem) ||
        !read_ability(loader, entry, &level->abilities[0]))
        return false;
    if (!takes_deed)
        return true;
    const json_t *other = json_object_get(entry, "or");
    if (!json_check_keys(other, ability_keys, loader->problem) ||
        !read_ability(loader, other, &level->abilities[1]))
        return failure_within(loader->problem, "or");
    loader->level = level;
    if (!load_list(loader, entry, "deeds", LEVEL_DEEDS, read_deed))
        return false;
    return level->deeds[LEVEL_DEEDS - 1].text ||
           failure(loader->problem, PROBLEM_INVALID, "there must be %d deeds", LEVEL_DEEDS);
}

bool load_skills(Loader *loader, const json_t *file)
{
    static const char *const keys[] = {"skills", "stone", "wood", "home", "metal", "mind", NULL};
    if (!json_check_keys(file, keys, loader->problem) ||
        !load_section(loader, file, "skills", SKILL_COUNT, read_skill))
        return false;
    for (int id = 0; id < SKILL_COUNT; id++) {
        const Skill *skill = &loader->content->skills[id];
        loader->skill = (SkillId)id;
        if (!skill->look.id)
            return failure(loader->problem, PROBLEM_INVALID, "skills: \"%s\" is missing",
                           skill_ids[id]);
        if (!load_list(loader, file, skill_ids[id], MAX_LEVEL, read_level))
            return false;
        if (!skill->levels[MAX_LEVEL].abilities[0].look.id)
            return failure(loader->problem, PROBLEM_INVALID, "%s: there must be %d abilities",
                           skill_ids[id], MAX_LEVEL);
    }
    return true;
}
