// The island's coast, the river that parts it, and the lakes.
#include <stdlib.h>
#include <string.h>

#include "core/number.h"
#include "game/world/gen/draft.h"

enum { MIN_NEAR_BANK = 1900, MIN_FAR_BANK = 600, LONGEST_RIVER = 512 };

static bool is_sea(__attribute__((unused)) const Hex *from, const Hex *to)
{
    return to->terrain == TERRAIN_OCEAN;
}

// Positive on land: a rounded oblong, frayed into capes and bays.
static int landness(uint32_t seed, int index)
{
    Cell cell = draft_cell(index);
    int across = abs(2 * cell.x - GENERATED_WIDTH + 1) * 100 / GENERATED_WIDTH;
    int down = abs(2 * cell.y - GENERATED_HEIGHT + 1) * 100 / GENERATED_HEIGHT;
    int rim = min_int(min_int(cell.x, GENERATED_WIDTH - 1 - cell.x),
                      min_int(cell.y, GENERATED_HEIGHT - 1 - cell.y));
    if (rim < 2)
        return 0;
    int outward = (across * across * across + down * down * down) / 10000;
    return 66 - outward - max_int(6 - rim, 0) * 9 + draft_noise(seed, index, 19, 4) * 9 / 10;
}

static void raise_island(Draft *draft)
{
    uint32_t seed = random_next(&draft->random);
    for (int i = 0; i < DRAFT_CELLS; i++)
        draft->hexes[i].terrain = landness(seed, i) > 0 ? TERRAIN_GRASS : TERRAIN_OCEAN;

    // Hollows that the sea cannot reach become lakes.
    draft_spread_from(draft, 0, draft->to_sea, is_sea);
    for (int i = 0; i < DRAFT_CELLS; i++) {
        if (draft->to_sea[i] != DRAFT_FAR)
            draft->to_sea[i] = 0;
        else if (draft->hexes[i].terrain == TERRAIN_OCEAN)
            draft->hexes[i].terrain = TERRAIN_WATER;
    }
    draft_spread(draft, draft->to_sea, NULL);
}

static void add_shallows(Draft *draft)
{
    uint32_t seed = random_next(&draft->random);
    uint8_t to_land[DRAFT_CELLS];
    for (int i = 0; i < DRAFT_CELLS; i++)
        to_land[i] = draft->to_sea[i] ? 0 : DRAFT_FAR;
    draft_spread(draft, to_land, NULL);
    for (int i = 0; i < DRAFT_CELLS; i++)
        if (to_land[i] >= 1 && to_land[i] <= 3 &&
            to_land[i] <= max_int(1, 2 + draft_noise(seed, i, 7, 1) / 35))
            draft->hexes[i].terrain = TERRAIN_WATER;
}

static void fill_lake(Draft *draft, int centre, int radius)
{
    uint32_t seed = random_next(&draft->random);
    DraftRows rows = draft_rows_within(centre, radius * 2);
    for (int i = rows.first; i < rows.end; i++) {
        int span = draft_span(draft_position(i), draft_position(centre));
        if (span < radius * 2 && draft->to_sea[i] > 2 &&
            span < radius + radius * draft_noise(seed, i, 5, 2) / 130)
            draft->hexes[i].terrain = TERRAIN_WATER;
    }
}

// Adds a cell to the course, cutting out any loop so that the river never touches itself.
static int extend_course(int *course, int length, int index)
{
    for (int i = max_int(length - 12, 0); i < length; i++) {
        int distance = draft_distance(course[i], index);
        if (distance <= 1) {
            course[i + distance] = index;
            return i + distance + 1;
        }
    }
    course[length] = index;
    return length + 1;
}

// Swings from side to side about a line that itself wanders, from the top rim to the bottom.
static int trace_course(Draft *draft, int middle, int *course)
{
    Random *random = &draft->random;
    int side = random_chance(random, 50) ? 1 : -1;
    int slant = random_between(random, -14, 14);
    uint32_t seed = random_next(random);
    Cell from = {middle - slant / 2, 0};
    int length = 0;
    while (from.y < GENERATED_HEIGHT - 1) {
        int y = min_int(from.y + random_between(random, 3, 5), GENERATED_HEIGHT - 1);
        int line = middle + slant * (y - GENERATED_HEIGHT / 2) / GENERATED_HEIGHT +
                   draft_noise(seed, y * GENERATED_WIDTH, 18, 1) / 14;
        Cell bend = {line + side * random_between(random, 1, 3), y};
        Cell reach = {bend.x, min_int(y + random_between(random, 1, 2), GENERATED_HEIGHT - 1)};
        for (int step = 0; step <= grid_distance(WORLD_GRID, from, bend); step++) {
            Cell cell = grid_line_step(WORLD_GRID, from, bend, step);
            cell.y = clamp_int(cell.y, 0, GENERATED_HEIGHT - 1);
            length = extend_course(course, length, world_index(draft->world, cell));
        }
        while (bend.y++ < reach.y)
            length = extend_course(course, length, world_index(draft->world, bend));
        from = reach;
        side = -side;
    }
    return length;
}

// The river rises in a lake in the middle of the island and leaves it both ways.
static void run_river(Draft *draft, int middle)
{
    int course[LONGEST_RIVER] = {0};
    int length = trace_course(draft, middle, course);
    int source = length * random_between(&draft->random, 35, 65) / 100;
    fill_lake(draft, course[source], random_between(&draft->random, 3 * FINE, 4 * FINE));
    for (int i = 1; i + 1 < length; i++) {
        // One hex into open water at each end, so that the mouths join it.
        for (int near = i - 1; near <= i + 1; near++)
            if (draft->hexes[course[near]].terrain == TERRAIN_GRASS &&
                draft->hexes[course[i]].terrain != TERRAIN_OCEAN)
                draft->hexes[course[i]].flags |= HEX_RIVER;
    }
}

static void measure_fresh_water(Draft *draft)
{
    for (int i = 0; i < DRAFT_CELLS; i++) {
        bool is_fresh = draft->to_sea[i] > 0 && hex_is_water(&draft->hexes[i]);
        draft->to_fresh_water[i] = is_fresh ? 0 : DRAFT_FAR;
    }
    draft_spread(draft, draft->to_fresh_water, NULL);
}

static int score_lake(const Draft *draft, int index, __attribute__((unused)) const void *context)
{
    return draft->to_sea[index] >= 5 && draft->to_sea[index] <= 9 &&
           draft->to_fresh_water[index] >= 10;
}

// The dry hex on the middle row nearest to a column.
static int find_dry(const Draft *draft, int x)
{
    for (int offset = 0; offset < 10; offset++) {
        int index = GENERATED_HEIGHT / 2 * GENERATED_WIDTH + x + (offset % 2 ? offset : -offset);
        if (!hex_is_water(&draft->hexes[index]))
            return index;
    }
    return -1;
}

static bool part_banks(Draft *draft)
{
    if (draft->near_seed < 0 || draft->far_seed < 0)
        return false;
    draft->world->spawn = draft_cell(draft->near_seed);
    world_mark_far_bank(draft->world);
    uint8_t from_far[DRAFT_CELLS];
    draft_spread_from(draft, draft->far_seed, from_far, draft_step_dry);
    int near_size = 0;
    int far_size = 0;
    for (int i = 0; i < DRAFT_CELLS; i++) {
        near_size += !hex_is_water(&draft->hexes[i]) && !(draft->hexes[i].flags & HEX_FAR_BANK);
        far_size += from_far[i] != DRAFT_FAR;
    }
    return from_far[draft->near_seed] == DRAFT_FAR && near_size >= MIN_NEAR_BANK &&
           far_size >= MIN_FAR_BANK;
}

bool draft_waters(Draft *draft)
{
    raise_island(draft);
    add_shallows(draft);
    int eastward = random_chance(&draft->random, 50) ? 1 : -1; // from the near bank to the far
    int middle = GENERATED_WIDTH / 2 + eastward * random_between(&draft->random, 11, 15);
    run_river(draft, middle);
    measure_fresh_water(draft);
    for (int lakes = random_between(&draft->random, 2, 3); lakes > 0; lakes--) {
        int centre = draft_pick(draft, 1, score_lake, NULL);
        if (centre < 0)
            break;
        fill_lake(draft, centre, random_between(&draft->random, 2 * FINE, 3 * FINE));
        measure_fresh_water(draft);
    }
    draft->near_seed = find_dry(draft, middle - eastward * 25);
    draft->far_seed = find_dry(draft, middle + eastward * 16);
    return part_banks(draft);
}
