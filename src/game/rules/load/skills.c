// Reads skills.json: the five skills, and an ability for each of their levels.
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

static bool read_ability(Loader *loader, const char *id, const json_t *entry, int index)
{
    static const char *const keys[] = {"name", "text", "look", "perks", "yields", NULL};
    Ability *ability = &loader->content->skills[loader->skill].abilities[index];
    return json_check_keys(entry, keys, loader->problem) &&
           load_look(loader, id, entry, &ability->look) &&
           load_bonus(loader, entry, &ability->bonus);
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
        if (!load_list(loader, file, skill_ids[id], MAX_LEVEL, read_ability))
            return false;
        if (!skill->abilities[MAX_LEVEL - 1].look.id)
            return failure(loader->problem, PROBLEM_INVALID, "%s: there must be %d abilities",
                           skill_ids[id], MAX_LEVEL);
    }
    return true;
}
