// resolve: a map in, layers of tiles out.
#include "art/export/tiled.h"
#include "core/text.h"
#include "daemon/resolving.h"

typedef enum { FORMAT_JSON, FORMAT_TMJ, FORMAT_TMX, FORMAT_COUNT } ReplyFormat;

static const char *const format_names[FORMAT_COUNT] = {"json", "tmj", "tmx"};

typedef struct {
    ResolveOptions resolve;
    ReplyFormat format;
} ResolveSettings;

static bool parse_explain(const char *text, void *field, Problem *problem)
{
    ResolveOptions *options = field;
    double numbers[2];
    bool ok = text_to_reals(text, ",", INT32_MAX, numbers, 2) == 2;
    for (int i = 0; ok && i < 2; i++)
        ok = numbers[i] == floor(numbers[i]);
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
    {"format", OPTION_WORD, offsetof(ResolveSettings, format), OPTION_WORDS(format_names),
     .help = "layers (default), or a map for Tiled as JSON or XML"},
    OPTION_END,
};

static bool write_reply(const Resolving *resolving, ReplyFormat format, const Limits *limits,
                        Reply *reply, Problem *problem)
{
    if (format == FORMAT_JSON)
        return resolution_write_json(&resolving->resolution, atlas_rules(resolving->atlas), limits,
                                     &reply->body, problem);
    if (!tiled_write_map(format == FORMAT_TMX ? TILED_TMX : TILED_TMJ, resolving->atlas,
                         &resolving->map, &resolving->resolution, limits, &reply->body, problem))
        return false;
    reply->media_type = format == FORMAT_TMX ? "application/xml" : MEDIA_JSON;
    resolving_give_warnings(resolving, reply);
    return true;
}

static bool run(const Request *request, Reply *reply, Problem *problem)
{
    const ResolveSettings *settings = request->settings;
    if (settings->resolve.explain && settings->format != FORMAT_JSON)
        return failure(problem, PROBLEM_INVALID, "option explain: a Tiled map has no place for it");
    Resolving resolving = {0};
    bool ok = resolving_read(&resolving, request, problem) &&
              resolving_run(&resolving, &settings->resolve, request->limits, problem) &&
              write_reply(&resolving, settings->format, request->limits, reply, problem);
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
