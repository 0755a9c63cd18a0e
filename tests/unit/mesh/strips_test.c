// The strips give what a plain visit to every hex gives, and chunks give what the whole map does.
#include <stdio.h>

#include "art/mesh/height.h"
#include "art/mesh/writer.h"
#include "core/spandrel.h"
#include "unit/mesh/solid.h"

enum { ROUNDS = 600 };

static const Levels *levels_of(const Map *map, FacePart part)
{
    return part == PART_WATER ? &map->water : &map->heights;
}

// NAN where the layer has no hex.
static float height_at(const Map *map, FacePart part, Cell cell, int corner)
{
    if (!map_contains(map, cell) || !map->cells[map_index(map, cell)])
        return NAN;
    float level = levels_at(levels_of(map, part), map_index(map, cell), corner);
    return isnan(level) ? NAN : height_snap(level);
}

static bool is_at_corner(Vertex vertex, const Map *map, Cell cell, int corner, float y)
{
    Point from = grid_centre(map->grid, cell);
    Point to = grid_centre(map->grid, grid_neighbour(map->grid, cell, corner));
    return fabs(vertex.x - (from.x + to.x) / 2) < 1e-9 &&
           fabs(vertex.z - (from.y + to.y) / 2) < 1e-9 && vertex.y == y;
}

// Returns how many hexes the spandrel has, or 0 if it is not made.
static int shape_spandrel(const Map *map, FacePart part, const SpandrelPlace *places,
                          Spandrel *spandrel)
{
    SpandrelSide sides[SPANDREL_SIDES] = {0};
    int hexes = 0;
    for (int i = 0; i < SPANDREL_SIDES; i++) {
        sides[i].from = height_at(map, part, places[i].hex, places[i].from_corner);
        sides[i].to = height_at(map, part, places[i].hex, places[i].to_corner);
        if (!isnan(sides[i].from))
            sides[i].terrain = map_terrain_name(map, map->cells[map_index(map, places[i].hex)]);
        hexes += sides[i].terrain != NULL;
    }
    return spandrel_shape(sides, spandrel) ? hexes : 0;
}

// Shapes that tie in every way depend on which side is first, so it starts from the cap's own.
static void assert_spandrel_as_reference(const Solid *solid, const Map *map, const Cap *cap)
{
    Cell first = cap->hexes[0].cell;
    SpandrelPlace places[SPANDREL_SIDES];
    spandrel_places(map->grid, first, grid_edge_between(map->grid, first, cap->hexes[1].cell),
                    places);
    Spandrel expected;
    assert_true(shape_spandrel(map, cap->part, places, &expected));
    for (int i = 0; i < SPANDREL_SIDES; i++) {
        assert_true(cell_equal(places[i].hex, cap->hexes[i].cell));
        assert_true(is_at_corner(solid->vertices[cap->corners[i]], map, places[i].hex,
                                 places[i].from_corner, expected.heights[i]));
    }
    assert_int_equal(cap->terrain, map->cells[map_index(map, places[expected.terrain_side].hex)]);
}

static void assert_layer_as_reference(const Solid *solid, const Map *map, FacePart part)
{
    int hexes = 0, sixths = 0; // of spandrels, each of which is found from all of its hexes
    for (int i = 0; i < map->width * map->height; i++) {
        Cell cell = {map->origin.x + i % map->width, map->origin.y + i / map->width};
        if (isnan(height_at(map, part, cell, 0)))
            continue;
        hexes++;
        for (int corner = 0; corner < HEX_EDGES; corner++) {
            SpandrelPlace places[SPANDREL_SIDES];
            spandrel_places(map->grid, cell, corner, places);
            int sharers = shape_spandrel(map, part, places, &(Spandrel){0});
            sixths += sharers ? 6 / sharers : 0;
        }
    }
    for (size_t i = 0; i < solid->cap_count; i++) {
        const Cap *cap = &solid->caps[i];
        Cell cell = cap->hexes[0].cell;
        if (cap->part != part)
            continue;
        if (cap->shape == FACE_SPANDREL) {
            sixths -= 6;
            assert_spandrel_as_reference(solid, map, cap);
            continue;
        }
        hexes--;
        assert_int_equal(cap->terrain, map->cells[map_index(map, cell)]);
        for (int corner = 0; corner < HEX_EDGES; corner++)
            assert_true(is_at_corner(solid->vertices[cap->corners[corner]], map, cell, corner,
                                     height_at(map, part, cell, corner)));
    }
    assert_int_equal(hexes, 0);
    assert_int_equal(sixths, 0);
}

TEST(hexes_and_spandrels_match_the_reference)
{
    Random random = random_stream(1, "strips");
    for (int round = 0; round < ROUNDS; round++) {
        Recipe recipe = random_recipe(&random);
        recipe.caves = 0;
        Map map = random_map(&random, recipe, random_between(&random, 1, 6),
                             random_between(&random, 1, 6));
        Solid solid = solid_of(&map, (MeshOptions){.step = 1, .closed = round % 2});
        assert_layer_as_reference(&solid, &map, PART_GROUND);
        assert_layer_as_reference(&solid, &map, PART_WATER);
        solid_free(&solid);
        map_free(&map);
    }
}

static Levels cut_levels(const Map *whole, const Levels *levels, const Map *chunk)
{
    Levels cut = {xmalloc(map_cell_count(chunk) * HEX_EDGES, sizeof(float)), HEX_EDGES};
    for (int i = 0; i < chunk->width * chunk->height * HEX_EDGES; i++) {
        Cell cell = {chunk->origin.x + i / HEX_EDGES % chunk->width,
                     chunk->origin.y + i / HEX_EDGES / chunk->width};
        cut.values[i] = map_contains(whole, cell)
                            ? levels_at(levels, map_index(whole, cell), i % HEX_EDGES)
                            : NAN;
    }
    return cut;
}

static Map cut_chunk(const Map *whole, Cell origin, int side)
{
    Map chunk;
    map_init(&chunk, whole->grid, side, side);
    chunk.origin = origin;
    for (int i = 0; i < whole->terrains.count; i++)
        map_add_terrain(&chunk, whole->terrains.items[i]);
    for (int i = 0; i < side * side; i++) {
        Cell cell = {origin.x + i % side, origin.y + i / side};
        chunk.cells[i] = map_contains(whole, cell) ? whole->cells[map_index(whole, cell)] : 0;
    }
    chunk.heights = cut_levels(whole, &whole->heights, &chunk);
    chunk.water = cut_levels(whole, &whole->water, &chunk);
    for (size_t i = 0; i < whole->cave_count; i++)
        APPEND(chunk.caves, chunk.cave_count,
               (MapCave){cut_levels(whole, &whole->caves[i].floor, &chunk),
                         cut_levels(whole, &whole->caves[i].ceiling, &chunk)});
    return chunk;
}

// A sum over the triangles, so their order does not matter but every bit of each does.
static uint64_t fingerprint(const Map *map, int apron)
{
    Solid solid = solid_of(map, (MeshOptions){.step = 0.3, .apron = apron});
    uint64_t sum = 0;
    for (size_t i = 0; i < solid.triangle_count; i++) {
        const Triangle *at = &solid.triangles[i];
        Vertex key[] = {solid.vertices[at->vertices[0]],
                        solid.vertices[at->vertices[1]],
                        solid.vertices[at->vertices[2]],
                        {at->shape, at->part, at->terrain}};
        sum += hash_bytes((Bytes){(const uint8_t *)key, sizeof key});
    }
    solid_free(&solid);
    return sum;
}

TEST(chunks_make_exactly_the_whole)
{
    enum { SIDE = 6 };
    Random random = random_stream(2, "strips");
    for (int round = 0; round < ROUNDS; round++) {
        Map whole = random_map(&random, random_recipe(&random), SIDE, SIDE);
        int side = random_between(&random, 1, 3), apron = 1 + (round % 4 == 0);
        uint64_t sum = 0;
        for (int y = 0; y < SIDE; y += side)
            for (int x = 0; x < SIDE; x += side) {
                Cell origin = {whole.origin.x + x - apron, whole.origin.y + y - apron};
                Map chunk = cut_chunk(&whole, origin, side + 2 * apron);
                sum += fingerprint(&chunk, apron);
                map_free(&chunk);
            }
        assert_int_equal(sum, fingerprint(&whole, 0));
        map_free(&whole);
    }
}

TEST(numbers_are_written_as_printf_writes_them)
{
    Random random = random_stream(3, "strips");
    for (int round = 0; round < 20000; round++) {
        char ours[2 * NUMBER_ROOM], theirs[2 * NUMBER_ROOM];
        uint32_t whole = random_next(&random) >> random_below(&random, 32);
        *put_unsigned(ours, whole) = '\0';
        snprintf(theirs, sizeof theirs, "%u", whole);
        assert_string_equal(ours, theirs);

        double real = (whole >> 2) + random_below(&random, 1 << 11) / 2048.0 - 9 + 1.0 / 3e6;
        *put_real(ours, real, round % 7) = '\0';
        snprintf(theirs, sizeof theirs, "%.*f", round % 7, real);
        assert_true(strtod(ours, NULL) == strtod(theirs, NULL));
        assert_true(strlen(ours) <= strlen(theirs));
    }
}

TEST(memory_is_reserved_as_the_file_grows)
{
    Random random = random_stream(4, "strips");
    Map map = random_map(&random, (Recipe){.slopes = 50}, 64, 64);
    for (size_t capacity = 1 << 20; capacity <= 16 << 20; capacity *= 16) {
        MemoryPool pool = {.capacity = capacity};
        MemoryLease lease = {.pool = &pool};
        Limits limits = {.lease = &lease};
        Buffer out = {0};
        Problem problem = {0};
        bool ok = mesh_write(&map, &(MeshOptions){MESH_OBJ, .step = 1}, &limits,
                             &(Outlet){.kept = &out}, &problem);
        assert_int_equal(ok, capacity > 1 << 20);
        assert_int_equal(problem.kind, ok ? PROBLEM_NONE : PROBLEM_TOO_LARGE);
        assert_true(!ok || lease.held == out.size);
        buffer_free(&out);
    }
    map_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hexes_and_spandrels_match_the_reference),
        cmocka_unit_test(chunks_make_exactly_the_whole),
        cmocka_unit_test(numbers_are_written_as_printf_writes_them),
        cmocka_unit_test(memory_is_reserved_as_the_file_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
