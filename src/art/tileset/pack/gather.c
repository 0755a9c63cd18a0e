// Picks a pack's tiles out of its files, and decodes them.
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "art/tileset/pack/folders.h"
#include "core/memory.h"
#include "core/parallel.h"
#include "core/text.h"

enum { IMAGES_PER_THREAD = 4, OTHER_FILES_NAMED = 10 };

// A tile's name is also in the tables of names, and in an entry of the atlas or the ignored.
enum { COPIES_OF_A_NAME = 4, ENTRY_BYTES = 768 };

typedef struct {
    Pack *pack;
    CandidateImage *items;
    size_t count;
    Names tile_names;
    bool has_magenta;
} CandidateImages;

// By path, so that the order in an archive changes nothing.
static int compare_candidates(const void *a, const void *b)
{
    const UploadFile *first = ((const CandidateImage *)a)->file,
                     *second = ((const CandidateImage *)b)->file;
    int order = strcmp(first->path, second->path);
    return order ? order : (first > second) - (first < second);
}

// The plainest reason that an upload has no tiles.
static bool refuse_for_no_tiles(const Pack *pack)
{
    const Upload *files = &pack->tileset->files;
    size_t others = 0;
    for (size_t i = 0; i < files->count; i++) {
        const UploadFile *file = &files->files[i];
        const char *name = upload_base_name(file->path), *kind = upload_foreign_kind(file->bytes);
        if (kind && (text_ends_with(name, ".png") || json_array_size(pack->tileset->ignored) == 0))
            return failure(pack->problem, PROBLEM_INVALID, "the upload has no tiles: %s is %s",
                           file->path, kind);
        others += name[0] != '.' && strcasecmp(name, "pack.json") != 0;
    }
    if (others == 0 && pack->has_own_settings)
        return failure(pack->problem, PROBLEM_INVALID,
                       "the upload has no tiles: it is " LONE_PACK_JSON);
    const char *first = json_string_value(json_array_get(pack->tileset->warnings, 0));
    return failure(pack->problem, PROBLEM_INVALID,
                   "the upload has no tiles: a sheet is a PNG, a pack is folders of PNGs, such as "
                   "grass/1.png, "
                   "and a Selene bundle has common/data/NAMESPACE/transitions.json%s%s",
                   first ? "; " : "", first ? first : "");
}

static void list_images(CandidateImages *candidates)
{
    Tileset *tileset = candidates->pack->tileset;
    size_t others = 0;
    for (size_t i = 0; i < tileset->files.count; i++) {
        const UploadFile *file = &tileset->files.files[i];
        const char *name = upload_base_name(file->path);
        if (image_is_png(file->bytes) || text_ends_with(name, ".png"))
            APPEND(candidates->items, candidates->count,
                   (CandidateImage){.file = file, .place = place_of(file->path)});
        else if (name[0] != '.' && strcasecmp(name, "pack.json") != 0 &&
                 others++ < OTHER_FILES_NAMED)
            upload_warn_of_other_file(file, tileset->warnings);
    }
    if (others > OTHER_FILES_NAMED)
        warnings_add(tileset->warnings, "ignored %zu more files that are not PNGs",
                     others - OTHER_FILES_NAMED);
    if (candidates->count)
        qsort(candidates->items, candidates->count, sizeof(CandidateImage), compare_candidates);
}

static bool decode(void *context, size_t index, __attribute__((unused)) int worker,
                   Problem *problem)
{
    const CandidateImages *candidates = context;
    CandidateImage *candidate = &candidates->items[index];
    return upload_read_png(candidate->file, candidates->pack->limits, &candidate->image, problem);
}

// Takes over `name` and `image`.
static bool add_image(CandidateImages *candidates, const Place *place, char *name, Image image)
{
    Pack *pack = candidates->pack;
    Tileset *tileset = pack->tileset;
    while (names_find(&candidates->tile_names, name) >= 0) {
        char *unique = xasprintf("%s~%zu", name, tileset->image_count);
        warnings_add(tileset->warnings, "%s was sent twice, so one is named %s", name, unique);
        free(name);
        name = unique;
    }
    names_add(&candidates->tile_names, name);
    if (pack->guesses > GUESSES_FIRST && image_clear_magenta(&image) && !candidates->has_magenta) {
        warnings_add(tileset->warnings, "guessed that magenta is transparent, as in %s", name);
        candidates->has_magenta = true;
    }
    APPEND(tileset->images, tileset->image_count,
           (PackImage){.name = name,
                       .folder = pack_add_folder(pack, place),
                       .in_overlay_folder = place->holds_overlays,
                       .image = image,
                       .weight = 1});
    if (tileset->image_count > RULES_MAX_TILES)
        return failure(pack->problem, PROBLEM_TOO_LARGE,
                       "%s: the pack has more than the limit of %d tiles", name, RULES_MAX_TILES);
    size_t size = 2 * sizeof(PackImage) + COPIES_OF_A_NAME * strlen(name) + ENTRY_BYTES;
    return limits_reserve(pack->limits, size, "the pack's tiles", pack->problem);
}

static bool is_blank(const Image *image)
{
    for (size_t i = 0; i < image_bytes(image) / sizeof(Pixel); i++)
        if (image->pixels[i].a)
            return false;
    return true;
}

static bool cut_sheet(CandidateImages *candidates, const CandidateImage *whole)
{
    const Pack *pack = candidates->pack;
    Sheet sheet;
    Problem misfit;
    if (!sheet_measure(&whole->image, pack->scan.sheet, &sheet, &misfit)) {
        pack_ignore(pack, whole->file->path, "%s", misfit.detail);
        return true;
    }
    if (!limits_reserve(pack->limits, image_bytes(&whole->image), "a sheet", pack->problem))
        return false;
    for (int32_t i = 0; i < sheet.frames; i++) {
        Image frame = sheet_cut_frame(&sheet, i);
        if (is_blank(&frame))
            image_free(&frame);
        else if (!add_image(candidates, &whole->place, xasprintf("%s#%d", whole->file->path, i),
                            frame))
            return false;
        if (!limits_check(pack->limits, pack->problem))
            return false;
    }
    return true;
}

static bool add_candidate(CandidateImages *candidates, CandidateImage *candidate)
{
    SheetLayout layout = candidates->pack->scan.sheet;
    Image image = candidate->image;
    if (layout.width && (image.width != layout.width || image.height != layout.height))
        return cut_sheet(candidates, candidate);
    candidate->image = (Image){0};
    return add_image(candidates, &candidate->place, xstrdup(candidate->file->path), image);
}

bool pack_gather_images(Pack *pack)
{
    CandidateImages candidates = {.pack = pack};
    list_images(&candidates);
    if (candidates.count == 0)
        return refuse_for_no_tiles(pack);
    candidates.count = pack_place_candidates(pack, candidates.items, candidates.count);
    pack_keep_folders_apart(pack, candidates.items, candidates.count);
    bool ok = parallel_for(candidates.count, IMAGES_PER_THREAD, decode, &candidates, pack->problem);
    for (size_t i = 0; i < candidates.count; i++) {
        ok = ok && add_candidate(&candidates, &candidates.items[i]);
        free(candidates.items[i].place.name);
        image_free(&candidates.items[i].image);
    }
    free(candidates.items);
    names_free(&candidates.tile_names);
    return ok && (pack->tileset->image_count > 0 || refuse_for_no_tiles(pack));
}
