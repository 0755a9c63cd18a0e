// POST /v1/scan and `autotiled scan`: tiles in; their masks out, as JSON or as a picture.
#include <stdlib.h>

#include "art/scan/parallel.h"
#include "art/scan/picture.h"
#include "art/tileset/upload.h"
#include "core/json.h"
#include "core/memory.h"
#include "daemon/operation.h"

enum {
    FILES_A_THREAD = 4,
    BYTES_A_TILE = sizeof(ScanTile) + 1024, // with its part of the reply
};

typedef enum { FORMAT_JSON, FORMAT_PNG } Format;

typedef struct {
    ScanOptions scan;
    Format format;
} Settings;

// Where a tile came from.
typedef struct {
    const char *path;
    Image image;
    int32_t frame; // in its sheet, row by row from 0, or -1
    int32_t x, y;
} Source;

typedef struct {
    const Upload *upload;
    const ScanOptions *options;
    const Limits *limits;
    json_t *warnings;
    Image *images; // for each file; {0} if it is not a PNG
    Source *sources;
    ScanTile *tiles;
    size_t count;
    Outline outline;
} Scan;

// Whatever else lies in a folder or an archive is passed over, but not a file sent by itself.
static bool decode_file(void *context, size_t index, int worker, Problem *problem)
{
    (void)worker;
    const Scan *scan = context;
    const UploadFile *file = &scan->upload->files[index];
    if (scan->upload->has_archive && !image_is_png(file->bytes))
        return true;
    return image_read_png(file->bytes, scan->limits, &scan->images[index], problem) ||
           failure_within(problem, "%s", file->path);
}

static bool has_art_beyond(const Image *image, int32_t width, int32_t height)
{
    for (int32_t y = 0; y < image->height; y++)
        for (int32_t x = y < height ? width : 0; x < image->width; x++)
            if (image_row(image, y)[x].a > 0)
                return true;
    return false;
}

static bool cut_sheet(Scan *scan, const char *path, const Image *sheet, Problem *problem)
{
    int32_t width = scan->options->sheet_width;
    int32_t height = scan->options->sheet_height;
    int32_t columns = sheet->width / width;
    int32_t rows = sheet->height / height;
    size_t frames = (size_t)columns * (size_t)rows;
    if (frames == 0 || has_art_beyond(sheet, columns * width, rows * height))
        return failure(problem, PROBLEM_INVALID,
                       "%s: its %dx%d pixels do not divide into frames of sheet=%dx%d", path,
                       sheet->width, sheet->height, width, height);
    if (scan->count + frames > scan->limits->archive_files)
        return failure(problem, PROBLEM_TOO_LARGE,
                       "%s: sheet=%dx%d makes %zu tiles, past the limit of %zu (--max-files)", path,
                       width, height, scan->count + frames, scan->limits->archive_files);
    if (!limits_reserve(scan->limits, image_bytes(sheet), "a sheet's frames", problem))
        return false;
    for (int32_t frame = 0; frame < columns * rows; frame++) {
        int32_t x = frame % columns * width;
        int32_t y = frame / columns * height;
        APPEND(scan->sources, scan->count,
               (Source){path, image_crop(sheet, x, y, width, height), frame, x, y});
    }
    return true;
}

static bool take_tiles(Scan *scan, const char *path, Image *image, Problem *problem)
{
    if (!image->pixels) {
        warnings_add(scan->warnings, "%s: ignored, since it is not a PNG image", path);
        return true;
    }
    if (scan->options->sheet_width == 0) {
        APPEND(scan->sources, scan->count, (Source){path, *image, .frame = -1});
        *image = (Image){0};
        return true;
    }
    if (!cut_sheet(scan, path, image, problem))
        return false;
    limits_release(scan->limits, image_bytes(image));
    image_free(image);
    return true;
}

static bool load_tiles(Scan *scan, Problem *problem)
{
    const Upload *upload = scan->upload;
    if (!parallel_for(upload->count, FILES_A_THREAD, decode_file, scan, problem))
        return false;
    for (size_t i = 0; i < upload->count; i++)
        if (!take_tiles(scan, upload->files[i].path, &scan->images[i], problem))
            return false;
    if (scan->count == 0)
        return failure(problem, PROBLEM_INVALID, "the upload holds no PNG image");
    if (!limits_reserve(scan->limits, scan->count * BYTES_A_TILE, "the scan's results", problem))
        return false;
    scan->tiles = xcalloc(scan->count, sizeof *scan->tiles);
    for (size_t i = 0; i < scan->count; i++)
        scan->tiles[i] = (ScanTile){.image = &scan->sources[i].image, .kind = scan->options->kind};
    return true;
}

// A sheet's full tiles may well be opaque, so only a file that is wholly so gets a warning.
static void warn_of_opaque_files(const Scan *scan)
{
    bool opaque = true;
    for (size_t i = 0; i < scan->count; i++) {
        opaque &= scan->tiles[i].opaque;
        if (i + 1 < scan->count && scan->sources[i + 1].frame > 0)
            continue;
        if (opaque)
            warnings_add(scan->warnings,
                         "%s has no transparency, so it reads as a full tile; an overlay or a path "
                         "must be transparent (alpha 0) where the ground shows",
                         scan->sources[i].path);
        opaque = true;
    }
}

static void warn_of_doubts(const Scan *scan)
{
    for (size_t i = 0; i < scan->count; i++)
        if (scan->tiles[i].shape_guessed && scan->tiles[i].role != SCAN_ROLE_EMPTY) {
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

static void write_tile(const Scan *scan, size_t index, Buffer *out)
{
    const Source *source = &scan->sources[index];
    const ScanTile *tile = &scan->tiles[index];
    json_t *json = json_object();
    json_object_set_new(json, "file", json_text(source->path));
    if (source->frame >= 0) {
        json_object_set_new(json, "frame", json_integer(source->frame));
        json_object_set_new(
            json, "rect",
            json_pack("[iiii]", source->x, source->y, source->image.width, source->image.height));
    }
    scan_tile_describe(tile, json);
    json_object_set_new(json, "doubtful", json_boolean(tile->confidence < SCAN_DOUBTFUL));
    json_object_set_new(json, "role", json_string(scan_role_names[tile->role]));
    if (!outline_equal(&tile->outline, &scan->outline))
        json_object_set_new(json, "outline", outline_to_json(&tile->outline));
    json_append(out, json);
    json_decref(json);
}

static void write_json(const Scan *scan, Buffer *out)
{
    buffer_append_text(out, "{\"tiles\":[\n");
    for (size_t i = 0; i < scan->count; i++) {
        write_tile(scan, i, out);
        buffer_append_text(out, i + 1 < scan->count ? ",\n" : "\n],\"outline\":");
    }
    json_t *outline = outline_to_json(&scan->outline);
    json_append(out, outline);
    json_decref(outline);
    buffer_append_text(out, ",\"warnings\":");
    json_append(out, scan->warnings);
    buffer_append_text(out, "}\n");
}

static bool write_picture(const Scan *scan, Reply *reply, Problem *problem)
{
    char **labels = xcalloc(scan->count, sizeof *labels);
    for (size_t i = 0; i < scan->count; i++) {
        const Source *source = &scan->sources[i];
        labels[i] = source->frame < 0 ? xstrdup(source->path)
                                      : xasprintf("%s #%d", source->path, source->frame);
    }
    reply->media_type = MEDIA_PNG;
    reply->warnings = json_incref(scan->warnings);
    bool ok = scan_write_picture(scan->tiles, labels, scan->count, scan->options, scan->limits,
                                 &reply->body, problem);
    for (size_t i = 0; i < scan->count; i++)
        free(labels[i]);
    free(labels);
    return ok;
}

static void scan_free(Scan *scan)
{
    for (size_t i = 0; i < scan->upload->count; i++)
        image_free(&scan->images[i]);
    for (size_t i = 0; i < scan->count; i++)
        image_free(&scan->sources[i].image);
    free(scan->images);
    free(scan->sources);
    free(scan->tiles);
    json_decref(scan->warnings);
}

static bool run_scan(const Request *request, Reply *reply, Problem *problem)
{
    const Settings *settings = request->settings;
    const Upload *upload = request->upload;
    Scan scan = {upload, &settings->scan, request->limits,
                 upload->warnings ? json_deep_copy(upload->warnings) : json_array(),
                 .images = xcalloc(upload->count, sizeof(Image))};
    bool ok = scan_options_check(scan.options, problem) && load_tiles(&scan, problem) &&
              scan_tiles(scan.tiles, scan.count, scan.options, scan.limits, &scan.outline, problem);
    if (ok) {
        warn_of_doubts(&scan);
        warn_of_opaque_files(&scan);
        if (settings->format == FORMAT_PNG)
            ok = write_picture(&scan, reply, problem);
        else
            write_json(&scan, &reply->body);
    }
    scan_free(&scan);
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
    {"sheet", OPTION_CUSTOM, offsetof(Settings, scan), .parse = scan_parse_sheet, .value = "WxH",
     .help = "cut each image into frames of this size"},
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
