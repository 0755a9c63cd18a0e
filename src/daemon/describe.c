// A tileset described or exported.
#include "daemon/describe.h"

#include "core/json.h"
#include "daemon/placing.h"

static const char *const format_names[] = {"json", "selene", "tiled", "tar", EXPORT_FORMAT_NAMES};
static const char *const texture_names[TEXTURES_COUNT] = {"square", "diamond"};

const Option describe_options[] = {
    {"format", OPTION_WORD, offsetof(DescribeSettings, format), OPTION_WORDS(format_names),
     .help = "the description (default), the files as stored, or a zip of a Selene bundle or of an "
             "engine's tileset; tiled is tsx"},
    {"images", OPTION_WORD, offsetof(DescribeSettings, images), OPTION_WORDS(tile_images_names),
     .help = "of a Tiled tileset: one sheet (default), or a file for each tile"},
    {"shape", OPTION_TEXT, offsetof(DescribeSettings, shape), .value = "hex-flat|hex-pointy|square",
     .help = "which shape, where a tileset covers several"},
    {"textures", OPTION_WORD, offsetof(DescribeSettings, textures), OPTION_WORDS(texture_names),
     .help = "of a Selene bundle: as drawn (default), or sheared onto its client's diamonds"},
    OPTION_END,
};

static bool write_description(const Tileset *tileset, const Atlas *atlas, const char *name,
                              const Limits *limits, Buffer *out, Problem *problem)
{
    if (!limits_reserve(limits, tileset_description_size(tileset, atlas), "the description",
                        problem))
        return false;
    json_t *description = json_pack("{so}", "name", json_text(name));
    json_object_update_new(description, tileset_describe(tileset, atlas));
    json_object_set_new(description, "grids", placing_describe(atlas));
    json_append(out, description);
    buffer_append_text(out, "\n");
    json_decref(description);
    return true;
}

static ExportFormat export_format_of(DescribeFormat format)
{
    return format == DESCRIBE_TILED ? EXPORT_TSX : (ExportFormat)(format - DESCRIBE_EXPORTS);
}

bool describe_tileset(const Tileset *tileset, const char *name, const DescribeSettings *settings,
                      const Limits *limits, Reply *reply, Problem *problem)
{
    const Atlas *atlas = tileset_atlas_named(tileset, settings->shape, problem);
    if (!atlas)
        return false;
    reply->warnings = json_array();
    if (settings->textures && settings->format != DESCRIBE_SELENE)
        warnings_add(reply->warnings, "textures does nothing without format=selene");
    if (settings->images && settings->format != DESCRIBE_TILED &&
        settings->format < DESCRIBE_EXPORTS)
        warnings_add(reply->warnings, "images does nothing without format=tiled");
    switch (settings->format) {
    case DESCRIBE_SELENE:
        reply->media_type = MEDIA_ZIP;
        return export_selene(tileset, name, settings->textures, limits, &reply->body, problem);
    case DESCRIBE_TAR:
        reply->media_type = "application/x-tar";
        return limits_reserve(limits, tileset_size(tileset), "the tileset's archive", problem) &&
               tileset_write_archive(tileset, limits, &reply->body, problem);
    case DESCRIBE_JSON:
        return write_description(tileset, atlas, name, limits, &reply->body, problem);
    default:
        reply->media_type = MEDIA_ZIP;
        return bundle_write(
            export_format_of(settings->format),
            &(ExportSource){tileset, atlas, settings->images, limits, reply->warnings}, name,
            &reply->body, problem);
    }
}
