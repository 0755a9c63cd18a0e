// Matches the names in a map to the rules' terrains.
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/resolver/tables.h"
#include "core/text.h"

// Known names are numbered terrains first, then plain names.
static const char *known_name(const Rules *rules, int32_t known)
{
    int32_t terrains = rules->terrain_names.count;
    return known < terrains ? rules->terrain_names.items[known]
                            : rules->plain_names.items[known - terrains];
}

static char *fold(const Rules *rules, const char *name)
{
    return !rules->style.has_namespaces ? text_fold_name(name) : text_fold_case(name);
}

static void add_alias(Rules *rules, const char *alias, int32_t known)
{
    size_t count = (size_t)rules->aliases.count;
    size_t place = (size_t)names_add(&rules->aliases, alias);
    if (place == count)
        APPEND(rules->alias_meanings, count, (Alias){known, -1});
    else
        rules->alias_meanings[place].rival = known;
}

void terrain_names_compile(Rules *rules)
{
    for (int32_t known = 0; known < rules->terrain_names.count + rules->plain_names.count;
         known++) {
        const char *name = known_name(rules, known);
        if (known >= rules->terrain_names.count && names_find(&rules->terrain_names, name) >= 0)
            continue;
        char *folded = fold(rules, name);
        const char *colon = strchr(folded, ':');
        add_alias(rules, folded, known);
        if (colon && rules->style.has_namespaces)
            add_alias(rules, colon + 1, known);
        free(folded);
    }
}

// The name is -1 if nothing matches.
static Alias match(const Rules *rules, const char *name)
{
    int32_t place = names_find(&rules->terrain_names, name);
    if (place >= 0)
        return (Alias){place, -1};
    place = names_find(&rules->plain_names, name);
    if (place >= 0)
        return (Alias){rules->terrain_names.count + place, -1};
    char *folded = fold(rules, name);
    place = names_find(&rules->aliases, text_trim(folded));
    free(folded);
    return place < 0 ? (Alias){-1, -1} : rules->alias_meanings[place];
}

const char *rules_full_name(const Rules *rules, const char *name)
{
    Alias alias = match(rules, name);
    return alias.name < 0 || alias.rival >= 0 ? NULL : known_name(rules, alias.name);
}

bool terrain_names_find(const Rules *rules, const char *name, TerrainId *terrain, Problem *problem)
{
    Alias alias = match(rules, name);
    if (alias.name < 0) {
        problem->kind = PROBLEM_NOT_FOUND;
        return false;
    }
    if (alias.rival >= 0)
        return failure(problem, PROBLEM_INVALID,
                       "terrain \"%.200s\" is ambiguous: write \"%.200s\" or \"%.200s\"", name,
                       known_name(rules, alias.name), known_name(rules, alias.rival));
    bool has_rules = alias.name < rules->terrain_names.count;
    *terrain = has_rules ? (TerrainId)(alias.name + 1) : plain_terrain(rules);
    return true;
}

const char *terrain_names_nearest(const Rules *rules, const char *name)
{
    const char *nearest = NULL;
    int least = 0;
    for (int32_t i = 0; i < rules->aliases.count; i++) {
        // People often leave out a name's folders, which should count for little.
        const char *alias = rules->aliases.items[i], *slash = strrchr(alias, '/');
        int distance = 2 * text_distance(name, alias);
        int short_distance = slash ? 2 * text_distance(name, slash + 1) + 1 : distance;
        distance = short_distance < distance ? short_distance : distance;
        if (!nearest || distance < least) {
            least = distance;
            nearest = known_name(rules, rules->alias_meanings[i].name);
        }
    }
    return nearest;
}
