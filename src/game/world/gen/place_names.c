// Names for the villages and sites, no two alike.
#include <stdio.h>

#include "core/memory.h"
#include "game/world/gen/draft.h"

// A prime number of stems, so that any stride through them meets each once.
static const char *const stems[] = {
    "Alder", "Ash",    "Barley", "Birch",   "Bracken", "Briar",  "Crane", "Elder",
    "Ember", "Fallow", "Fern",   "Flint",   "Fox",     "Gorse",  "Hare",  "Hazel",
    "Heron", "Holly",  "Lark",   "Moss",    "Oak",     "Otter",  "Raven", "Reed",
    "Rowan", "Sedge",  "Teasel", "Thistle", "Thorn",   "Willow", "Wren",
};

enum { ENDINGS = 4 };

static const char *const by_sea[ENDINGS] = {"haven", "wick", "sands", "cove"};
static const char *const by_fresh_water[ENDINGS] = {"mere", "bank", "well", "brook"};
static const char *const inland[ENDINGS] = {"stead", "ley", "combe", "garth"};
static const char *const site_endings[SITE_KIND_COUNT][ENDINGS] = {
    [SITE_SANCTUM] = {" Sanctum", " Temple", " Hallow", " Sanctuary"},
    [SITE_SUMMIT] = {" Peak", " Horn", " Pike", " Crown"},
    [SITE_STONES] = {" Ring", " Stones", " Henge", " Circle"},
    [SITE_RUIN] = {" Tower", " Barrow", " Hall", " Watch"},
    [SITE_CAVE] = {" Cave", " Hollow", " Den", " Grotto"},
};

static const char *const *village_endings(const Draft *draft, Cell at)
{
    int index = world_index(draft->world, at);
    if (draft->to_sea[index] <= 4)
        return by_sea;
    return draft->to_fresh_water[index] <= 4 ? by_fresh_water : inland;
}

void draft_names(Draft *draft)
{
    World *world = draft->world;
    int stem = random_below(&draft->random, COUNT_OF(stems));
    int stride = random_between(&draft->random, 2, COUNT_OF(stems) - 2);
    for (int i = 0; i < world->village_count + world->site_count; i++) {
        char *name;
        const char *const *endings;
        if (i < world->village_count) {
            name = world->villages[i].name;
            endings = village_endings(draft, world->villages[i].at);
        } else {
            name = world->sites[i - world->village_count].name;
            endings = site_endings[world->sites[i - world->village_count].kind];
        }
        stem = (stem + stride) % (int)COUNT_OF(stems);
        snprintf(name, WORLD_NAME_SIZE, "%s%s", stems[stem],
                 endings[random_below(&draft->random, ENDINGS)]);
    }
}
