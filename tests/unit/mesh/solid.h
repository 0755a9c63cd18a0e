// Random terrain, and its mesh gathered whole, for the mesh's tests.
#ifndef UNIT_MESH_SOLID_H
#define UNIT_MESH_SOLID_H

#include <stdlib.h>

#include "art/mesh/faces.h"
#include "core/memory.h"
#include "core/noise.h"
#include "support/unit.h"

typedef struct {
    double x, y, z;
} Vertex;

typedef struct {
    uint32_t vertices[3];
    FaceShape shape;
    FacePart part;
    MapTerrain terrain;
    size_t face;
} Triangle;

typedef struct {
    FaceShape shape;
    FacePart part;
    MapTerrain terrain;
    FaceHex hexes[3];
    uint32_t corners[HEX_EDGES];
} Cap;

typedef struct {
    Vertex *vertices;
    Triangle *triangles;
    Cap *caps;
    size_t vertex_count, triangle_count, cap_count, face_count;
} Solid;

static void gather_vertex(void *context, Point plan, float y)
{
    Solid *solid = context;
    APPEND(solid->vertices, solid->vertex_count, (Vertex){plan.x, y, plan.y});
}

static void gather_face(void *context, const Face *face)
{
    Solid *solid = context;
    assert_true(face->triangle_count > 0);
    for (int i = 0; i < face->triangle_count; i++) {
        const uint32_t *at = face->triangles + 3 * i;
        APPEND(
            solid->triangles, solid->triangle_count,
            (Triangle){
                {at[0], at[1], at[2]}, face->shape, face->part, face->terrain, solid->face_count});
    }
    solid->face_count++;
    if (face->shape == FACE_WALL)
        return;
    Cap cap = {face->shape, face->part, .terrain = face->terrain};
    memcpy(cap.hexes, face->hexes, (face->shape == FACE_HEX ? 1 : 3) * sizeof(FaceHex));
    memcpy(cap.corners, face->corners, (size_t)face->corner_count * sizeof(uint32_t));
    APPEND(solid->caps, solid->cap_count, cap);
}

static bool carry_on(void *context, Problem *problem)
{
    (void)context;
    (void)problem;
    return true;
}

static Solid solid_of(const Map *map, MeshOptions options)
{
    Solid solid = {0};
    Problem problem;
    FaceSink sink = {&solid, gather_vertex, gather_face, carry_on};
    assert_succeeds(faces_check(map, &options, &problem), problem);
    assert_succeeds(faces_build(map, &options, NULL, &sink, &problem), problem);
    return solid;
}

static void solid_free(Solid *solid)
{
    free(solid->vertices);
    free(solid->triangles);
    free(solid->caps);
}

typedef struct {
    int holes, slopes, water; // percentages of cells
    int caves;
    bool whole_levels; // which tie far more often than fractions do
} Recipe;

static float random_level(Random *random, Recipe recipe, int low, int high)
{
    return recipe.whole_levels ? (float)random_between(random, low, high)
                               : (float)random_between(random, low * 1000, high * 1000) / 1000;
}

// `percent` of the cells get a level from `low` to `high` above `under`, which may be NULL.
static Levels random_levels(const Map *map, Random *random, Recipe recipe, int percent,
                            const Levels *under, int low, int high)
{
    Levels levels = {xmalloc(map_cell_count(map) * HEX_EDGES, sizeof(float)), HEX_EDGES};
    for (size_t i = 0; i < map_cell_count(map); i++) {
        bool present = random_chance(random, percent);
        bool slopes = random_chance(random, recipe.slopes);
        float level = 0;
        for (int corner = 0; corner < HEX_EDGES; corner++) {
            if (corner == 0 || slopes)
                level = present ? random_level(random, recipe, low, high) : NAN;
            levels.values[i * HEX_EDGES + corner] =
                level + (under ? levels_at(under, i, corner) : 0);
        }
    }
    return levels;
}

// Its caves cross one another, the ground and the map's border freely.
static Map random_map(Random *random, Recipe recipe, int width, int height)
{
    static const char *const names[] = {"sand", "grass", "rock"};
    Map map;
    map_init(&map, (Grid)random_below(random, GRID_SQUARE), width, height);
    map.origin = (Cell){random_between(random, -9, 9), random_between(random, -9, 9)};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        map_add_terrain(&map, names[i]);
    for (size_t i = 0; i < map_cell_count(&map); i++)
        map.cells[i] = random_chance(random, recipe.holes) ? 0 : random_between(random, 1, 3);
    map.heights = random_levels(&map, random, recipe, 100, NULL, -1, 4);
    if (recipe.water)
        map.water = random_levels(&map, random, recipe, recipe.water, NULL, 1, 3);
    for (int i = 0; i < recipe.caves; i++) {
        MapCave cave = {.floor = random_levels(&map, random, recipe, 60, NULL, -7, 1)};
        cave.ceiling = random_levels(&map, random, recipe, 100, &cave.floor, 1, 3);
        APPEND(map.caves, map.cave_count, cave);
    }
    return map;
}

static Recipe random_recipe(Random *random)
{
    return (Recipe){.holes = 20 * random_below(random, 3),
                    .slopes = 50 * random_below(random, 3),
                    .water = 50 * random_below(random, 2),
                    .caves = random_below(random, 2) * random_between(random, 1, 3),
                    .whole_levels = random_chance(random, 60)};
}

#endif
