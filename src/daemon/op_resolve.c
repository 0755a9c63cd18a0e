// resolve: a map in, layers of tiles out.
#include "art/export/tiled_map.h"
#include "core/memory.h"
#include "core/text.h"
#include "daemon/resolving.h"

typedef enum { FORMAT_JSON, FORMAT_TMJ, FORMAT_TMX, FORMAT_TILED, FORMAT_COUNT } ReplyFormat;

static const char *const format_names[FORMAT_COUNT] = {"json", "tmj", "tmx", "tiled"};

typedef struct {
    ResolveOptions resolve;
    ReplyFormat format;
    TileImages images;
    const char *image;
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
     .help = "layers (default), a map for Tiled as JSON or XML, or a zip of both with their art"},
    {"images", OPTION_WORD, offsetof(ResolveSettings, images), OPTION_WORDS(tile_images_names),
     .help = "of a Tiled map: one sheet (default), or a file for each tile"},
    {"image", OPTION_TEXT, offsetof(ResolveSettings, image), .value = "PATH",
     .help = "what a Tiled map calls your own sheet; by default, its name as sent"},
    OPTION_END,
};

static char *name_sheet(const void *context, const TilesetSheet *sheet)
{
    const Request *request = context;
    const ResolveSettings *settings = request->settings;
    if (settings->image)
        return xstrdup(settings->image);
    return reference_to(request->paths,
                        request->paths ? sheet->name : upload_base_name(sheet->name));
}

static bool write_reply(const Request *request, const Resolving *resolving, Reply *reply,
                        Problem *problem)
{
    static const struct {
        TiledFormat format;
        const char *media_type;
    } maps[FORMAT_COUNT] = {[FORMAT_TMJ] = {TILED_TMJ, MEDIA_JSON},
                            [FORMAT_TMX] = {TILED_TMX, "application/xml"},
                            [FORMAT_TILED] = {TILED_ZIP, MEDIA_ZIP}};
    const ResolveSettings *settings = request->settings;
    const Resolution *resolution = &resolving->resolution;
    if (settings->format == FORMAT_JSON && (settings->image || settings->images))
        warnings_add(resolution->warnings,
                     "image and images do nothing without format=tmj, tmx or tiled");
    if (settings->format == FORMAT_JSON)
        return resolution_write_json(resolution, atlas_rules(resolving->atlas), request->limits,
                                     &reply->body, problem);
    MapExport export = {{request->tileset, resolving->atlas, settings->images, request->limits,
                         resolution->warnings},
                        &resolving->map,
                        resolution,
                        name_sheet,
                        request};
    if (!tiled_write_map(maps[settings->format].format, &export, &reply->body, problem))
        return false;
    reply->media_type = maps[settings->format].media_type;
    resolving_give_warnings(resolving, reply);
    return true;
}

static bool run(const Request *request, Reply *reply, Problem *problem)
{
    const ResolveSettings *settings = request->settings;
    if (settings->resolve.explain && settings->format != FORMAT_JSON)
        return failure(problem, PROBLEM_INVALID, "option explain: a Tiled map has no place for it");
    Resolving resolving = {0};
    bool ok = resolving_read(&resolving, request,
                             settings->format == FORMAT_JSON ? READ_FOR_LAYERS : READ_FOR_PICTURE,
                             problem) &&
              resolving_run(&resolving, &settings->resolve, request->limits, problem) &&
              write_reply(request, &resolving, reply, problem);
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
