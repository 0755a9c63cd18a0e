// What the resolver's stages have in common: terrains by place, layers, and missing masks.
#include "core/resolver/job.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/number.h"

// A suggestion costs a pass over every known name, so only the first few warnings get one.
enum { MAX_SUGGESTIONS = 16 };

// A sheet's terrains are named for their colours, which the map's author may not know.
static bool refuse_with_names(const ResolveJob *job)
{
    const Names *names = &job->rules->terrain_names;
    Buffer list = {0};
    for (int32_t i = 0; i < names->count && i < MAX_SUGGESTIONS; i++)
        buffer_printf(&list, "%s%.24s", i ? ", " : "", names->items[i]);
    problem_set(job->problem, PROBLEM_INVALID,
                "%s. Its terrains are %s%s. To rename one, load the tileset with the option "
                "names=OLD=NEW; to leave this one out, give unknown=empty",
                job->problem->detail, buffer_text(&list),
                names->count > MAX_SUGGESTIONS ? " and more" : "");
    buffer_free(&list);
    return false;
}

bool job_tolerates_unknown(ResolveJob *job, const char *what, const char *name, const char *nearest)
{
    Problem *problem = job->problem;
    if (nearest)
        problem_set(problem, PROBLEM_INVALID,
                    "the tileset has no %s \"%.200s\"; the nearest is \"%.200s\"", what, name,
                    nearest);
    else
        problem_set(problem, PROBLEM_INVALID, "the tileset has no %s \"%.200s\"", what, name);
    if (!job->options.unknown_is_empty && job->rules->style.stacking == STACK_BORDERS)
        return refuse_with_names(job);
    if (!job->options.unknown_is_empty && !job->rules->allow_unknown)
        return failure(problem, PROBLEM_INVALID, "%s (unknown=empty leaves it out)",
                       problem->detail);
    warnings_add(job->resolution->warnings, "%s; it counts as %s", problem->detail,
                 job->options.unknown_is_empty ? "empty" : "having no rules");
    problem->kind = PROBLEM_NONE;
    return true;
}

static bool match_name(ResolveJob *job, const char *name, TerrainId *terrain)
{
    if (terrain_names_find(job->rules, name, terrain, job->problem))
        return true;
    if (job->problem->kind != PROBLEM_NOT_FOUND)
        return false;
    bool suggest = json_array_size(job->resolution->warnings) < MAX_SUGGESTIONS;
    *terrain = job->options.unknown_is_empty ? 0 : plain_terrain(job->rules);
    return job_tolerates_unknown(job, "terrain", name,
                                 suggest ? terrain_names_nearest(job->rules, name) : NULL);
}

static bool fail_at_first_use(const ResolveJob *job, MapTerrain terrain)
{
    const Map *map = job->map;
    for (size_t i = 0; i < map_cell_count(map); i++)
        if (map->cells[i] == terrain)
            return failure_within(job->problem, "row %zu, column %zu", i / (size_t)map->width + 1,
                                  i % (size_t)map->width + 1);
    return false;
}

bool job_match_names(ResolveJob *job)
{
    const Names *names = &job->map->terrains;
    job->terrains = xcalloc((size_t)names->count + 1, sizeof *job->terrains);
    for (int32_t i = 0; i < names->count; i++)
        if (!match_name(job, names->items[i], &job->terrains[i + 1]))
            return fail_at_first_use(job, (MapTerrain)(i + 1));
    return job->options.outside != OUTSIDE_TERRAIN ||
           match_name(job, job->options.outside_terrain, &job->outside) ||
           failure_within(job->problem, "outside");
}

// Brings a place within the rows, if `outside` says how.
static bool find_cell(const ResolveJob *job, int32_t column, int32_t row, MapTerrain *cell)
{
    const Map *map = job->map;
    if (job->options.outside == OUTSIDE_CLAMP) {
        column = clamp_int(column, 0, map->width - 1);
        row = clamp_int(row, 0, map->height - 1);
    } else if (job->options.outside == OUTSIDE_WRAP) {
        column = floor_mod(column, map->width);
        row = floor_mod(row, map->height);
    } else if (column < 0 || column >= map->width || row < 0 || row >= map->height) {
        return false;
    }
    *cell = map->cells[(size_t)row * (size_t)map->width + (size_t)column];
    return true;
}

TerrainId job_terrain_at(const ResolveJob *job, int32_t column, int32_t row)
{
    MapTerrain cell;
    return find_cell(job, column, row, &cell) ? job->terrains[cell] : job->outside;
}

MapTerrain job_cell_at(const ResolveJob *job, int32_t column, int32_t row, MapTerrain outside)
{
    MapTerrain cell;
    return find_cell(job, column, row, &cell) ? cell : outside;
}

static TileId *new_plane(ResolveJob *job, bool on_vertices)
{
    size_t count = resolution_plane_size(job->resolution, on_vertices);
    job->failed = job->failed ||
                  !limits_reserve(job->limits, count * sizeof(TileId), "the layers", job->problem);
    return job->failed ? NULL : xcalloc_bulk(count, sizeof(TileId));
}

TileId *job_new_plane(ResolveJob *job)
{
    return new_plane(job, false);
}

TileId *job_new_vertex_plane(ResolveJob *job)
{
    return new_plane(job, true);
}

void job_add_layer(ResolveJob *job, Layer layer)
{
    APPEND(job->resolution->layers, job->resolution->layer_count, layer);
}

void job_add_lack(ResolveJob *job, size_t slot, Cell cell)
{
    APPEND(job->lacks, job->lack_count, (Lack){slot, cell});
}

static int compare_lacks(const void *first, const void *second)
{
    const Lack *a = first, *b = second;
    return (a->slot > b->slot) - (a->slot < b->slot);
}

// Whether what the fallback laid for a mask with no tile is as good as one.
static bool is_made_up_for(const ResolveJob *job, const TileSet *set, const Slot *slot, Mask mask)
{
    if (set->scheme != SCHEME_OVERLAY)
        return job->options.fallback == FALLBACK_COMPOSE && slot->made_is_whole;
    // With one winner a fallback may go unused, so patterns count as missing even then.
    FallbackPlan plan = fallback_plan(slot, mask, job->options.fallback);
    return job->rules->style.stacking != STACK_ONE_WINNER && plan.count && plan_edges(plan) == mask;
}

void job_report_missing(ResolveJob *job)
{
    if (!job->lacks)
        return;
    qsort(job->lacks, job->lack_count, sizeof *job->lacks, compare_lacks);
    size_t masks = slot_index(job->rules, 1, 0);
    MissingMask *missing = xmalloc(job->lack_count, sizeof *missing);
    size_t count = 0;
    for (size_t i = 0; i < job->lack_count; i++) {
        Lack lack = job->lacks[i];
        Mask mask = (Mask)(lack.slot % masks);
        const TileSet *set = ranked_set(job->rules, (SetRank)(lack.slot / masks));
        const char *on = set->on ? job->rules->terrain_names.items[set->on - 1] : NULL;
        if (!is_made_up_for(job, set, &job->rules->slots[lack.slot], mask))
            missing[count++] =
                (MissingMask){set->name, mask, job->lack_counts[lack.slot], lack.cell, on};
    }
    job->resolution->missing = missing;
    job->resolution->missing_count = count;
}

int job_lay(ResolveJob *job, LayerStack *stack, int depth, SetRank rank, Mask mask, Cell cell)
{
    const Rules *rules = job->rules;
    const Slot *slots = &rules->slots[slot_index(rules, rank, 0)];
    FallbackPlan plan = fallback_plan(&slots[mask], mask, job->options.fallback);
    for (int i = 0; i < plan.count; i++, depth++) {
        if (!stack->layers[depth])
            stack->layers[depth] = job_new_plane(job);
        if (!stack->layers[depth])
            break;
        // Salted by the mask, so that a cell's tiles vary independently.
        uint32_t seed = job->options.seed + (plan.parts[i] + 1U) * 0x632be5abU;
        stack->layers[depth][job_cell_index(job, cell)] =
            variants_pick(&rules->variants, slots[plan.parts[i]].tiles, seed, cell);
    }
    return depth;
}
