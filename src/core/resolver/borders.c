// The stage for corner, edge and blob tiles: splits the terrains into tiers, and lays each.
#include <stdlib.h>

#include "core/memory.h"
#include "core/resolver/laying.h"
#include "core/resolver/window.h"

static void explain_tier(ResolveJob *job, Tier tier)
{
    Cell entries[VERTEX_CELLS] = {job->options.explain_cell};
    if (tier.on_vertices)
        explain_vertices(job, entries);
    for (int at = 0; at < (tier.on_vertices ? VERTEX_CELLS : 1); at++) {
        Cell places[CELL_AND_NEIGHBOURS], origin = job->map->origin;
        TerrainId around[CELL_AND_NEIGHBOURS] = {0};
        int count = window_places(job->map->grid, tier.on_vertices, entries[at], places);
        for (int i = 0; i < count; i++)
            around[i] = stacking_project(
                job->rules, tier,
                job_terrain_at(job, places[i].x - origin.x, places[i].y - origin.y));
        Picks picks = stacking_choose(job->rules, tier, around);
        for (int i = 0; i < picks.count; i++)
            explain_border(job, "seams", picks.picks[i], tier.on_vertices ? &entries[at] : NULL);
    }
}

static void add_layer(ResolveJob *job, TileId *tiles, bool on_vertices)
{
    size_t below = job->resolution->layer_count;
    if (below)
        job_add_layer(job,
                      (Layer){xasprintf("overlay %zu", below), ROLE_OVERLAY, tiles, on_vertices});
    else
        job_add_layer(job, (Layer){xstrdup("base"), ROLE_BASE, tiles, on_vertices});
}

static void resolve_tier(ResolveJob *job, Tier tier)
{
    size_t outside = (size_t)job->map->terrains.count + 1;
    TerrainId *projected = xcalloc(outside + 1, sizeof *projected);
    bool is_used = false;
    for (size_t i = 0; i <= outside; i++) {
        projected[i] =
            stacking_project(job->rules, tier, i < outside ? job->terrains[i] : job->outside);
        is_used |= projected[i] >= tier.low && projected[i] <= tier.high;
    }
    TileId *planes[MAX_PICKS] = {0};
    if (is_used)
        laying_fill(job, tier, projected, job->outside ? (MapTerrain)outside : 0, planes);
    if (is_used && job->options.explain)
        explain_tier(job, tier);
    for (int depth = 0; depth < MAX_PICKS && planes[depth]; depth++)
        add_layer(job, planes[depth], tier.on_vertices);
    free(projected);
}

static void mark_bare_terrains(const ResolveJob *job)
{
    size_t count = (size_t)job->map->terrains.count + 1;
    job->resolution->is_bare = xmalloc(count, sizeof(bool));
    for (size_t i = 0; i < count; i++) {
        const TerrainRule *terrain = &job->rules->terrains[job->terrains[i]];
        job->resolution->is_bare[i] =
            !job->terrains[i] || (terrain->is_apart && !terrain->on_vertices);
    }
}

void borders_resolve(ResolveJob *job)
{
    const Rules *rules = job->rules;
    if (job->outside && job->map->terrains.count == MAP_MAX_TERRAINS) {
        problem_set(job->problem, PROBLEM_TOO_LARGE,
                    "outside: with it the map has more than the limit of %d terrains",
                    MAP_MAX_TERRAINS);
        job->failed = true;
    }
    mark_bare_terrains(job);
    TerrainId end = plain_terrain(rules);
    for (TerrainId low = 1; low < end && !job->failed;) {
        Tier tier = {low, low, rules->terrains[low].on_vertices};
        while (tier.high + 1 < end &&
               rules->terrains[tier.high + 1].on_vertices == tier.on_vertices)
            tier.high++;
        resolve_tier(job, tier);
        low = tier.high + 1;
    }
    TileId *nothing = job->resolution->layer_count ? NULL : job_new_plane(job);
    if (nothing)
        add_layer(job, nothing, false);
}
