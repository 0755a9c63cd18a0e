// The tiles in an upload.
#include "art/scan/sources.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/parallel.h"

enum { FILES_A_THREAD = 4 };

// What one file gave: nothing if it is not a PNG.
typedef struct {
    ScanSource *sources;
    size_t count;
} FileTiles;

typedef struct {
    const ScanLoad *load;
    FileTiles *files;
    atomic_size_t frames; // of all the sheets so far
} TileLoading;

// Takes over the image.
static ScanSource source_of(const ScanLoad *load, ScanSource source, Image image)
{
    source.had_magenta = image_clear_magenta(&image);
    source.opacity = image_opacity(&image);
    if (load->keeps_colour)
        source.image = image;
    else
        image_free(&image);
    return source;
}

static bool cut_sheet(TileLoading *loading, const char *path, const Image *image,
                      SheetLayout layout, FileTiles *tiles, Problem *problem)
{
    const ScanLoad *load = loading->load;
    Sheet sheet = sheet_over(image, layout);
    if (!load->guessed && !sheet_measure(image, layout, &sheet, problem))
        return false;
    size_t frames = (size_t)sheet.frames;
    if (atomic_fetch_add(&loading->frames, frames) + frames > load->limits->archive_files)
        return failure(problem, PROBLEM_TOO_LARGE,
                       "sheet=%dx%d makes more tiles than the limit of %zu (--max-files)",
                       sheet.layout.width, sheet.layout.height, load->limits->archive_files);
    *tiles = (FileTiles){xcalloc(frames, sizeof(ScanSource)), frames};
    for (int32_t frame = 0; frame < sheet.frames; frame++) {
        FramePlace place = sheet_frame_place(&sheet, frame);
        ScanSource source = {path, frame, place.x, .y = place.y};
        tiles->sources[frame] = source_of(load, source, sheet_cut_frame(&sheet, frame));
    }
    return true;
}

// Its opacity is a byte a pixel.
static size_t bytes_kept(const ScanLoad *load, const Image *image)
{
    size_t decoded = image_bytes(image);
    return decoded / sizeof(Pixel) + (load->keeps_colour ? decoded : 0);
}

// From the headers alone, since a few bytes of PNG can stand for a great many pixels.
static bool check_room(const ScanLoad *load, Problem *problem)
{
    const Limits *limits = load->limits;
    size_t total = 0;
    for (size_t i = 0; i < load->upload->count; i++) {
        Image size = image_png_size(load->upload->files[i].bytes);
        if (size.width <= limits->image_side && size.height <= limits->image_side)
            total += bytes_kept(load, &size);
    }
    if (!limits_reserve(limits, total, "scanning these images", problem))
        return false;
    limits_release(limits, total);
    return true;
}

static bool load_png(TileLoading *loading, const UploadFile *file, FileTiles *tiles,
                     Problem *problem)
{
    const ScanLoad *load = loading->load;
    Image image;
    if (!upload_read_png(file, load->limits, &image, problem))
        return false;
    SheetLayout layout =
        load->guessed ? load->guessed[file - load->upload->files] : load->options->sheet;
    size_t decoded = image_bytes(&image);
    bool ok =
        limits_reserve(load->limits, bytes_kept(load, &image), "decoding the images", problem);
    if (ok && layout.width == 0) {
        *tiles = (FileTiles){xmalloc(1, sizeof(ScanSource)), 1};
        tiles->sources[0] = source_of(load, (ScanSource){file->path, .frame = -1}, image);
    } else {
        ok = ok && cut_sheet(loading, file->path, &image, layout, tiles, problem);
        image_free(&image);
    }
    limits_release(load->limits, decoded);
    return ok || failure_within(problem, "%s", file->path);
}

// Whatever else lies in a folder or an archive is passed over, but not a file sent by itself.
static bool load_file(void *context, size_t index, int worker, Problem *problem)
{
    (void)worker;
    TileLoading *loading = context;
    const Upload *upload = loading->load->upload;
    const UploadFile *file = &upload->files[index];
    bool is_mistaken = upload->count == 1 && upload_foreign_kind(file->bytes);
    if (upload->has_archive && !is_mistaken && !image_is_png(file->bytes))
        return true;
    return load_png(loading, file, &loading->files[index], problem);
}

bool scan_sources_load(const ScanLoad *load, ScanSource **sources, size_t *count, Problem *problem)
{
    const Upload *upload = load->upload;
    TileLoading loading = {.load = load, .files = xcalloc(upload->count, sizeof(FileTiles))};
    bool ok = check_room(load, problem) &&
              parallel_for(upload->count, FILES_A_THREAD, load_file, &loading, problem);
    *sources = NULL;
    *count = 0;
    for (size_t i = 0; i < upload->count; i++) {
        const FileTiles *tiles = &loading.files[i];
        if (ok && tiles->count == 0)
            warnings_add(load->warnings, "%s: ignored, since it is not a PNG image",
                         upload->files[i].path);
        for (size_t tile = 0; tile < tiles->count; tile++)
            APPEND(*sources, *count, tiles->sources[tile]);
        free(tiles->sources);
    }
    free(loading.files);
    return ok && (*count > 0 || failure(problem, PROBLEM_INVALID, "the upload holds no PNG image"));
}

void scan_sources_free(ScanSource *sources, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        opacity_free(&sources[i].opacity);
        image_free(&sources[i].image);
    }
    free(sources);
}
