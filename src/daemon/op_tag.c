// POST /v1/tag and `autotiled tag`: a terrain sheet in; its tags out, as JSON or as a picture.
#include <stdlib.h>

#include "art/tag/tag.h"
#include "core/json.h"
#include "core/memory.h"
#include "daemon/operation.h"

typedef enum { TAG_FORMAT_JSON, TAG_FORMAT_PNG, TAG_FORMAT_COUNT } TagFormat;

typedef struct {
    TagOptions tag;
    TagFormat format;
} TagSettings;

typedef struct {
    const char *name;
    Image image;
    SheetTags tags;
} TaggedSheet;

static bool read_image(const UploadFile *file, const Limits *limits, Image *image, Problem *problem)
{
    return image_read_png(file->bytes, limits, image, problem) ||
           failure_within(problem, "%s", file->path);
}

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
        ok = read_image(&upload->files[i], request->limits, &tiles[count++], problem);
    }
    ok = ok && tag_tiles(tiles, count, &settings->tag, request->limits, &sheet->image, &sheet->tags,
                         problem);
    for (size_t i = 0; i < count; i++)
        image_free(&tiles[i]);
    free(tiles);
    return ok;
}

static bool tag_upload(const Request *request, TaggedSheet *sheet, Problem *problem)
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
    return read_image(file, request->limits, &sheet->image, problem) &&
           tag_sheet(&sheet->image, &settings->tag, request->limits, &sheet->tags, problem);
}

// Loose tiles are named in the order of their frames.
static void write_json(const Upload *upload, const TaggedSheet *sheet, Buffer *out)
{
    json_t *json = sheet_tags_to_json(&sheet->tags);
    if (!sheet->name) {
        json_t *files = json_array();
        for (size_t i = 0; i < upload->count; i++)
            if (image_is_png(upload->files[i].bytes))
                json_array_append_new(files, json_text(upload->files[i].path));
        json_object_set_new(json_object_get(json, "sheet"), "files", files);
    }
    json_append(out, json);
    buffer_append_text(out, "\n");
    json_decref(json);
}

static bool run_tag(const Request *request, Reply *reply, Problem *problem)
{
    const TagSettings *settings = request->settings;
    TaggedSheet sheet = {0};
    bool ok = tag_upload(request, &sheet, problem);
    if (ok && settings->format == TAG_FORMAT_JSON) {
        write_json(request->upload, &sheet, &reply->body);
    } else if (ok) {
        reply->media_type = MEDIA_PNG;
        reply->warnings = json_incref(sheet.tags.warnings);
        ok = tag_write_picture(&sheet.image, &sheet.tags, request->limits, &reply->body, problem);
    }
    sheet_tags_free(&sheet.tags);
    image_free(&sheet.image);
    return ok;
}

static bool parse_sheet(const char *text, void *layout, Problem *problem)
{
    return sheet_parse_layout(text, layout, problem);
}

static const char *const format_names[TAG_FORMAT_COUNT] = {"json", "png"};

static const Option options[] = {
    {"sheet", OPTION_CUSTOM, offsetof(TagSettings, tag.layout), .parse = parse_sheet,
     .value = "WxH[,SPACING[,MARGIN]]", .help = "the size of a tile; by default, found in the art"},
    {"shape", OPTION_WORD, offsetof(TagSettings, tag.shape), OPTION_WORDS(tag_shape_names),
     .help = "whether tiles are squares or diamonds; by default, found in the art"},
    {"names", OPTION_TEXT, offsetof(TagSettings, tag.names), .value = "A,B,...",
     .help = "the terrains' names, in the order reported; by default, their colours"},
    {"format", OPTION_WORD, offsetof(TagSettings, format), OPTION_WORDS(format_names),
     .help = "the tags (the default), or a picture of them over the sheet"},
    OPTION_END,
};

const Operation tag_operation = {
    .name = "tag",
    .summary = "Find a terrain sheet's grid, terrains and masks, from its pixels alone.",
    .arguments = "SHEET",
    .options = options,
    .settings_size = sizeof(TagSettings),
    .run = run_tag,
};
