// Says why one cell got the tiles that it did.
#include "core/json.h"
#include "core/resolver/job.h"

static TerrainId terrain_of(const Job *job, Cell cell)
{
    return job_terrain_at(job, cell.x - job->map->origin.x, cell.y - job->map->origin.y);
}

static json_t *terrain_name(const Job *job, Cell cell)
{
    const Map *map = job->map;
    TerrainId terrain = terrain_of(job, cell);
    if (terrain == 0)
        return json_null();
    if (terrain != plain_terrain(job->rules))
        return json_text(job->rules->terrain_names.items[terrain - 1]);
    if (map_contains(map, cell))
        return json_text(map_terrain_name(map, map->cells[map_index(map, cell)]));
    return json_string("outside");
}

static bool has_pair_rule(const Rules *rules, TerrainId a, TerrainId b)
{
    for (size_t i = 0; i < rules->pair_count; i++) {
        Pair pair = rules->pairs[i];
        if ((pair.from == a && pair.onto == b) || (pair.from == b && pair.onto == a))
            return true;
    }
    return false;
}

static const char *neighbour_reason(const Rules *rules, TerrainId here, TerrainId next)
{
    if (!here)
        return "an empty cell gets no overlay";
    if (!next)
        return "it is empty";
    bool lays = seam_between(rules, here, next);
    if (has_pair_rule(rules, here, next)) {
        if (seam_between(rules, next, here))
            return "a pair rule puts this seam on the neighbour";
        return lays ? "a pair rule puts this seam here" : "a pair rule leaves this seam bare";
    }
    if (lays)
        return "it has a higher priority, so its overlay lies here";
    if (rules->terrains[next].priority > rules->terrains[here].priority)
        return "it has a higher priority but no overlays";
    if (rules->terrains[next].priority < rules->terrains[here].priority)
        return "it has a lower priority, so any overlay lies on it";
    return here == next && here != plain_terrain(rules) ? "it is the same terrain"
                                                        : "it has the same priority";
}

void explain_begin(Job *job)
{
    const Rules *rules = job->rules;
    Cell cell = job->options.explain_cell;
    TerrainId here = terrain_of(job, cell);
    json_t *neighbours = json_array();
    for (int edge = 0; edge < shape_edge_count(rules->shape); edge++) {
        Cell next = grid_neighbour(job->map->grid, cell, edge);
        TerrainId terrain = terrain_of(job, next);
        json_array_append_new(neighbours, json_pack("{ss so si ss}", "edge",
                                                    shape_edge_name(rules->shape, edge), "terrain",
                                                    terrain_name(job, next), "priority",
                                                    rules->terrains[terrain].priority, "why",
                                                    neighbour_reason(rules, here, terrain)));
    }
    job->resolution->explanation = json_pack(
        "{s[ii] so si so s[] s[]}", "cell", cell.x, cell.y, "terrain", terrain_name(job, cell),
        "priority", rules->terrains[here].priority, "neighbours", neighbours, "seams", "paths");
}

typedef struct {
    const char *outcome, *why;
} Verdict;

static Verdict judge(const Slot *slot, Mask mask, Plan plan, Fallback fallback, bool outranked)
{
    if (outranked && !slot->tiles.count)
        return (Verdict){"missing", "no tile has this mask, and another terrain won the cell"};
    if (outranked)
        return (Verdict){"outranked", "a cell takes one overlay, and another terrain won it"};
    if (slot->tiles.count && !slot_draws(slot))
        return (Verdict){"exact", "a pattern has this mask, but its tile does not exist"};
    if (slot->tiles.count)
        return (Verdict){"exact", "a tile has exactly this mask"};
    if (plan.count == 0)
        return (Verdict){"missing", "no tile has this mask, and none stands in for it"};
    if (fallback == FALLBACK_NEAREST)
        return (Verdict){"nearest", "no tile has this mask, so the nearest stands in"};
    if (plan_edges(plan) == mask)
        return (Verdict){"composed", "no tile has this mask, so it is made from the fewest parts"};
    return (Verdict){"partial", "the tiles can make only part of this mask"};
}

void explain_choice(Job *job, const char *list, SetRank rank, Mask mask, bool outranked)
{
    const Rules *rules = job->rules;
    const Slot *slot = &rules->slots[slot_index(rules, rank, mask)];
    Plan plan = fallback_plan(slot, mask, job->options.fallback);
    Verdict verdict = judge(slot, mask, plan, job->options.fallback, outranked);
    json_t *parts = json_array();
    for (int i = 0; !outranked && i < plan.count; i++)
        json_array_append_new(parts, mask_to_json(rules->shape, plan.parts[i]));
    const TileSet *set = ranked_set(rules, rank);
    json_array_append_new(json_object_get(job->resolution->explanation, list),
                          json_pack("{so si si so ss so ss}", "terrain", json_text(set->name),
                                    "priority", set->priority, "mask", mask, "edges",
                                    mask_to_json(rules->shape, mask), "outcome", verdict.outcome,
                                    "parts", parts, "why", verdict.why));
}

void explain_end(Job *job)
{
    const Resolution *reply = job->resolution;
    size_t index = job_cell_index(job, job->options.explain_cell);
    json_t *tiles = json_array();
    for (size_t i = 0; i < reply->layer_count; i++) {
        TileId tile = reply->layers[i].tiles[index];
        if (tile)
            json_array_append_new(tiles, json_text(rules_tile_name(job->rules, tile)));
    }
    json_object_set_new(reply->explanation, "tiles", tiles);
}
