// The resolver: checks the request, then runs its stages from the bottom layer up.
#include "core/resolve.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/resolver/job.h"

const char *const layer_role_names[ROLE_COUNT] = {"base", "overlay", "path"};

static bool check_request(const ResolveJob *job)
{
    const Map *map = job->map;
    const ResolveOptions *options = &job->options;
    Shape shape = grid_shape(map->grid);
    if (shape != job->rules->shape)
        return failure(job->problem, PROBLEM_INVALID,
                       "grid \"%s\" needs %s tiles, but the tileset's are %s",
                       grid_names[map->grid], shape_names[shape], shape_names[job->rules->shape]);
    if (options->apron < 0 || options->apron > (map->width - 1) / 2 ||
        options->apron > (map->height - 1) / 2)
        return failure(job->problem, PROBLEM_INVALID, "apron=%d leaves nothing of a %dx%d map",
                       options->apron, map->width, map->height);
    bool by_columns = grid_shifts_columns(map->grid);
    int32_t length = by_columns ? map->width : map->height;
    if (options->outside == OUTSIDE_WRAP && (by_columns || grid_shifts_rows(map->grid)) &&
        length % 2)
        return failure(job->problem, PROBLEM_INVALID,
                       "outside=wrap needs an even %s on grid %s, but the map's is %d",
                       by_columns ? "width" : "height", grid_names[map->grid], length);
    if (options->apron > 0 && options->apron < grid_reach(map->grid))
        return failure(job->problem, PROBLEM_INVALID,
                       "apron=%d is too thin for grid %s, whose neighbours lie up to %d cells away",
                       options->apron, grid_names[map->grid], grid_reach(map->grid));
    return true;
}

static bool frame_reply(const ResolveJob *job)
{
    Resolution *reply = job->resolution;
    int32_t apron = job->options.apron;
    reply->origin = (Cell){job->map->origin.x + apron, job->map->origin.y + apron};
    reply->width = job->map->width - 2 * apron;
    reply->height = job->map->height - 2 * apron;
    Cell asked = job->options.explain_cell;
    if (job->options.explain && !job_replies_for(job, asked))
        return failure(job->problem, PROBLEM_INVALID,
                       "explain=%d,%d is outside the reply, which runs from %d,%d to %d,%d",
                       asked.x, asked.y, reply->origin.x, reply->origin.y,
                       reply->origin.x + reply->width - 1, reply->origin.y + reply->height - 1);
    return true;
}

static void resolve_base(ResolveJob *job)
{
    TileId *tiles = job_new_plane(job);
    if (!tiles)
        return;
    job_add_layer(job, (Layer){xstrdup("base"), ROLE_BASE, tiles, false});
    const Resolution reply = *job->resolution;
    const VariantPool pool = job->rules->variants;
    const uint32_t seed = job->options.seed;
    size_t count = (size_t)job->map->terrains.count + 1;
    Variants *bases = xmalloc(count, sizeof *bases);
    for (size_t i = 0; i < count; i++)
        bases[i] = job->rules->terrains[job->terrains[i]].base;
    for (int32_t row = 0; row < reply.height; row++) {
        Cell cell = {reply.origin.x, reply.origin.y + row};
        const MapTerrain *cells = job->map->cells + map_index(job->map, cell);
        for (int32_t column = 0; column < reply.width; column++, cell.x++)
            *tiles++ = variants_pick(&pool, bases[cells[column]], seed, cell);
    }
    free(bases);
}

static bool run_stages(ResolveJob *job)
{
    if (job->options.explain)
        explain_begin(job);
    Stacking stacking = job->rules->style.stacking;
    if (stacking == STACK_OVERLAYS)
        resolve_base(job);
    if (stacking == STACK_BORDERS)
        borders_resolve(job);
    else
        overlays_resolve(job);
    if (job->failed || !paths_resolve(job) || job->failed)
        return false;
    if (job->options.explain)
        explain_end(job);
    job_report_missing(job);
    return true;
}

bool resolve(const Rules *rules, const Map *map, const ResolveOptions *options,
             const Limits *limits, Resolution *resolution, Problem *problem)
{
    *resolution = (Resolution){.grid = map->grid, .warnings = json_array()};
    ResolveJob job = {rules, map, limits, resolution, problem, .options = *options};
    if (options->fallback == FALLBACK_DEFAULT)
        job.options.fallback =
            rules->style.stacking == STACK_ONE_WINNER ? FALLBACK_SKIP : FALLBACK_COMPOSE;
    job.lack_counts = xcalloc(slot_index(rules, (SetRank)rules->set_count, 0), sizeof(uint32_t));
    bool ok = check_request(&job) && frame_reply(&job) && job_match_names(&job) && run_stages(&job);
    free(job.terrains);
    free(job.lack_counts);
    free(job.lacks);
    return ok;
}

size_t resolution_plane_width(const Resolution *resolution, bool on_vertices)
{
    return (size_t)resolution->width + (on_vertices ? grid_vertex_extra(resolution->grid) : 0);
}

size_t resolution_plane_size(const Resolution *resolution, bool on_vertices)
{
    size_t rows =
        (size_t)resolution->height + (on_vertices ? grid_vertex_extra(resolution->grid) : 0);
    return rows * resolution_plane_width(resolution, on_vertices);
}

void resolution_free(Resolution *resolution)
{
    for (size_t i = 0; i < resolution->layer_count; i++) {
        free(resolution->layers[i].name);
        free(resolution->layers[i].tiles);
    }
    free(resolution->layers);
    free(resolution->missing);
    free(resolution->is_bare);
    json_decref(resolution->warnings);
    json_decref(resolution->explanation);
    *resolution = (Resolution){0};
}
