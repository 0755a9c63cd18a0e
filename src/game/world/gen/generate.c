// Runs the generator's stages, drawing again until a world has room for all that a game needs.
#include "game/world/gen/generate.h"

#include <stdlib.h>
#include <string.h>

#include "game/world/gen/draft.h"

enum { STONE_AGE_PERCENT = 20 };

static bool try_draft(Draft *draft, bool has_ore)
{
    memset(draft->hexes, 0, DRAFT_CELLS * sizeof(Hex));
    memset(draft->uplift, 0, sizeof draft->uplift);
    draft->world->village_count = draft->world->site_count = 0;
    if (!draft_waters(draft) || !draft_relief(draft))
        return false;
    draft_staircases(draft);
    draft_cover(draft);
    return draft_spawn(draft) && draft_villages(draft) && draft_sites(draft) &&
           draft_roads(draft) && draft_props(draft) && (!has_ore || draft_veins(draft));
}

static void draw_lacks(Draft *draft, const char *seed)
{
    Random random = random_stream(hash_text(seed), "lacks");
    int first = random_below(&random, SCARCE_PROPS);
    int second = (first + random_between(&random, 1, SCARCE_PROPS - 1)) % SCARCE_PROPS;
    draft->on_plateau = scarce_props[first];
    draft->across_river = scarce_props[second];
}

void world_generate(World *world, const char *seed)
{
    world_init(world, GENERATED_WIDTH, GENERATED_HEIGHT);
    Draft *draft = draft_new(world);
    draft->random = random_stream(hash_text(seed), "world");
    bool has_ore = !random_chance(&draft->random, STONE_AGE_PERCENT);
    draw_lacks(draft, seed);
    while (!try_draft(draft, has_ore))
        continue;
    draft_names(draft);
    world_mark_currents(world);
    free(draft);
}
