#include <string.h>

#include "core/resolver/stacking.h"
#include "support/unit.h"
#include "unit/core/borders_reference.h"

enum { TRIALS = 120, DEEPEST = TERRAINS * MAX_PICKS };

// The tiles on one cell or vertex, bottom first.
typedef struct {
    int count;
    TileId tiles[DEEPEST];
} Pile;

typedef void PlaceCheck(const Trial *trial, Cell place, Pile pile);

static Resolution resolved(const Trial *trial, const Map *map, ResolveOptions options)
{
    Resolution reply;
    Problem problem;
    assert_true(resolve(trial->rules, map, &options, NULL, &reply, &problem));
    assert_int_equal(reply.missing_count, 0);
    return reply;
}

static Pile pile_at(const Resolution *reply, Cell place, bool on_vertices)
{
    Pile pile = {0};
    size_t index =
        (size_t)(place.y - reply->origin.y) * resolution_plane_width(reply, on_vertices) +
        (size_t)(place.x - reply->origin.x);
    for (size_t i = 0; i < reply->layer_count; i++)
        if (reply->layers[i].on_vertices == on_vertices && reply->layers[i].tiles[index])
            pile.tiles[pile.count++] = reply->layers[i].tiles[index];
    return pile;
}

static Cell place_of(const Resolution *reply, size_t index, bool on_vertices)
{
    size_t width = resolution_plane_width(reply, on_vertices);
    return cell_add(reply->origin, (Cell){(int32_t)(index % width), (int32_t)(index / width)});
}

static void check_places(SheetKind kind, int scheme, bool on_vertices, PlaceCheck *check)
{
    for (int seed = 0; seed < TRIALS; seed++) {
        Trial *trial = trial_new(seed, kind, scheme);
        Resolution reply = resolved(trial, &trial->map, trial->options);
        for (size_t i = 0; i < resolution_plane_size(&reply, on_vertices); i++) {
            Cell place = place_of(&reply, i, on_vertices);
            check(trial, place, pile_at(&reply, place, on_vertices));
        }
        resolution_free(&reply);
        trial_free(trial);
    }
}

static void check_corners_show_their_cells(const Trial *trial, Cell vertex, Pile pile)
{
    Cell cells[VERTEX_CELLS];
    grid_vertex_cells(trial->map.grid, vertex, cells);
    bool has_edges = true;
    for (int i = 0; i < pile.count; i++)
        has_edges &= trial->meanings[pile.tiles[i]].scheme == SCHEME_CORNER &&
                     !trial->meanings[pile.tiles[i]].on;
    for (int corner = 0; corner < VERTEX_CELLS; corner++) {
        int shown = 0, wanted = terrain_at(trial, cells[corner]);
        for (int i = pile.count - 1; i >= 0 && !shown; i--)
            shown = shown_at(trial->meanings[pile.tiles[i]], corner);
        if (wanted || (has_edges && pile.count <= 1))
            assert_int_equal(shown, wanted);
    }
}

TEST(each_corner_shows_the_terrain_of_its_cell)
{
    for (SheetKind kind = SHEET_LOOSE; kind <= SHEET_ANY; kind++)
        check_places(kind, SCHEME_CORNER, true, check_corners_show_their_cells);
}

static void check_neighbours_in_a_chain_share_a_tile(const Trial *trial, Cell vertex, Pile pile)
{
    Cell cells[VERTEX_CELLS];
    grid_vertex_cells(trial->map.grid, vertex, cells);
    int low = TERRAINS, high = 0;
    for (int corner = 0; corner < VERTEX_CELLS; corner++) {
        low = min_int(low, terrain_at(trial, cells[corner]));
        high = max_int(high, terrain_at(trial, cells[corner]));
    }
    if (low > 0)
        assert_int_equal(pile.count == 1, high - low <= 1);
}

TEST(two_terrains_with_tiles_for_each_other_take_one_layer)
{
    check_places(SHEET_CHAIN, SCHEME_CORNER, true, check_neighbours_in_a_chain_share_a_tile);
}

static void check_opaque_cell(const Trial *trial, Cell cell, Pile pile)
{
    int terrain = terrain_at(trial, cell);
    assert_int_equal(pile.count, terrain != 0);
    Meaning meaning = trial->meanings[pile.tiles[0]];
    assert_int_equal(meaning.terrain, terrain);
    if (terrain > 1)
        assert_int_equal(meaning.mask, reference_cell_mask(trial, cell, terrain, meaning.scheme));
}

// Under a cell's own tile lie the lower terrains that touch it.
static void check_see_through_cell(const Trial *trial, Cell cell, Pile pile)
{
    for (int terrain = terrain_at(trial, cell), depth = 0; terrain > 0 && depth < MAX_PICKS;
         terrain--) {
        bool touches = terrain == terrain_at(trial, cell);
        for (int edge = 0; edge < MAX_EDGES; edge++)
            touches |= terrain_at(trial, grid_neighbour(trial->map.grid, cell, edge)) == terrain;
        if (!touches)
            continue;
        assert_true(pile.count > 0);
        Meaning meaning = trial->meanings[pile.tiles[--pile.count]];
        assert_int_equal(meaning.terrain, terrain);
        assert_int_equal(meaning.mask, reference_cell_mask(trial, cell, terrain, meaning.scheme));
        depth++;
    }
    assert_int_equal(pile.count, 0);
}

TEST(edge_and_blob_masks_are_those_of_plain_code)
{
    for (int scheme = SCHEME_EDGE; scheme <= SCHEME_BLOB; scheme++) {
        check_places(SHEET_CHAIN, scheme, false, check_opaque_cell);
        check_places(SHEET_LOOSE, scheme, false, check_see_through_cell);
    }
}

// The terrain that is seen at one corner of a vertex, through every layer.
static int seen_at(const Trial *trial, const Resolution *reply, Cell vertex, Cell cell, int corner)
{
    int seen = 0;
    for (size_t i = reply->layer_count; i-- > 0 && !seen;) {
        Resolution one = *reply;
        one.layers += i;
        one.layer_count = 1;
        Pile pile = pile_at(&one, one.layers->on_vertices ? vertex : cell, one.layers->on_vertices);
        seen = pile.count ? shown_at(trial->meanings[pile.tiles[0]], corner) : 0;
    }
    return seen;
}

TEST(every_cell_shows_its_terrain_whatever_schemes_are_mixed)
{
    for (int seed = 0; seed < 3 * TRIALS; seed++) {
        Trial *trial = trial_new(seed, SHEET_ANY, MIXED);
        Resolution reply = resolved(trial, &trial->map, trial->options);
        Map replied = {.origin = reply.origin, .width = reply.width, .height = reply.height};
        for (size_t i = 0; i < resolution_plane_size(&reply, true); i++) {
            Cell vertex = place_of(&reply, i, true), cells[VERTEX_CELLS];
            grid_vertex_cells(reply.grid, vertex, cells);
            for (int corner = 0; corner < VERTEX_CELLS; corner++)
                if (map_contains(&replied, cells[corner]) && terrain_at(trial, cells[corner]))
                    assert_int_equal(seen_at(trial, &reply, vertex, cells[corner], corner),
                                     terrain_at(trial, cells[corner]));
        }
        resolution_free(&reply);
        trial_free(trial);
    }
}

// The chunk numbers its terrains the other way, and may put many that it lacks before them.
static void cut_chunk(const Trial *trial, Random *random, int apron, Map *chunk)
{
    const Map *map = &trial->map;
    int width = random_between(random, 1, map->width),
        height = random_between(random, 1, map->height);
    map_init(chunk, map->grid, width + 2 * apron, height + 2 * apron);
    chunk->origin =
        cell_add(map->origin, (Cell){random_between(random, 0, map->width - width) - apron,
                                     random_between(random, 0, map->height - height) - apron});
    int unused = random_chance(random, 50) ? 0 : random_between(random, 100, 140);
    for (int i = 0; i < unused; i++) {
        char name[24];
        snprintf(name, sizeof name, "unused %d", i);
        map_add_terrain(chunk, name);
    }
    for (int terrain = TERRAINS; terrain > 0; terrain--)
        map_add_terrain(chunk, terrain_names[terrain]);
    for (int i = 0; i < chunk->width * chunk->height; i++) {
        int terrain =
            terrain_at(trial, cell_add(chunk->origin, (Cell){i % chunk->width, i / chunk->width}));
        chunk->cells[i] = (MapTerrain)(terrain ? unused + TERRAINS + 1 - terrain : 0);
    }
}

TEST(chunks_equal_the_whole)
{
    for (int seed = 0; seed < 3 * TRIALS; seed++) {
        Random random = random_stream((uint64_t)seed, "chunks");
        Trial *trial = trial_new(seed, SHEET_ANY, MIXED);
        trial->options.apron = 0;
        Resolution whole = resolved(trial, &trial->map, trial->options);
        ResolveOptions options = {.seed = trial->options.seed,
                                  .unknown_is_empty = true,
                                  .apron = grid_reach(trial->map.grid)};
        Map chunk;
        cut_chunk(trial, &random, options.apron, &chunk);
        Resolution part = resolved(trial, &chunk, options);
        for (int on_vertices = 0; on_vertices < 2; on_vertices++)
            for (size_t i = 0; i < resolution_plane_size(&part, on_vertices); i++) {
                Cell place = place_of(&part, i, on_vertices);
                Pile own = pile_at(&part, place, on_vertices),
                     wanted = pile_at(&whole, place, on_vertices);
                assert_int_equal(own.count, wanted.count);
                assert_memory_equal(own.tiles, wanted.tiles, sizeof own.tiles);
            }
        resolution_free(&part);
        resolution_free(&whole);
        map_free(&chunk);
        trial_free(trial);
    }
}

TEST(explain_has_a_seam_for_each_tile_that_touches_the_cell)
{
    for (int seed = 0; seed < TRIALS; seed++) {
        Trial *trial = trial_new(seed, SHEET_ANY, MIXED);
        trial->options.explain = true;
        trial->options.explain_cell =
            cell_add(trial->map.origin, (Cell){2 + seed % 2, 2 + seed / 2 % 2});
        Resolution reply = resolved(trial, &trial->map, trial->options);
        const json_t *seams = json_object_get(reply.explanation, "seams");
        assert_int_equal(json_array_size(seams),
                         json_array_size(json_object_get(reply.explanation, "tiles")));
        assert_true(json_array_size(seams) > 0 || !terrain_at(trial, trial->options.explain_cell));
        resolution_free(&reply);
        trial_free(trial);
    }
}

TEST(a_vertex_joins_four_cells_that_touch_in_order)
{
    enum { SOUTH = 4 };
    for (int i = 0; i < 16 * (GRID_COUNT - GRID_SQUARE); i++) {
        Grid grid = (Grid)(GRID_SQUARE + i / 16);
        Cell cells[VERTEX_CELLS];
        grid_vertex_cells(grid, (Cell){i % 4 - 2, i / 4 % 4 - 2}, cells);
        for (int corner = 0; corner < VERTEX_CELLS; corner++)
            assert_int_equal(
                grid_edge_between(grid, cells[corner], cells[(corner + 1) % VERTEX_CELLS]),
                (SOUTH + 2 * corner) % MAX_EDGES);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_corner_shows_the_terrain_of_its_cell),
        cmocka_unit_test(two_terrains_with_tiles_for_each_other_take_one_layer),
        cmocka_unit_test(edge_and_blob_masks_are_those_of_plain_code),
        cmocka_unit_test(every_cell_shows_its_terrain_whatever_schemes_are_mixed),
        cmocka_unit_test(chunks_equal_the_whole),
        cmocka_unit_test(explain_has_a_seam_for_each_tile_that_touches_the_cell),
        cmocka_unit_test(a_vertex_joins_four_cells_that_touch_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
