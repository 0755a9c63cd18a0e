// POST /v1/scan and `autotiled scan`: tiles in; their masks out, as JSON or as a picture.
#include <stdlib.h>

#include "art/scan/picture.h"
#include "art/scan/sources.h"
#include "art/scan/tints.h"
#include "art/tileset/sheet/uncut.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/parallel.h"
#include "daemon/operation.h"

enum {
    BYTES_A_TILE = sizeof(ScanTile) + 1024, // with its part of the reply
    LINES_A_THREAD = 64,
};

typedef enum { FORMAT_JSON, FORMAT_PNG } Format;

typedef struct {
    ScanOptions scan;
    Format format;
} Settings;

typedef struct {
    const ScanOptions *options;
    const Limits *limits;
    json_t *warnings;
    ScanSource *sources;
    ScanTile *tiles; // one for each source, whose opacity it borrows
    size_t count;
    Outline outline;
    Buffer *lines; // of the reply, one for each tile
} Scan;

static bool scan_sources(Scan *scan, Problem *problem)
{
    if (!limits_reserve(scan->limits, scan->count * BYTES_A_TILE, "the scan's results", problem))
        return false;
    scan->tiles = xcalloc(scan->count, sizeof *scan->tiles);
    for (size_t i = 0; i < scan->count; i++)
        scan->tiles[i] =
            (ScanTile){.opacity = scan->sources[i].opacity,
                       .kind = scan->options->kind,
                       .colours = scan->sources[i].image.pixels ? &scan->sources[i].image : NULL};
    if (scan->options->kind == SCAN_PATH)
        tints_find_sets(scan->tiles, scan->count);
    return scan_tiles(scan->tiles, scan->count, scan->options, scan->limits, &scan->outline,
                      problem);
}

// A sheet's full tiles may well be opaque, so only a file that is wholly so gets a warning.
static void warn_of_opaque_files(const Scan *scan)
{
    bool opaque = true;
    for (size_t i = 0; i < scan->count; i++) {
        opaque &= scan->tiles[i].opaque && !scan->tiles[i].is_keyed;
        if (i + 1 < scan->count && scan->sources[i + 1].frame > 0)
            continue;
        if (opaque)
            warnings_add(scan->warnings,
                         "%s has no transparency, so it reads as a full tile; an overlay or a path "
                         "must be transparent (alpha 0) where the ground shows, and a terrain "
                         "sheet is for tag",
                         scan->sources[i].path);
        opaque = true;
    }
}

static void warn_of_odd_files(const Scan *scan)
{
    bool has_magenta = false;
    double width = outline_bounds(&scan->outline).width;
    for (size_t i = 0; i < scan->count; i++) {
        const ScanSource *source = &scan->sources[i];
        if (source->had_magenta && !has_magenta)
            warnings_add(scan->warnings, "guessed that magenta is transparent, as in %s",
                         source->path);
        has_magenta |= source->had_magenta;
        if (source->opacity.width > 3 * width && scan->count > 1 &&
            !scan->tiles[source - scan->sources].opaque)
            warnings_add(scan->warnings,
                         "%s is far larger than the other tiles, and is read as one; if it is a "
                         "sheet, scan it apart",
                         source->path);
    }
}

static void warn_of_doubts(const Scan *scan)
{
    for (size_t i = 0; i < scan->count; i++)
        if (scan->tiles[i].shape_guessed && scan->tiles[i].role != SCAN_ROLE_EMPTY &&
            !scan->tiles[i].opaque) {
            warnings_add(scan->warnings,
                         "%s: the art does not show its shape, which was taken to be %s; set "
                         "shape, or send a full tile with it",
                         scan->sources[i].path, shape_names[scan->tiles[i].outline.shape]);
            break;
        }
    DartsOptions usual = scan_options_default().darts;
    const DartsOptions *darts = &scan->options->darts;
    if (scan->options->method != SCAN_DARTS &&
        (darts->samples != usual.samples || darts->depth != usual.depth || darts->seed != 0 ||
         darts->alpha != usual.alpha || darts->threshold != usual.threshold))
        warnings_add(scan->warnings,
                     "samples, depth, alpha, threshold and seed do nothing without method=darts");
}

static bool write_line(void *context, size_t index, int worker, Problem *problem)
{
    (void)worker;
    (void)problem;
    const Scan *scan = context;
    const ScanSource *source = &scan->sources[index];
    const ScanTile *tile = &scan->tiles[index];
    json_t *json = json_object();
    json_object_set_new(json, "file", json_text(source->path));
    if (source->frame >= 0) {
        json_object_set_new(json, "frame", json_integer(source->frame));
        json_object_set_new(
            json, "rect",
            json_pack("[iiii]", source->x, source->y, tile->opacity.width, tile->opacity.height));
    }
    scan_tile_describe(tile, json);
    json_object_set_new(json, "doubtful", json_boolean(tile->confidence < SCAN_DOUBTFUL));
    json_object_set_new(json, "role", json_string(scan_role_names[tile->role]));
    if (!outline_equal(&tile->outline, &scan->outline))
        json_object_set_new(json, "outline", outline_to_json(&tile->outline));
    json_append(&scan->lines[index], json);
    json_decref(json);
    return true;
}

static void write_json(Scan *scan, Buffer *out)
{
    scan->lines = xcalloc(scan->count, sizeof *scan->lines);
    parallel_for(scan->count, LINES_A_THREAD, write_line, scan, NULL);
    buffer_append_text(out, "{\"tiles\":[\n");
    for (size_t i = 0; i < scan->count; i++) {
        buffer_append(out, scan->lines[i].data, scan->lines[i].size);
        buffer_free(&scan->lines[i]);
        buffer_append_text(out, i + 1 < scan->count ? ",\n" : "\n],\"outline\":");
    }
    free(scan->lines);
    json_t *outline = outline_to_json(&scan->outline);
    json_append(out, outline);
    json_decref(outline);
    buffer_append_text(out, ",\"warnings\":");
    json_append(out, scan->warnings);
    buffer_append_text(out, "}\n");
}

static bool write_picture(const Scan *scan, Reply *reply, Problem *problem)
{
    Exhibit *exhibits = xcalloc(scan->count, sizeof *exhibits);
    for (size_t i = 0; i < scan->count; i++) {
        const ScanSource *source = &scan->sources[i];
        exhibits[i].image = &source->image;
        exhibits[i].label = source->frame < 0 ? xstrdup(source->path)
                                              : xasprintf("%s #%d", source->path, source->frame);
    }
    reply->media_type = MEDIA_PNG;
    reply->warnings = json_incref(scan->warnings);
    bool ok = scan_write_picture(scan->tiles, exhibits, scan->count, scan->options, scan->limits,
                                 &reply->body, problem);
    for (size_t i = 0; i < scan->count; i++)
        free(exhibits[i].label);
    free(exhibits);
    return ok;
}

static bool run_scan(const Request *request, Reply *reply, Problem *problem)
{
    const Settings *settings = request->settings;
    const Upload *upload = request->upload;
    Scan scan = {&settings->scan, request->limits,
                 .warnings = upload->warnings ? json_deep_copy(upload->warnings) : json_array()};
    bool is_cut =
        scan.options->sheet.width || scan.options->has_box || scan.options->polygon_corners;
    SheetLayout *guessed = is_cut ? NULL : uncut_sheets_find(upload, scan.limits, scan.warnings);
    ScanLoad load = {upload,
                     scan.options,
                     scan.limits,
                     scan.warnings,
                     settings->format == FORMAT_PNG || scan.options->kind == SCAN_PATH,
                     guessed};
    bool ok = scan_options_check(scan.options, problem) &&
              scan_sources_load(&load, &scan.sources, &scan.count, problem) &&
              scan_sources(&scan, problem);
    if (ok) {
        warn_of_doubts(&scan);
        warn_of_opaque_files(&scan);
        warn_of_odd_files(&scan);
        if (settings->format == FORMAT_PNG)
            ok = write_picture(&scan, reply, problem);
        else
            write_json(&scan, &reply->body);
    }
    scan_sources_free(scan.sources, scan.count);
    free(scan.tiles);
    free(guessed);
    json_decref(scan.warnings);
    return ok;
}

static const char *const kind_names[SCAN_KIND_COUNT] = {"edge", "path"};
static const char *const method_names[SCAN_METHOD_COUNT] = {"auto", "darts"};
static const char *const format_names[] = {"json", "png"};

static const Option options[] = {
    {"shape", OPTION_CUSTOM, offsetof(Settings, scan), .parse = scan_parse_shape,
     .value = "hex-flat|hex-pointy|square",
     .help = "the cell's shape; by default, found in the art"},
    {"box", OPTION_CUSTOM, offsetof(Settings, scan), .parse = scan_parse_box, .value = "X,Y,W,H",
     .help = "the shape's bounds in the frame; by default, found in the art"},
    {"polygon", OPTION_CUSTOM, offsetof(Settings, scan), .parse = scan_parse_polygon,
     .value = "X,Y,X,Y,...", .help = "its corners, clockwise from the start of its first edge"},
    {"sheet", OPTION_CUSTOM, offsetof(Settings, scan), .parse = scan_parse_sheet,
     .value = "WxH[,SPACING[,MARGIN]]", .help = "cut each image into frames of this size"},
    {"kind", OPTION_WORD, offsetof(Settings, scan.kind), OPTION_WORDS(kind_names),
     .help = "overlays along edges (the default), or roads and rivers"},
    {"method", OPTION_WORD, offsetof(Settings, scan.method), OPTION_WORDS(method_names),
     .help = "weigh several cues (the default), or throw darts"},
    {"samples", OPTION_INTEGER, offsetof(Settings, scan.darts.samples), .low = 1, .high = 10000,
     .help = "darts an edge; 100 by default"},
    {"depth", OPTION_REAL, offsetof(Settings, scan.darts.depth), .high = 1,
     .help = "how far toward the centre darts land; 0.25 by default"},
    {"alpha", OPTION_INTEGER, offsetof(Settings, scan.darts.alpha), .high = 255,
     .help = "the least alpha that a dart hits; 40 by default"},
    {"threshold", OPTION_REAL, offsetof(Settings, scan.darts.threshold), .high = 1,
     .help = "the share of an edge's darts that must hit; 0.5 by default"},
    {"seed", OPTION_INTEGER, offsetof(Settings, scan.darts.seed), .high = UINT32_MAX,
     .help = "where the darts land; 0 by default"},
    {"format", OPTION_WORD, offsetof(Settings, format), OPTION_WORDS(format_names),
     .help = "the masks (the default), or a picture of what the scanner saw"},
    OPTION_END,
};

static const Settings defaults = {.scan = {SCAN_OPTIONS_DEFAULT, .shapes_may_differ = true}};

const Operation scan_operation = {
    .name = "scan",
    .summary = "Find which edges each tile's art holds, from its pixels alone.",
    .arguments = "FILE|DIR|ARCHIVE...",
    .options = options,
    .settings_size = sizeof(Settings),
    .defaults = &defaults,
    .run = run_scan,
};
