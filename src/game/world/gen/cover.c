// What grows where: terrain from height, wetness and the lie of the water.
#include "core/number.h"
#include "game/world/gen/draft.h"

enum { SNOW_LINE = 14, TREE_LINE = 7 };

typedef struct {
    uint32_t wet, bloom, fen;
} Climate;

static Terrain upland(const Draft *draft, const Climate *climate, int index)
{
    int height = draft->hexes[index].height;
    int wet = draft_noise(climate->wet, index, 9, 3);
    if (height + wet / 45 >= SNOW_LINE)
        return TERRAIN_SNOW;
    if (height <= TREE_LINE && draft->uplift[index] <= 2 && wet > 12)
        return TERRAIN_PINE;
    return TERRAIN_ROCK;
}

static bool is_under_hill(const Draft *draft, int index)
{
    for (int edge = 0; edge < HEX_EDGES; edge++)
        if (draft->uplift[draft->next[index][edge]] > 0)
            return true;
    return false;
}

static int bloom_at(const Climate *climate, int index)
{
    return draft_noise(climate->bloom, index, 8, 2);
}

static Terrain lowland(const Draft *draft, const Climate *climate, int index)
{
    int height = draft->hexes[index].height;
    int fresh = draft->to_fresh_water[index];
    if (draft->to_sea[index] == 1 && height == 1)
        return TERRAIN_SAND;
    if (draft->to_sea[index] == 2 && height <= 2 && bloom_at(climate, index) < -45)
        return TERRAIN_SAND;
    int near_water = min_int(fresh, draft->to_sea[index] + 1);
    if (height <= 2 && near_water <= 4 &&
        draft_noise(climate->fen, index, 9, 2) > 14 + near_water * 11)
        return TERRAIN_MARSH;
    int wet = draft_noise(climate->wet, index, 9, 3);
    if (wet > 16)
        return height >= 5 || is_under_hill(draft, index) ? TERRAIN_PINE : TERRAIN_FOREST;
    int bloom = bloom_at(climate, index);
    if (wet < -20 && height >= 3 && bloom < 0)
        return TERRAIN_HEATH;
    return bloom > 22 ? TERRAIN_MEADOW : TERRAIN_GRASS;
}

// A lone hex reads as noise, so it joins whichever cover most of its neighbours have.
static void absorb_speck(Draft *draft, int index)
{
    Hex *hex = &draft->hexes[index];
    int votes[TERRAIN_COUNT] = {0};
    for (int edge = 0; edge < HEX_EDGES; edge++)
        votes[draft->hexes[draft->next[index][edge]].terrain]++;
    if (votes[hex->terrain] > 0)
        return;
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (terrain_traits[terrain].spreads && votes[terrain] > votes[hex->terrain])
            hex->terrain = (uint8_t)terrain;
}

void draft_cover(Draft *draft)
{
    Climate climate;
    climate.wet = random_next(&draft->random);
    climate.bloom = random_next(&draft->random);
    climate.fen = random_next(&draft->random);
    for (int i = 0; i < DRAFT_CELLS; i++) {
        Hex *hex = &draft->hexes[i];
        if (!terrain_traits[hex->terrain].water)
            hex->terrain =
                draft->uplift[i] ? upland(draft, &climate, i) : lowland(draft, &climate, i);
    }
    for (int i = 0; i < DRAFT_CELLS; i++)
        if (terrain_traits[draft->hexes[i].terrain].spreads)
            absorb_speck(draft, i);
}
