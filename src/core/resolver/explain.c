// Says why one cell got the tiles that it did.
#include "core/json.h"
#include "core/resolver/stacking.h"

static TerrainId terrain_of(const ResolveJob *job, Cell cell)
{
    return job_terrain_at(job, cell.x - job->map->origin.x, cell.y - job->map->origin.y);
}

static json_t *terrain_name(const ResolveJob *job, Cell cell)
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

static const char *border_reason(const Rules *rules, TerrainId here, TerrainId next)
{
    if (!next)
        return "it is empty";
    if (here == next)
        return "it is the same terrain";
    if (!here)
        return "an empty cell has no tile of its own";
    if (rules->terrains[here].on_vertices || rules->terrains[next].on_vertices)
        return "the border between them runs through the corner tiles";
    if (stacking_joins(rules, here, next))
        return "it lies on this terrain, which runs on beneath it";
    return rules->terrains[here].border_count ? "this cell's tile shows the border"
                                              : "this terrain has no border tiles";
}

void explain_begin(ResolveJob *job)
{
    const Rules *rules = job->rules;
    Cell cell = job->options.explain_cell;
    TerrainId here = terrain_of(job, cell);
    json_t *neighbours = json_array();
    for (int edge = 0; edge < shape_edge_count(rules->shape); edge++) {
        Cell next = grid_neighbour(job->map->grid, cell, edge);
        TerrainId terrain = terrain_of(job, next);
        const char *why = rules->style.stacking == STACK_BORDERS
                              ? border_reason(rules, here, terrain)
                              : neighbour_reason(rules, here, terrain);
        json_array_append_new(neighbours, json_pack("{ss so si ss}", "edge",
                                                    shape_edge_name(rules->shape, edge), "terrain",
                                                    terrain_name(job, next), "priority",
                                                    rules->terrains[terrain].priority, "why", why));
    }
    job->resolution->explanation = json_pack(
        "{s[ii] so si so s[] s[]}", "cell", cell.x, cell.y, "terrain", terrain_name(job, cell),
        "priority", rules->terrains[here].priority, "neighbours", neighbours, "seams", "paths");
}

typedef struct {
    const char *outcome, *why;
} Verdict;

static Verdict judge(const Slot *slot, Mask mask, FallbackPlan plan, Fallback fallback,
                     bool outranked)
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

static Verdict judge_border(const Slot *slots, Mask mask, Fallback fallback)
{
    const Slot *slot = &slots[mask];
    Variants laid = fallback_border_tiles(slots, mask, fallback);
    if (slot->tiles.count)
        return (Verdict){"exact", "a tile has exactly this mask"};
    if (!laid.count)
        return (Verdict){"missing", "no tile has this mask, and none stands in for it"};
    if (laid.count > 1 || laid.only != slot->made)
        return (Verdict){"nearest", "no tile has this mask, so the nearest stands in"};
    if (slot->made_is_whole)
        return (Verdict){"composed", "no tile has this mask, so it is made from parts of others"};
    return (Verdict){"partial",
                     "the sheet has no art for this, so the tile is made from the nearest"};
}

void explain_border(ResolveJob *job, const char *list, Pick pick, const Cell *vertex)
{
    const Rules *rules = job->rules;
    const TileSet *set = ranked_set(rules, pick.rank);
    Verdict verdict = {"exact", "the terrain fills the tile"};
    if (pick.rank)
        verdict = judge_border(&rules->slots[slot_index(rules, pick.rank, 0)], pick.mask,
                               job->options.fallback);
    const char *name = pick.rank ? set->name : rules->terrain_names.items[pick.terrain - 1];
    int32_t priority = pick.rank ? set->priority : rules->terrains[pick.terrain].priority;
    json_t *entry =
        json_pack("{so si si so ss s[] ss}", "terrain", json_text(name), "priority", priority,
                  "mask", pick.mask, "edges", mask_to_json(SHAPE_SQUARE, pick.mask), "outcome",
                  verdict.outcome, "parts", "why", verdict.why);
    if (pick.rank)
        json_object_set_new(entry, "scheme", json_string(scheme_names[set->scheme]));
    if (set->on)
        json_object_set_new(entry, "on", json_text(rules->terrain_names.items[set->on - 1]));
    if (vertex)
        json_object_set_new(entry, "vertex", json_pack("[ii]", vertex->x, vertex->y));
    json_array_append_new(json_object_get(job->resolution->explanation, list), entry);
}

void explain_choice(ResolveJob *job, const char *list, SetRank rank, Mask mask, bool outranked)
{
    const Rules *rules = job->rules;
    if (ranked_set(rules, rank)->scheme != SCHEME_OVERLAY) {
        explain_border(job, list, (Pick){.rank = rank, .mask = mask}, NULL);
        return;
    }
    const Slot *slot = &rules->slots[slot_index(rules, rank, mask)];
    FallbackPlan plan = fallback_plan(slot, mask, job->options.fallback);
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

void explain_vertices(const ResolveJob *job, Cell vertices[VERTEX_CELLS])
{
    Cell cell = job->options.explain_cell;
    int extra = grid_vertex_extra(job->map->grid), found = 0;
    for (int i = 0; i < (extra + 1) * (extra + 1); i++) {
        Cell vertex = {cell.x + i % (extra + 1), cell.y + i / (extra + 1)}, cells[VERTEX_CELLS];
        grid_vertex_cells(job->map->grid, vertex, cells);
        for (int corner = 0; corner < VERTEX_CELLS; corner++)
            if (cell_equal(cells[corner], cell) && found < VERTEX_CELLS)
                vertices[found++] = vertex;
    }
}

void explain_end(ResolveJob *job)
{
    const Resolution *reply = job->resolution;
    json_t *tiles = json_array();
    for (size_t i = 0; i < reply->layer_count; i++) {
        const Layer *layer = &reply->layers[i];
        Cell places[VERTEX_CELLS] = {job->options.explain_cell};
        if (layer->on_vertices)
            explain_vertices(job, places);
        size_t width = resolution_plane_width(reply, layer->on_vertices);
        for (int at = 0; at < (layer->on_vertices ? VERTEX_CELLS : 1); at++) {
            size_t row = (size_t)(places[at].y - reply->origin.y);
            TileId tile = layer->tiles[row * width + (size_t)(places[at].x - reply->origin.x)];
            if (tile)
                json_array_append_new(tiles, json_text(rules_tile_name(job->rules, tile)));
        }
    }
    json_object_set_new(reply->explanation, "tiles", tiles);
}
