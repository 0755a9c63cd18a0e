// Roads and rivers: each cell of a path connects to its neighbours on the same path.
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number.h"
#include "core/resolver/job.h"
#include "core/text.h"

// A byte for each cell of the map and of a ring around it, as wide as any neighbour is far.
typedef struct {
    const ResolveJob *job;
    uint8_t *marks;
} PathPlane;

enum { RING = 2 };
enum { OFF_PATH, ON_PATH, LAID };

static uint8_t *mark_at(const PathPlane *plane, Cell cell)
{
    const Map *map = plane->job->map;
    int64_t column = (int64_t)cell.x - map->origin.x, row = (int64_t)cell.y - map->origin.y;
    if (column < -RING || column >= map->width + RING || row < -RING || row >= map->height + RING)
        return NULL;
    if (plane->job->options.outside == OUTSIDE_WRAP) {
        column = floor_mod((int)column, map->width);
        row = floor_mod((int)row, map->height);
    }
    return &plane->marks[(row + RING) * (map->width + 2 * RING) + column + RING];
}

static void mark_path(const PathPlane *plane, const MapPath *path, uint8_t value)
{
    bool wraps = plane->job->options.outside == OUTSIDE_WRAP;
    for (size_t i = 0; i < path->cell_count; i++) {
        uint8_t *mark = mark_at(plane, path->cells[i]);
        if (mark && (!wraps || map_contains(plane->job->map, path->cells[i])))
            *mark = value;
    }
}

// On squares, cells that touch at a corner connect only if the art has diagonals.
static Mask usable_edges(const Rules *rules, SetRank rank)
{
    if (rules->shape != SHAPE_SQUARE)
        return UINT8_MAX;
    for (int mask = 0; mask < MASK_COUNT; mask++)
        if (mask & ~SQUARE_SIDES && rules->claims[slot_index(rules, rank, (Mask)mask)])
            return UINT8_MAX;
    return SQUARE_SIDES;
}

static Mask connections(const PathPlane *plane, Cell cell)
{
    Shape shape = plane->job->rules->shape;
    Mask mask = 0;
    for (int edge = 0; edge < shape_edge_count(shape); edge++) {
        const uint8_t *mark = mark_at(plane, grid_neighbour(plane->job->map->grid, cell, edge));
        mask |= (mark && *mark != OFF_PATH) << edge;
    }
    return mask;
}

static void lay_border_tile(ResolveJob *job, LayerStack *stack, SetRank rank, Mask mask, Cell cell)
{
    const Rules *rules = job->rules;
    if (!stack->layers[0])
        stack->layers[0] = job_new_plane(job);
    Variants tiles = fallback_border_tiles(&rules->slots[slot_index(rules, rank, 0)], mask,
                                           job->options.fallback);
    if (stack->layers[0])
        stack->layers[0][job_cell_index(job, cell)] =
            variants_pick(&rules->variants, tiles, job->options.seed, cell);
}

static void lay_path(ResolveJob *job, const PathPlane *plane, const MapPath *path, SetRank rank,
                     LayerStack *stack)
{
    const TileSet *set = ranked_set(job->rules, rank);
    Mask usable = set->scheme == SCHEME_BLOB ? UINT8_MAX : usable_edges(job->rules, rank);
    for (size_t i = 0; i < path->cell_count; i++) {
        Cell cell = path->cells[i];
        uint8_t *mark = job_replies_for(job, cell) ? mark_at(plane, cell) : NULL;
        if (!mark || *mark == LAID)
            continue;
        *mark = LAID;
        Mask mask = set_reduce(job->rules, set, connections(plane, cell)) & usable;
        size_t slot = slot_index(job->rules, rank, mask);
        if (!job->rules->claims[slot])
            job_note_missing(job, slot, cell);
        if (set->scheme == SCHEME_OVERLAY)
            job_lay(job, stack, 0, rank, mask, cell);
        else
            lay_border_tile(job, stack, rank, mask, cell);
        if (job->options.explain && cell_equal(cell, job->options.explain_cell))
            explain_choice(job, "paths", rank, mask, false);
    }
}

// Several of the map's paths may name one set, in different letter cases.
static void resolve_set(ResolveJob *job, const PathPlane *plane, const SetRank *ranks, SetRank rank)
{
    const Map *map = job->map;
    LayerStack stack = {0};
    for (size_t i = 0; i < map->path_count; i++)
        if (ranks[i] == rank)
            mark_path(plane, &map->paths[i], ON_PATH);
    for (size_t i = 0; i < map->path_count; i++)
        if (ranks[i] == rank)
            lay_path(job, plane, &map->paths[i], rank, &stack);
    for (size_t i = 0; i < map->path_count; i++)
        if (ranks[i] == rank)
            mark_path(plane, &map->paths[i], OFF_PATH);
    const char *name = ranked_set(job->rules, rank)->name;
    for (int i = 0; i < MAX_STACK && stack.layers[i]; i++)
        job_add_layer(job, (Layer){i ? xasprintf("%s %d", name, i + 1) : xstrdup(name), ROLE_PATH,
                                   stack.layers[i], false});
}

// Leaves *rank 0 for a path that is left out.
static bool match_path(ResolveJob *job, const char *name, SetRank *rank)
{
    const Rules *rules = job->rules;
    const char *nearest = NULL;
    char *folded = text_fold_name(name);
    for (size_t i = 1; i < rules->set_count; i++) {
        const TileSet *set = &rules->sets[i];
        if (!set->is_path)
            continue;
        char *known = text_fold_name(set->name);
        if (strcmp(folded, known) == 0)
            *rank = set->rank;
        if (!nearest || text_distance(name, set->name) < text_distance(name, nearest))
            nearest = set->name;
        free(known);
    }
    free(folded);
    if (*rank)
        return true;
    if (rules->style.stacking == STACK_BORDERS && !job->options.unknown_is_empty &&
        rules_full_name(rules, name))
        return failure(
            job->problem, PROBLEM_INVALID,
            "paths: \"%.200s\" has no edge or blob tiles, which a path needs; name it in the rows",
            name);
    if (rules->style.stacking != STACK_ONE_WINNER || nearest)
        return job_tolerates_unknown(job, "path", name, nearest) ||
               failure_within(job->problem, "paths");
    warnings_add(job->resolution->warnings, "path \"%s\" is left out: Selene's rules have no paths",
                 name);
    return true;
}

bool paths_resolve(ResolveJob *job)
{
    const Map *map = job->map;
    if (map->path_count == 0)
        return true;
    size_t size = ((size_t)map->width + 2 * RING) * ((size_t)map->height + 2 * RING);
    if (!limits_reserve(job->limits, size, "the paths", job->problem))
        return false;
    SetRank *ranks = xcalloc(map->path_count, sizeof *ranks);
    PathPlane plane = {job, xcalloc(size, 1)};
    bool ok = true;
    for (size_t i = 0; ok && i < map->path_count; i++)
        ok = match_path(job, map->paths[i].name, &ranks[i]);
    for (size_t rank = 1; ok && rank < job->rules->set_count; rank++)
        if (ranked_set(job->rules, (SetRank)rank)->is_path)
            resolve_set(job, &plane, ranks, (SetRank)rank);
    free(plane.marks);
    free(ranks);
    limits_release(job->limits, size);
    return ok;
}
