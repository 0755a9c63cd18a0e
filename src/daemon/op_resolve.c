// resolve: a map in, layers of tiles out.
#include "art/tileset/scene.h"
#include "daemon/resolving.h"

typedef struct {
    ResolveOptions resolve;
} ResolveSettings;

static bool parse_explain(const char *text, void *field, Problem *problem)
{
    ResolveOptions *options = field;
    double numbers[2];
    bool ok = option_read_numbers(text, ",", numbers, 2) == 2;
    for (int i = 0; ok && i < 2; i++)
        ok = numbers[i] == floor(numbers[i]) && fabs(numbers[i]) <= INT32_MAX;
    if (!ok)
        return failure(problem, PROBLEM_MALFORMED, "\"%s\" is not a cell's X,Y", text);
    options->explain = true;
    options->explain_cell = (Cell){(int32_t)numbers[0], (int32_t)numbers[1]};
    return true;
}

static const Option options[] = {
    {NULL, OPTION_GROUP, offsetof(ResolveSettings, resolve), .group = resolving_options},
    {"explain", OPTION_CUSTOM, offsetof(ResolveSettings, resolve), .value = "X,Y",
     .parse = parse_explain, .help = "say why the cell at this absolute coordinate got its tiles"},
    OPTION_END,
};

static bool run(const Request *request, Reply *reply, Problem *problem)
{
    const ResolveSettings *settings = request->settings;
    Resolving resolving = {0};
    bool ok = resolving_read(&resolving, request, problem) &&
              resolving_run(&resolving, &settings->resolve, request->limits, problem) &&
              resolution_write_json(&resolving.resolution, atlas_rules(resolving.atlas),
                                    request->limits, &reply->body, problem);
    resolving_free(&resolving);
    return ok;
}

const Operation resolve_operation = {
    .name = "resolve",
    .summary = "Work out which tiles lie on each cell of a map.",
    .arguments = "MAP|-",
    .options = options,
    .settings_size = sizeof(ResolveSettings),
    .uses_tileset = true,
    .is_quick = true,
    .run = run,
};
