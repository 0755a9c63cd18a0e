// Transition registries: Selene's format, with `edges` in place of `neighbours` on hexes.
#ifndef CORE_REGISTRY_H
#define CORE_REGISTRY_H

#include "core/names.h"
#include "core/rules.h"

typedef struct {
    Mask mask;
    char *tile; // as written
} RegistryPattern;

// {"priority": 20, "transitions": [{"neighbours" or "edges": ..., "tile": ...}]}
typedef struct {
    int32_t priority;
    RegistryPattern *patterns;
    size_t pattern_count;
} RegistryEntry;

// Clears from `shapes`, a bit for each Shape, those that the entry's patterns cannot be for.
unsigned registry_narrow_shapes(const json_t *entry, unsigned shapes);

// Reads one entry. A problem names the transition at fault. Free the entry either way.
bool registry_entry_read(const json_t *json, Shape shape, RegistryEntry *entry, Problem *problem);
void registry_entry_free(RegistryEntry *entry);

// Adds a terrain and its patterns; `set` gets their set, or 0 with none. A pattern whose tile is
// not in `present` draws nothing; NULL means that all are present. Warns of those, and of masks
// that can never fire.
bool registry_entry_add(Rules *rules, const char *terrain, const RegistryEntry *entry,
                        const Names *present, SetId *set, json_t *warnings, Problem *problem);

#endif
