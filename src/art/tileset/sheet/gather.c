// Picks the sheets and loose tiles out of an upload, and has each tagged.
#include <stdlib.h>
#include <string.h>

#include "art/tiled/kinds.h"
#include "art/tiled/tiled.h"
#include "art/tileset/sheet/finding.h"
#include "core/memory.h"
#include "core/text.h"

enum { LEAST_LOOSE_TILES = 9, LOOSE_TILES_TRIED = 3, OTHER_FILES_NAMED = 10 };

typedef struct {
    const UploadFile *file;
    Image image; // empty once it is taken
} UploadedImage;

typedef struct {
    TagFinding *finding;
    Pack *pack;
    Sheets *sheets;
    UploadedImage *pictures;
    size_t count;
    Names taken; // the images that Tiled's files refer to
    Names keyed; // those in which magenta stood for transparency
} Gathering;

static SheetSource *add_source(const Gathering *gathering, const UploadFile *file, Image *image)
{
    Sheets *sheets = gathering->sheets;
    APPEND(sheets->sources, sheets->source_count,
           (SheetSource){.sheet = {xstrdup(file->path), file->bytes, .image = *image}});
    *image = (Image){0};
    return &sheets->sources[sheets->source_count - 1];
}

// With no terrains of its own it is tagged, and failing that its tiles' classes are terrains.
static bool tag_tiled(const Gathering *gathering, const TiledSheet *tiled, SheetSource *source)
{
    TagOptions options = {tiled->tags.layout,
                          .shape = tiled->tags.is_isometric ? TAG_SHAPE_ISOMETRIC : TAG_SHAPE_AUTO};
    if (!finding_tag_sheet(gathering->finding, &source->sheet, options, &source->found))
        return false;
    if (source->found.terrain_count == 0) {
        json_array_clear(source->found.warnings);
        tiled_sheet_tag_classes(tiled, &source->found);
        source->has_own_names = source->found.terrain_count > 0;
    }
    return true;
}

static bool add_tiled(Gathering *gathering, const UploadFile *file)
{
    const Pack *pack = gathering->pack;
    TiledSheet tiled;
    bool ok = tiled_read_sheet(&pack->tileset->files, file, pack->limits, &tiled, pack->problem);
    int32_t taken = gathering->taken.count;
    for (int32_t i = 0; ok && i < tiled.files.count; i++)
        names_add(&gathering->taken, tiled.files.items[i]);
    if (ok && gathering->taken.count > taken) {
        SheetSource *source =
            add_source(gathering, tiled.file ?: &(UploadFile){.path = file->path}, &tiled.image);
        source->frame_names = tiled.frame_names;
        tiled.frame_names = (Names){0};
        source->has_own_names = tiled.tags.terrain_count > 0;
        if (source->has_own_names) {
            source->found = tiled.tags;
            tiled.tags = (SheetTags){0};
        } else {
            ok = tag_tiled(gathering, &tiled, source);
        }
    }
    tiled_sheet_free(&tiled);
    return ok;
}

static bool read_files(Gathering *gathering)
{
    const Pack *pack = gathering->pack;
    const Upload *files = &pack->tileset->files;
    for (size_t i = 0; i < files->count; i++)
        if (tiled_holds_tileset(&files->files[i]) && !add_tiled(gathering, &files->files[i]))
            return false;
    size_t others = 0;
    for (size_t i = 0; i < files->count; i++) {
        const UploadFile *file = &files->files[i];
        const char *name = upload_base_name(file->path);
        if (names_find(&gathering->taken, file->path) >= 0 ||
            upload_find(files, file->path) != file)
            continue;
        if (image_is_png(file->bytes) || text_ends_with(name, ".png")) {
            APPEND(gathering->pictures, gathering->count, (UploadedImage){.file = file});
            Image *image = &gathering->pictures[gathering->count - 1].image;
            if (!upload_read_png(file, pack->limits, image, pack->problem))
                return false;
            if (image_clear_magenta(image))
                names_add(&gathering->keyed, file->path);
        } else if (name[0] != '.' && !text_same_name(name, "pack.json") &&
                   tiled_file_kind(file) != FILE_TILED_MAP && !tiled_holds_tileset(file) &&
                   others++ < OTHER_FILES_NAMED) {
            upload_warn_of_other_file(file, pack->tileset->warnings);
        }
    }
    return true;
}

static bool has_size(const Image *image, int32_t width, int32_t height)
{
    return image->pixels && image->width == width && image->height == height;
}

// The size that most of the pictures have, if most have one.
static Image usual_size(const Gathering *gathering)
{
    Image usual = {0};
    size_t lead = 0;
    for (size_t i = 0; i < gathering->count; i++) {
        const Image *image = &gathering->pictures[i].image;
        usual = lead ? usual : *image;
        lead = has_size(image, usual.width, usual.height) ? lead + 1 : lead - 1;
    }
    return usual;
}

// Many pictures of one size may be sheets too, which the first few tell.
static bool are_sheets(const Gathering *gathering, UploadedImage *const *pictures, bool *answer)
{
    int votes = 0;
    for (int i = 0; i < LOOSE_TILES_TRIED; i++) {
        TilesetSheet sheet = {(char *)pictures[i]->file->path, pictures[i]->file->bytes,
                              .image = pictures[i]->image};
        TagOptions options;
        SheetTags tags = {0};
        bool ok = finding_options(gathering->finding, sheet.name, &options) &&
                  finding_tag_sheet(gathering->finding, &sheet, options, &tags);
        votes += tags.set_count > 0;
        sheet_tags_free(&tags);
        if (!ok)
            return false;
    }
    *answer = 2 * votes > LOOSE_TILES_TRIED;
    return true;
}

static int compare_pictures(const void *a, const void *b)
{
    return strcmp((*(UploadedImage *const *)a)->file->path,
                  (*(UploadedImage *const *)b)->file->path);
}

// The folder of a terrain's first tile, for the caller to free; or NULL.
static char *folder_of_terrain(const SheetSource *source, size_t terrain)
{
    const SheetTags *tags = &source->found;
    const TaggedTile *tile = tags->terrains[terrain].full;
    for (size_t i = 0; !tile && i < tags->set_count; i++)
        tile = (size_t)tags->sets[i].terrain == terrain ? tags->sets[i].tiles : NULL;
    if (!tile || tile->frame >= source->frame_names.count)
        return NULL;
    return place_of(source->frame_names.items[tile->frame]).name;
}

// Where each terrain has a folder to itself, that is its name, as in a pack.
static void name_by_folders(SheetSource *source)
{
    SheetTags *tags = &source->found;
    Names folders = {0};
    for (size_t i = 0; i < tags->terrain_count; i++) {
        char *folder = folder_of_terrain(source, i);
        if (folder)
            names_add(&folders, folder);
        free(folder);
    }
    bool is_one_each = folders.count > 1 && (size_t)folders.count == tags->terrain_count;
    for (int32_t i = 0; is_one_each && i < folders.count; i++) {
        free(tags->terrains[i].name);
        tags->terrains[i].name = xstrdup(folders.items[i]);
    }
    names_free(&folders);
}

static bool add_loose_group(const Gathering *gathering, UploadedImage *const *pictures,
                            size_t count)
{
    Image *tiles = xcalloc(count, sizeof *tiles);
    const UploadFile **files = xcalloc(count, sizeof *files);
    for (size_t i = 0; i < count; i++) {
        tiles[i] = pictures[i]->image;
        files[i] = pictures[i]->file;
    }
    SheetSource *source = add_source(gathering, &(UploadFile){.path = "loose tiles"}, &(Image){0});
    bool ok = finding_tag_tiles(gathering->finding, tiles, files, count, source);
    for (size_t i = 0; i < count; i++) {
        names_add(&source->frame_names, files[i]->path);
        image_free(&pictures[i]->image);
    }
    if (ok)
        name_by_folders(source);
    free(files);
    free(tiles);
    return ok;
}

static bool add_loose_tiles(const Gathering *gathering)
{
    Image usual = usual_size(gathering);
    UploadedImage **pictures = xcalloc(gathering->count + 1, sizeof *pictures);
    size_t count = 0;
    for (size_t i = 0; i < gathering->count; i++)
        if (has_size(&gathering->pictures[i].image, usual.width, usual.height))
            pictures[count++] = &gathering->pictures[i];
    qsort(pictures, count, sizeof *pictures, compare_pictures);
    bool leave = count < LEAST_LOOSE_TILES;
    bool ok = leave || (are_sheets(gathering, pictures, &leave) &&
                        (leave || add_loose_group(gathering, pictures, count)));
    free(pictures);
    return ok;
}

static bool add_sheets(const Gathering *gathering)
{
    for (size_t i = 0; i < gathering->count; i++) {
        UploadedImage *picture = &gathering->pictures[i];
        if (!picture->image.pixels)
            continue;
        SheetSource *source = add_source(gathering, picture->file, &picture->image);
        TagOptions options;
        if (!finding_options(gathering->finding, source->sheet.name, &options) ||
            !finding_tag_sheet(gathering->finding, &source->sheet, options, &source->found))
            return false;
    }
    return true;
}

static void note_magenta(const Gathering *gathering)
{
    const Sheets *sheets = gathering->sheets;
    for (size_t i = 0; i < sheets->source_count; i++) {
        SheetSource *at = &sheets->sources[i];
        if (names_find(&gathering->keyed, at->sheet.name) >= 0)
            at->found.clear_colour = MAGENTA;
    }
    if (gathering->keyed.count > 0)
        warnings_add(gathering->pack->tileset->warnings,
                     "guessed that magenta is transparent, as in %s", gathering->keyed.items[0]);
}

bool draft_gather(SheetDraft *draft, const Tileset *previous)
{
    TagFinding finding;
    Gathering gathering = {&finding, draft->pack, .sheets = draft->sheets};
    bool ok = finding_begin(&finding, draft->pack, previous) && read_files(&gathering) &&
              add_loose_tiles(&gathering) && add_sheets(&gathering) &&
              finding_agree(&finding, draft->sheets);
    finding_end(&finding);
    if (ok)
        note_magenta(&gathering);
    for (size_t i = 0; i < gathering.count; i++)
        image_free(&gathering.pictures[i].image);
    free(gathering.pictures);
    names_free(&gathering.taken);
    names_free(&gathering.keyed);
    return ok;
}
