// What resolve and render share.
#include "daemon/resolving.h"

#include "art/tileset/known.h"
#include "core/memory.h"
#include "core/text.h"

static const char *const fallback_names[] = {NULL, "compose", "nearest", "skip"};

static bool parse_outside(const char *text, void *field, Problem *problem)
{
    static const char *const words[] = {"empty", "clamp", "wrap"};
    ResolveOptions *options = field;
    int word = text_find_word(text, words, COUNT_OF(words));
    options->outside = word < 0 ? OUTSIDE_TERRAIN : (Outside)word;
    options->outside_terrain = word < 0 ? text : NULL;
    return *text || failure(problem, PROBLEM_MALFORMED, "expected empty, clamp, wrap or a terrain");
}

static bool parse_unknown(const char *text, void *field, Problem *problem)
{
    static const char *const words[] = {"error", "empty"};
    int word = text_find_word(text, words, COUNT_OF(words));
    *(bool *)field = word == 1;
    return word >= 0 ||
           failure(problem, PROBLEM_MALFORMED, "\"%s\" is not one of error, empty", text);
}

const Option resolving_options[] = {
    {"seed", OPTION_INTEGER, offsetof(ResolveOptions, seed), .high = UINT32_MAX,
     .help = "picks among the variants of each tile (default 0)"},
    {"apron", OPTION_INTEGER, offsetof(ResolveOptions, apron), .high = 16384,
     .help = "outer cells that are only context, and are left out (default 0)"},
    {"outside", OPTION_CUSTOM, 0, .value = "empty|clamp|wrap|TERRAIN", .parse = parse_outside,
     .help = "what lies beyond the rows sent (default empty)"},
    {"fallback", OPTION_WORD, offsetof(ResolveOptions, fallback), OPTION_WORDS(fallback_names),
     .help = "for a mask with no tile (default compose; skip for Selene's rules)"},
    {"unknown", OPTION_CUSTOM, offsetof(ResolveOptions, unknown_is_empty), .value = "error|empty",
     .parse = parse_unknown, .help = "for a terrain that the tileset lacks (default error)"},
    OPTION_END,
};

bool resolving_read_map(const Request *request, MapPurpose purpose, Map *map, json_t *warnings,
                        Problem *problem)
{
    KnownTerrains known = tileset_known_terrains(request->tileset);
    known.keeps_leftovers = purpose == READ_FOR_DOCUMENT;
    known.wants_vertices = purpose == READ_FOR_PICTURE && tileset_tags(request->tileset);
    if (!map_from_upload(request->upload, &known, request->limits, map, warnings, problem))
        return false;
    if (!map->names_grid)
        map->grid = tileset_default_grid(request->tileset);
    return true;
}

bool resolving_read(Resolving *resolving, const Request *request, MapPurpose purpose,
                    Problem *problem)
{
    resolving->warnings = json_array();
    if (!resolving_read_map(request, purpose, &resolving->map, resolving->warnings, problem))
        return false;
    resolving->atlas = tileset_atlas(request->tileset, resolving->map.grid, problem);
    return resolving->atlas != NULL;
}

bool resolving_run(Resolving *resolving, const ResolveOptions *options, const Limits *limits,
                   Problem *problem)
{
    if (!resolve(atlas_rules(resolving->atlas), &resolving->map, options, limits,
                 &resolving->resolution, problem))
        return false;
    json_array_extend(resolving->resolution.warnings, resolving->warnings);
    return true;
}

void resolving_give_warnings(const Resolving *resolving, Reply *reply)
{
    const Resolution *resolution = &resolving->resolution;
    reply->warnings = json_copy(resolution->warnings);
    size_t cells = 0;
    for (size_t i = 0; i < resolution->missing_count; i++)
        cells += resolution->missing[i].cells;
    if (cells)
        warnings_add(reply->warnings,
                     "the tileset has no exact tile for some masks (masks: %zu, cells: %zu), such "
                     "as %s's mask %d at %d,%d; "
                     "resolve lists them all",
                     resolution->missing_count, cells, resolution->missing->terrain,
                     resolution->missing->mask, resolution->missing->first.x,
                     resolution->missing->first.y);
}

void resolving_free(Resolving *resolving)
{
    resolution_free(&resolving->resolution);
    json_decref(resolving->warnings);
    map_free(&resolving->map);
}
