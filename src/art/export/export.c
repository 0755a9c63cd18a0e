// The table of exporters, and what they share.
#include "art/export/export.h"

#include <stdlib.h>
#include <string.h>

#include "art/export/writers.h"
#include "core/memory.h"
#include "core/text.h"

// As a JSON tree and as text; an LDtk rule is the largest.
enum { BYTES_PER_TAG = 16384, BYTES_PER_FRAME = 64 };

static const struct {
    const char *extension, *media_type;
    SheetWriter *write;
} exporters[EXPORT_COUNT] = {
    [EXPORT_TSX] = {"tsx", "application/xml", tsx_write},
    [EXPORT_TSJ] = {"tsj", "application/json", tsj_write},
    [EXPORT_GODOT] = {"tres", "text/plain; charset=utf-8", godot4_write},
    [EXPORT_GODOT3] = {"tres", "text/plain; charset=utf-8", godot3_write},
    [EXPORT_LDTK] = {"ldtk", "application/json", ldtk_write},
};

const char *export_media_type(ExportFormat format)
{
    return exporters[format].media_type;
}

bool export_frame_is_blank(const ExportSheet *sheet, int32_t frame)
{
    SheetLayout layout = sheet->tags->layout;
    FramePlace place =
        sheet_frame_place(&(Sheet){.layout = layout, .columns = sheet->tags->columns}, frame);
    for (int32_t y = place.y; y < place.y + layout.height && y < sheet->image->height; y++)
        for (int32_t x = place.x; x < place.x + layout.width && x < sheet->image->width; x++)
            if (image_row(sheet->image, y)[x].a > 0)
                return false;
    return true;
}

static size_t count_later_frames(const TaggedTile *tiles, size_t count)
{
    size_t frames = 0;
    for (size_t i = 0; i < count; i++)
        frames += tiles[i].animation_count;
    return frames;
}

static size_t count_animation_frames(const SheetTags *tags)
{
    size_t frames = 0;
    for (size_t i = 0; i < tags->terrain_count; i++)
        frames += count_later_frames(tags->terrains[i].full, tags->terrains[i].full_count);
    for (size_t i = 0; i < tags->set_count; i++)
        frames += count_later_frames(tags->sets[i].tiles, tags->sets[i].tile_count);
    return frames;
}

bool export_has_animation(const SheetTags *tags)
{
    return count_animation_frames(tags) > 0;
}

json_t *export_colour(Pixel colour)
{
    return json_sprintf("#%02x%02x%02x", colour.r, colour.g, colour.b);
}

void godot_append_string(Buffer *out, const char *text)
{
    char *printable = xstrdup(text);
    text_make_printable(printable);
    buffer_append_text(out, "\"");
    for (const char *at = printable; *at; at++)
        buffer_printf(out, "%s%c", *at == '"' || *at == '\\' ? "\\" : "", *at);
    buffer_append_text(out, "\"");
    free(printable);
}

// A terrain's full tiles are written again with each of its sets.
static size_t count_tags(const SheetTags *tags)
{
    size_t count = count_animation_frames(tags);
    for (size_t i = 0; i < tags->terrain_count; i++)
        count += tags->terrains[i].full_count;
    for (size_t i = 0; i < tags->set_count; i++) {
        const TaggedSet *set = &tags->sets[i];
        count += set->tile_count + tags->terrains[set->terrain].full_count;
        count += set->on == NO_TERRAIN ? 0 : tags->terrains[set->on].full_count;
    }
    return count;
}

void export_warn_of_missing(const SheetTags *tags, json_t *warnings)
{
    size_t incomplete = 0;
    for (size_t i = 0; i < tags->set_count; i++) {
        Mask masks[MASK_COUNT];
        incomplete += tagged_set_missing(&tags->sets[i], masks) > 0;
    }
    if (incomplete > 0)
        warnings_add(
            warnings,
            "%zu of the %zu sets lack tiles, so an editor cannot paint every shape with them; the "
            "same format from `autotiled describe`, or from a stored tileset, adds tiles made from "
            "quarters",
            incomplete, tags->set_count);
}

// The caller frees it.
static char *name_of(const ExportSheet *sheet)
{
    if (sheet->name)
        return xstrdup(sheet->name);
    const char *base = upload_base_name(sheet->image_path), *dot = strrchr(base, '.');
    return xstrndup(base, dot && dot > base ? (size_t)(dot - base) : strlen(base));
}

bool export_reserve(const SheetTags *tags, const Limits *limits, Problem *problem)
{
    size_t frames = (size_t)tags->columns * (size_t)tags->rows;
    if (frames == 0)
        return failure(problem, PROBLEM_INVALID,
                       "no tiles were found to export; sheet=WxH gives their size");
    return limits_reserve(limits, count_tags(tags) * BYTES_PER_TAG + frames * BYTES_PER_FRAME,
                          "the export", problem);
}

bool export_tags(ExportFormat format, const ExportSheet *sheet, const Limits *limits, Buffer *out,
                 json_t *warnings, Problem *problem)
{
    if (!export_reserve(sheet->tags, limits, problem))
        return false;
    char *name = name_of(sheet);
    ExportSheet named = *sheet;
    named.name = name;
    bool ok = exporters[format].write(&named, out, warnings, problem);
    free(name);
    if (sheet->tags->clear_colour.a && format != EXPORT_TSX && format != EXPORT_TSJ)
        warnings_add(warnings, "only Tiled can take a colour for transparent; the same format from "
                               "`autotiled describe` has a sheet with it cleared");
    return ok;
}

bool export_add_image(const char *path, const Image *image, Bytes png, const Limits *limits,
                      Upload *files, Problem *problem)
{
    if (!limits_reserve(limits, png.size ? 2 * png.size : image_bytes(image), "the export",
                        problem))
        return false;
    Buffer made = {0};
    if (png.size == 0)
        image_write_png(image, &made);
    upload_put(files, path, png.size ? png : buffer_bytes(&made));
    buffer_free(&made);
    return true;
}

bool export_add_files(ExportFormat format, const ExportSheet *sheet, Bytes png,
                      const Limits *limits, Upload *files, json_t *warnings, Problem *problem)
{
    Buffer text = {0};
    bool ok = export_tags(format, sheet, limits, &text, warnings, problem);
    if (ok) {
        char *name = name_of(sheet), *path = xasprintf("%s.%s", name, exporters[format].extension);
        upload_put(files, path, buffer_bytes(&text));
        free(path);
        free(name);
    }
    buffer_free(&text);
    return ok && export_add_image(sheet->image_path, sheet->image, png, limits, files, problem);
}
