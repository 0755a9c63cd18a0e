// Heights: rolling lowland under its own low ceiling, with massifs and crags standing on it.
#include <stdlib.h>

#include "core/number.h"
#include "game/world/gen/draft.h"
#include "game/world/move.h"

enum { BASE_FLOOR = 2, BASE_CEILING = 6, MAX_HILLS = 24, TIER = 4, CRAGS = 12 };

typedef struct {
    int centre;
    int radius; // in hexes
    int peak;
} Hill;

typedef struct {
    Hill placed[MAX_HILLS];
    int count;
    int radius; // of the one being placed
    bool far_bank;
} Hills;

static int to_water(const Draft *draft, int index)
{
    return min_int(draft->to_sea[index], draft->to_fresh_water[index]);
}

static void roll_lowland(Draft *draft)
{
    uint32_t swell = random_next(&draft->random);
    uint32_t bluffs = random_next(&draft->random);
    for (int i = 0; i < DRAFT_CELLS; i++) {
        Hex *hex = &draft->hexes[i];
        if (hex_is_water(hex)) {
            hex->height = draft->to_sea[i] > 0 ? INLAND_WATER_LEVEL : 0;
            continue;
        }
        // Land shelves to the water, except where a stretch of coast ends in bluffs.
        int shelf = draft->to_sea[i] < 8 && draft_noise(bluffs, i, 12, 1) > 50
                        ? 3 + draft->to_sea[i] / 3
                        : 1 + draft->to_sea[i] / 2;
        int valley = INLAND_WATER_LEVEL + (draft->to_fresh_water[i] + 2) / 3;
        int level = min_int(shelf, valley);
        if (level > BASE_FLOOR) {
            int rolling = (draft_noise(swell, i, 13, 2) + 115) / 30;
            level = min_int(level, clamp_int(rolling, BASE_FLOOR, BASE_CEILING));
        }
        hex->height = (uint8_t)level;
    }
}

static int score_hill(const Draft *draft, int index, const void *context)
{
    const Hills *hills = context;
    bool is_far = draft->hexes[index].flags & HEX_FAR_BANK;
    if (to_water(draft, index) < max_int(hills->radius, 3) || is_far != hills->far_bank)
        return 0;
    int room = DRAFT_FAR;
    for (int i = 0; i < hills->count; i++) {
        const Hill *other = &hills->placed[i];
        room = min_int(room, draft_distance(index, other->centre) - other->radius - hills->radius);
    }
    return max_int(room - 4, 0);
}

// Benches with sheer faces between them, each bench rising by a step of its own.
static int terrace(int level, int peak)
{
    int below = peak - level;
    return peak - below / TIER * TIER - (below % TIER >= TIER / 2);
}

static void raise_hill(Draft *draft, const Hill *hill)
{
    uint32_t seed = random_next(&draft->random);
    int radius = hill->radius * FINE;
    DraftRows rows = draft_rows_within(hill->centre, radius * 3 / 2);
    for (int i = rows.first; i < rows.end; i++) {
        Hex *hex = &draft->hexes[i];
        int span = draft_span(draft_position(i), draft_position(hill->centre));
        if (span > radius * 3 / 2 || to_water(draft, i) < 2)
            continue;
        // The noise bends the distance, which makes spurs and corries but keeps the peak.
        span += span * draft_noise(seed, i, max_int(hill->radius - 1, 3), 2) / 150;
        int rise = (hill->peak - hex->height) * (radius - span + FINE / 2) / radius;
        if (rise <= 0)
            continue;
        int level = min_int(hex->height + rise, hill->peak);
        if (level > LOWLAND_CEILING || hill->peak <= LOWLAND_CEILING + 1)
            level = terrace(level, hill->peak);
        level = max_int(level, hex->height + 1);
        draft->uplift[i] = (uint8_t)(draft->uplift[i] + level - hex->height);
        hex->height = (uint8_t)min_int(level, WORLD_MAX_HEIGHT);
    }
}

static bool add_hill(Draft *draft, Hills *hills, int radius, int peak, bool far_bank)
{
    hills->radius = radius;
    hills->far_bank = far_bank;
    int centre = draft_pick(draft, 2, score_hill, hills);
    if (centre < 0)
        return false;
    Hill *hill = &hills->placed[hills->count++];
    *hill = (Hill){centre, radius, peak ? peak : draft->hexes[centre].height + 3};
    raise_hill(draft, hill);
    return true;
}

static bool add_massifs(Draft *draft, Hills *hills)
{
    Random *random = &draft->random;
    if (!add_hill(draft, hills, 8, WORLD_MAX_HEIGHT, false))
        return false;
    draft->summit = hills->placed[0].centre;
    for (int i = random_between(random, 4, 5); i > 0; i--) {
        int radius = random_between(random, 5, 7);
        int peak = random_between(random, 2 * radius + 2, 2 * radius + 4);
        if (!add_hill(draft, hills, radius, peak, i % 2 == 0))
            add_hill(draft, hills, 5, 14, i % 2 == 0);
    }
    return hills->count >= 3;
}

bool draft_relief(Draft *draft)
{
    roll_lowland(draft);
    Hills hills = {0};
    if (!add_massifs(draft, &hills))
        return false;
    for (int i = 0; i < CRAGS; i++)
        add_hill(draft, &hills, 2, 0, i % 4 == 3);
    return true;
}
