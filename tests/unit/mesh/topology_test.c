// On random terrain the mesh is watertight, has no T-junction, and bounds the right solid.
#include "unit/mesh/solid.h"

enum { ROUNDS = 1000 };

static Vertex minus(Vertex a, Vertex b)
{
    return (Vertex){a.x - b.x, a.y - b.y, a.z - b.z};
}

static double dot(Vertex a, Vertex b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static Vertex cross(Vertex a, Vertex b)
{
    return (Vertex){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static Vertex normal_of(const Solid *solid, const Triangle *triangle)
{
    const Vertex *all = solid->vertices;
    const uint32_t *at = triangle->vertices;
    return cross(minus(all[at[1]], all[at[0]]), minus(all[at[2]], all[at[0]]));
}

// For each vertex: 1 if ground uses it, 2 if water does.
static uint8_t *find_users(const Solid *solid)
{
    uint8_t *users = xcalloc(solid->vertex_count + 1, 1);
    for (size_t i = 0; i < solid->triangle_count; i++)
        for (int k = 0; k < 3; k++)
            users[solid->triangles[i].vertices[k]] |=
                solid->triangles[i].part == PART_WATER ? 2 : 1;
    return users;
}

static void assert_vertices_shared(const Solid *solid, const uint8_t *users)
{
    for (size_t i = 0; i < solid->vertex_count; i++) {
        assert_in_range(users[i], 1, 2);
        for (size_t j = 0; j < i; j++) {
            Vertex gap = minus(solid->vertices[i], solid->vertices[j]);
            if (users[i] == users[j] && dot(gap, gap) < 1e-11)
                fail_msg("vertices %zu and %zu coincide", i, j);
        }
    }
}

static void assert_nothing_on_edge(const Solid *solid, const uint8_t *users, uint32_t from,
                                   uint32_t to)
{
    Vertex edge = minus(solid->vertices[to], solid->vertices[from]);
    double length = dot(edge, edge);
    for (size_t i = 0; i < solid->vertex_count; i++) {
        Vertex offset = minus(solid->vertices[i], solid->vertices[from]);
        double along = dot(offset, edge);
        if (along <= 0 || along >= length || i == to || users[i] != users[from])
            continue;
        Vertex away = cross(offset, edge);
        if (dot(away, away) < 1e-16 * length)
            fail_msg("vertex %zu lies on the edge from %u to %u", i, from, to);
    }
}

static void assert_triangles_sound(const Solid *solid, const uint8_t *users)
{
    for (size_t i = 0; i < solid->triangle_count; i++) {
        const Triangle *triangle = &solid->triangles[i];
        Vertex normal = normal_of(solid, triangle);
        assert_true(dot(normal, normal) > 1e-16);
        if (triangle->shape == FACE_WALL)
            assert_true(fabs(normal.y) < 1e-12);
        else if (triangle->part == PART_CEILING || triangle->part == PART_BASE)
            assert_true(normal.y < 0);
        else
            assert_true(normal.y > 0);
        for (int k = 0; k < 3; k++)
            if (triangle->vertices[k] < triangle->vertices[(k + 1) % 3])
                assert_nothing_on_edge(solid, users, triangle->vertices[k],
                                       triangle->vertices[(k + 1) % 3]);
    }
}

// A twisted wall would have triangles that face both ways.
static void assert_walls_untwisted(const Solid *solid)
{
    for (size_t i = 1; i < solid->triangle_count; i++) {
        const Triangle *at = &solid->triangles[i - 1];
        if (at->shape == FACE_WALL && at[1].face == at->face)
            assert_true(dot(normal_of(solid, at), normal_of(solid, at + 1)) > 0);
    }
}

// How often each directed edge of the ground is used, at [from * vertex_count + to].
static uint8_t *count_edges(const Solid *solid)
{
    uint8_t *uses = xcalloc(solid->vertex_count * solid->vertex_count + 1, 1);
    for (size_t i = 0; i < solid->triangle_count; i++) {
        const Triangle *at = &solid->triangles[i];
        for (int k = 0; k < 3 && at->part != PART_WATER; k++)
            uses[at->vertices[k] * solid->vertex_count + at->vertices[(k + 1) % 3]]++;
    }
    return uses;
}

static size_t open_edge_count(const Solid *solid, bool manifold)
{
    uint8_t *uses = count_edges(solid);
    size_t count = solid->vertex_count, open = 0;
    for (size_t from = 0; from < count; from++)
        for (size_t to = 0; to < count; to++) {
            open += uses[from * count + to] > uses[to * count + from];
            if (manifold && uses[from * count + to] > 1)
                fail_msg("the edge from %zu to %zu is used twice", from, to);
        }
    free(uses);
    return open;
}

// 1 within the solid and 0 outside, by the angles that its triangles fill.
static long winding_number(const Solid *solid, Vertex point)
{
    double sum = 0;
    for (size_t i = 0; i < solid->triangle_count; i++) {
        const Triangle *at = &solid->triangles[i];
        if (at->part == PART_WATER)
            continue;
        Vertex a = minus(solid->vertices[at->vertices[0]], point);
        Vertex b = minus(solid->vertices[at->vertices[1]], point);
        Vertex c = minus(solid->vertices[at->vertices[2]], point);
        double la = sqrt(dot(a, a)), lb = sqrt(dot(b, b)), lc = sqrt(dot(c, c));
        sum += atan2(dot(a, cross(b, c)),
                     la * lb * lc + dot(a, b) * lc + dot(b, c) * la + dot(c, a) * lb);
    }
    return lround(sum / (2 * M_PI));
}

static bool is_rock(const Map *map, size_t index, double level)
{
    for (size_t i = 0; i < map->cave_count; i++)
        if (level > levels_at(&map->caves[i].floor, index, 0) &&
            level < levels_at(&map->caves[i].ceiling, index, 0))
            return false;
    return map->cells[index] && level < levels_at(&map->heights, index, 0);
}

static void assert_bounds_the_rock(const Solid *solid, const Map *map, bool flat, Random *random)
{
    for (int probe = 0; probe < 12; probe++) {
        Cell cell = {map->origin.x + random_below(random, map->width),
                     map->origin.y + random_below(random, map->height)};
        Point centre = grid_centre(map->grid, cell);
        double level = random_between(random, -10, 45) / 10.0 + 0.0505;
        long winding = winding_number(solid, (Vertex){centre.x, level / 2, centre.y});
        if (flat)
            assert_int_equal(winding, is_rock(map, map_index(map, cell), level));
        centre.x += random_between(random, -500, 500) / 1001.0;
        centre.y += random_between(random, -500, 500) / 1003.0;
        assert_in_range(winding_number(solid, (Vertex){centre.x, level / 2, centre.y}), 0, 1);
    }
}

TEST(random_terrain_is_sound)
{
    Random random = random_stream(1, "topology");
    for (int round = 0; round < ROUNDS; round++) {
        Recipe recipe = random_recipe(&random);
        Map map = random_map(&random, recipe, random_between(&random, 1, 5),
                             random_between(&random, 1, 5));
        for (int closed = 0; closed < 2; closed++) {
            Solid solid = solid_of(&map, (MeshOptions){.step = 0.5, .closed = closed});
            uint8_t *users = find_users(&solid);
            assert_vertices_shared(&solid, users);
            assert_triangles_sound(&solid, users);
            assert_walls_untwisted(&solid);
            size_t open = open_edge_count(&solid, recipe.caves == 0);
            if (closed) {
                assert_int_equal(open, 0);
                assert_bounds_the_rock(&solid, &map, recipe.slopes == 0, &random);
            }
            free(users);
            solid_free(&solid);
        }
        map_free(&map);
    }
}

TEST(a_closed_chunk_is_a_solid_by_itself)
{
    Random random = random_stream(2, "topology");
    for (int round = 0; round < ROUNDS / 2; round++) {
        Recipe recipe = random_recipe(&random);
        Map map = random_map(&random, recipe, random_between(&random, 3, 6),
                             random_between(&random, 3, 6));
        Solid solid = solid_of(&map, (MeshOptions){.step = 1, .closed = true, .apron = 1});
        uint8_t *users = find_users(&solid);
        assert_vertices_shared(&solid, users);
        assert_int_equal(open_edge_count(&solid, false), 0);
        free(users);
        solid_free(&solid);
        map_free(&map);
    }
}

TEST(buried_caves_are_sealed_even_at_the_border)
{
    Random random = random_stream(3, "topology");
    for (int round = 0; round < ROUNDS / 4; round++) {
        Recipe recipe = random_recipe(&random);
        recipe.caves = 2;
        Map map = random_map(&random, recipe, 4, 4);
        for (size_t i = 0; i < map_cell_count(&map) * HEX_EDGES; i++)
            map.heights.values[i] = 9;
        Solid solid = solid_of(&map, (MeshOptions){.step = 1});
        size_t kept = 0;
        for (size_t i = 0; i < solid.triangle_count; i++)
            if (solid.triangles[i].part != PART_GROUND)
                solid.triangles[kept++] = solid.triangles[i];
        solid.triangle_count = kept;
        assert_int_equal(open_edge_count(&solid, false), 0);
        solid_free(&solid);
        map_free(&map);
    }
}

// Heights that differ by less than floats can hold, or cross right beside a post.
TEST(extreme_heights_stay_watertight)
{
    static const float levels[] = {0, 1e-7F, 1e-4F, 1, 1.0000001F, 1.001F, 900, 900.0001F, -5000};
    Random random = random_stream(4, "topology");
    for (int round = 0; round < ROUNDS / 4; round++) {
        Map map = random_map(&random, (Recipe){.holes = 10, .slopes = 70, .caves = 2}, 4, 4);
        for (size_t i = 0; i < map_cell_count(&map) * HEX_EDGES; i++)
            map.heights.values[i] = levels[random_below(&random, COUNT_OF(levels))];
        Solid solid = solid_of(&map, (MeshOptions){.step = round % 2 ? 0.0001 : 7, .closed = true});
        assert_int_equal(open_edge_count(&solid, false), 0);
        for (size_t i = 0; i < solid.triangle_count; i++) {
            Vertex normal = normal_of(&solid, &solid.triangles[i]);
            assert_true(dot(normal, normal) > 1e-17);
        }
        solid_free(&solid);
        map_free(&map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_terrain_is_sound),
        cmocka_unit_test(a_closed_chunk_is_a_solid_by_itself),
        cmocka_unit_test(buried_caves_are_sealed_even_at_the_border),
        cmocka_unit_test(extreme_heights_stay_watertight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
