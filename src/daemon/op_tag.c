// POST /v1/tag and `autotiled tag`: a terrain sheet in; its tags out, as JSON, as a picture, or
// as an engine's tileset.
#include <stdlib.h>
#include <string.h>

#include "art/export/export.h"
#include "art/tag/tag.h"
#include "art/tiled/tiled.h"
#include "core/json.h"
#include "core/memory.h"
#include "daemon/operation.h"

// The exporters follow, in their own order.
typedef enum { TAG_FORMAT_JSON, TAG_FORMAT_PNG, TAG_FORMAT_EXPORTS } TagFormat;

typedef struct {
    TagOptions tag;
    TagFormat format;
    const char *image;
} TagSettings;

typedef struct {
    const char *name;
    Image image;
    SheetTags tags;
    Names files; // of a Tiled collection, by frame
} TaggedSheet;

#define LOOSE_TILES                                                                                \
    "one tile each (tag sheets one at a time, or describe them together; scan overlays)"

// Several pictures are a sheet that was cut apart.
static bool tag_loose_tiles(const Request *request, TaggedSheet *sheet, Problem *problem)
{
    const TagSettings *settings = request->settings;
    const Upload *upload = request->upload;
    Image *tiles = xcalloc(upload->count, sizeof *tiles);
    size_t count = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < upload->count; i++) {
        if (!image_is_png(upload->files[i].bytes))
            continue;
        ok = upload_read_png(&upload->files[i], request->limits, &tiles[count++], problem);
        if (ok)
            image_clear_magenta(&tiles[count - 1]);
    }
    ok = ok && tag_tiles(tiles, count, &settings->tag, request->limits, &sheet->image, &sheet->tags,
                         problem);
    for (size_t i = 0; i < count; i++)
        image_free(&tiles[i]);
    free(tiles);
    if (ok && (sheet->tags.set_count == 0 || settings->tag.layout.width))
        warnings_add(sheet->tags.warnings, "the %zu pictures were read as " LOOSE_TILES, count);
    return ok || failure_within(problem, "the pictures were read as " LOOSE_TILES);
}

static bool tag_pictures(const Request *request, TaggedSheet *sheet, Problem *problem)
{
    const TagSettings *settings = request->settings;
    const Upload *upload = request->upload;
    const UploadFile *file = upload->count == 1 ? upload->files : NULL;
    size_t pictures = 0;
    for (size_t i = 0; i < upload->count; i++)
        if (image_is_png(upload->files[i].bytes) && pictures++ == 0)
            file = &upload->files[i];
    if (!file)
        return failure(problem, PROBLEM_INVALID, "there is no PNG to tag");
    if (pictures > 1)
        return tag_loose_tiles(request, sheet, problem);
    sheet->name = file->path;
    if (!upload_read_png(file, request->limits, &sheet->image, problem))
        return false;
    bool had_magenta = image_clear_magenta(&sheet->image);
    if (!tag_sheet(&sheet->image, &settings->tag, request->limits, &sheet->tags, problem))
        return false;
    if (had_magenta) {
        sheet->tags.clear_colour = MAGENTA;
        warnings_add(sheet->tags.warnings, "guessed that magenta is transparent");
    }
    return true;
}

// Its tags are used as they are. If it has none, it still gives the grid.
static bool tag_tiled_tileset(const Request *request, const UploadFile *file, TaggedSheet *sheet,
                              Problem *problem)
{
    TagOptions options = ((const TagSettings *)request->settings)->tag;
    TiledSheet tiled;
    bool ok = tiled_read_sheet(request->upload, file, request->limits, &tiled, problem);
    if (ok && !tiled.image.pixels) {
        tiled_sheet_free(&tiled);
        return tag_pictures(request, sheet, problem);
    }
    *sheet = (TaggedSheet){tiled.file ? tiled.file->path : NULL, tiled.image, tiled.tags,
                           tiled.frame_names};
    tiled_sheet_free(&(TiledSheet){.files = tiled.files, .tiles = tiled.tiles});
    if (ok && tiled.tags.terrain_count > 0 && (options.layout.width || options.shape))
        warnings_add(sheet->tags.warnings,
                     "sheet and shape are not used, since %s has its own tags; send its image "
                     "alone to tag that afresh",
                     file->path);
    if (!ok || tiled.tags.terrain_count > 0)
        return ok && sheet_tags_rename(&sheet->tags, options.names, problem);
    if (!options.layout.width)
        options.layout = sheet->tags.layout;
    sheet_tags_free(&sheet->tags);
    return tag_sheet(&sheet->image, &options, request->limits, &sheet->tags, problem);
}

static bool tag_upload(const Request *request, TaggedSheet *sheet, Problem *problem)
{
    const Upload *upload = request->upload;
    for (size_t i = 0; i < upload->count; i++)
        if (!image_is_png(upload->files[i].bytes) && tiled_holds_tileset(&upload->files[i]))
            return tag_tiled_tileset(request, &upload->files[i], sheet, problem);
    return tag_pictures(request, sheet, problem);
}

// Loose tiles are named in the order of their frames.
static void write_json(const Upload *upload, const TaggedSheet *sheet, Buffer *out)
{
    json_t *json = sheet_tags_to_json(&sheet->tags);
    if (!sheet->name) {
        json_t *files = json_array();
        for (int32_t i = 0; i < sheet->files.count; i++)
            json_array_append_new(files, json_text(sheet->files.items[i]));
        for (size_t i = 0; !sheet->files.count && i < upload->count; i++)
            if (image_is_png(upload->files[i].bytes))
                json_array_append_new(files, json_text(upload->files[i].path));
        json_object_set_new(json_object_get(json, "sheet"), "files", files);
    }
    json_append(out, json);
    buffer_append_text(out, "\n");
    json_decref(json);
}

static char *name_sheet(const Request *request, const TaggedSheet *sheet, json_t *warnings)
{
    const TagSettings *settings = request->settings;
    if (settings->image)
        return xstrdup(settings->image);
    if (!sheet->name)
        return xstrdup("tiles.png");
    // A bare body has only a made-up name.
    if (request->upload->count > 1 || strchr(sheet->name, '.'))
        return reference_to(request->paths, sheet->name);
    warnings_add(
        warnings,
        "the sheet came with no name, so it is called sheet.png; image=PATH gives another");
    return xstrdup("sheet.png");
}

// Loose tiles have no sheet of the user's to refer to, so theirs comes along, in a zip.
static bool write_export(const Request *request, const TaggedSheet *sheet, Reply *reply,
                         Problem *problem)
{
    const TagSettings *settings = request->settings;
    ExportFormat format = (ExportFormat)(settings->format - TAG_FORMAT_EXPORTS);
    reply->warnings = sheet->tags.warnings ? json_copy(sheet->tags.warnings) : json_array();
    char *path = name_sheet(request, sheet, reply->warnings);
    ExportSheet exported = {.tags = &sheet->tags, .image = &sheet->image, .image_path = path};
    bool ok = false;
    if (sheet->name) {
        reply->media_type = export_media_type(format);
        ok =
            export_tags(format, &exported, request->limits, &reply->body, reply->warnings, problem);
    } else {
        reply->media_type = MEDIA_ZIP;
        Upload files = {0};
        exported.image_path = upload_base_name(path);
        ok = export_add_files(format, &exported, (Bytes){0}, request->limits, &files,
                              reply->warnings, problem) &&
             upload_write_archive(&files, ARCHIVE_AS_ZIP, &reply->body, problem);
        upload_free(&files);
    }
    export_warn_of_missing(&sheet->tags, reply->warnings);
    free(path);
    return ok;
}

static bool run_tag(const Request *request, Reply *reply, Problem *problem)
{
    const TagSettings *settings = request->settings;
    TaggedSheet sheet = {0};
    bool ok = tag_upload(request, &sheet, problem);
    if (ok && settings->image && settings->format < TAG_FORMAT_EXPORTS)
        warnings_add(sheet.tags.warnings, "image does nothing without an engine's format");
    if (ok && settings->format == TAG_FORMAT_JSON) {
        write_json(request->upload, &sheet, &reply->body);
    } else if (ok && settings->format >= TAG_FORMAT_EXPORTS) {
        ok = write_export(request, &sheet, reply, problem);
    } else if (ok) {
        reply->media_type = MEDIA_PNG;
        reply->warnings = json_incref(sheet.tags.warnings);
        ok = tag_write_picture(&sheet.image, &sheet.tags, request->limits, &reply->body, problem);
    }
    sheet_tags_free(&sheet.tags);
    image_free(&sheet.image);
    names_free(&sheet.files);
    return ok;
}

static bool parse_sheet(const char *text, void *layout, Problem *problem)
{
    return sheet_parse_layout(text, layout, problem);
}

static const char *const format_names[] = {"json", "png", EXPORT_FORMAT_NAMES};

static const Option options[] = {
    {"sheet", OPTION_CUSTOM, offsetof(TagSettings, tag.layout), .parse = parse_sheet,
     .value = "WxH[,SPACING[,MARGIN]]", .help = "the size of a tile; by default, found in the art"},
    {"shape", OPTION_WORD, offsetof(TagSettings, tag.shape), OPTION_WORDS(tag_shape_names),
     .help = "whether tiles are squares or diamonds; by default, found in the art"},
    {"names", OPTION_TEXT, offsetof(TagSettings, tag.names), .value = "A,B,...",
     .help = "the terrains' names, in the order reported or as OLD=NEW; by default, their colours"},
    {"format", OPTION_WORD, offsetof(TagSettings, format), OPTION_WORDS(format_names),
     .help = "the tags (the default), a picture of them over the sheet, or a tileset for Tiled, "
             "Godot 4, Godot 3 or LDtk"},
    {"image", OPTION_TEXT, offsetof(TagSettings, image), .value = "PATH",
     .help = "what that tileset calls the sheet; by default, its name as sent"},
    OPTION_END,
};

const Operation tag_operation = {
    .name = "tag",
    .summary = "Find a terrain sheet's grid, terrains and masks from its pixels.",
    .arguments = "SHEET",
    .options = options,
    .settings_size = sizeof(TagSettings),
    .run = run_tag,
};
