// A tileset's sheets and their frames.
#include "art/tileset/sheet/sheets.h"

#include <stdlib.h>
#include <string.h>

#include "art/tag/tag.h"
#include "core/memory.h"
#include "core/text.h"

// What a tile takes in the tags, found and corrected, in its names and in its recipe.
enum { TAGGED_TILE_BYTES = 512 };

void source_free(SheetSource *source)
{
    free(source->sheet.name);
    image_free(&source->sheet.image);
    sheet_tags_free(&source->sheet.tags);
    sheet_tags_free(&source->found);
    names_free(&source->frame_names);
}

void sheets_free(Sheets *sheets)
{
    if (!sheets)
        return;
    for (size_t i = 0; i < sheets->source_count; i++)
        source_free(&sheets->sources[i]);
    for (size_t i = 0; i < sheets->tags.terrain_count; i++)
        json_decref(sheets->terrains[i].ids);
    for (size_t i = 0; i < sheets->tile_count; i++)
        free(sheets->tiles[i].animation);
    sheet_tags_free(&sheets->tags);
    json_decref(sheets->set_ids);
    free(sheets->sources);
    free(sheets->terrains);
    free(sheets->tiles);
    free(sheets);
}

size_t sheets_size(const Sheets *sheets)
{
    size_t size = sheets->tile_count * TAGGED_TILE_BYTES;
    for (size_t i = 0; i < sheets->source_count; i++)
        size += sizeof(SheetSource) + image_bytes(&sheets->sources[i].sheet.image) +
                (size_t)sheets->sources[i].frame_names.count * TAGGED_TILE_BYTES;
    return size;
}

bool sheet_tile_is_doubtful(const SheetTile *tile)
{
    return tile->recipe.kind == RECIPE_FRAME && !tile->is_corrected &&
           tile->confidence < TAG_DOUBTFUL;
}

int32_t source_frame_count(const SheetSource *source)
{
    if (source->frame_names.count)
        return source->frame_names.count;
    return source->found.columns * source->found.rows;
}

Image source_cut_frame(const SheetSource *source, int32_t frame)
{
    Sheet sheet = {&source->sheet.image, source->found.layout, source->found.columns,
                   source->found.columns * source->found.rows};
    return sheet_cut_frame(&sheet, frame);
}

char *source_frame_name(const SheetSource *source, int32_t frame)
{
    if (frame < source->frame_names.count)
        return xstrdup(source->frame_names.items[frame]);
    return xasprintf("%s#%d", source->sheet.name, frame);
}

// Whether one path is the other, or the other in some folder.
static bool is_same_file(const char *a, const char *b)
{
    if (strlen(a) < strlen(b))
        return is_same_file(b, a);
    size_t start = strlen(a) - strlen(b);
    return text_ends_with(a, b) && (start == 0 || a[start - 1] == '/');
}

static int32_t find_in_source(const SheetSource *source, const char *name, bool is_exact)
{
    if (source->frame_names.count && is_exact)
        return names_find(&source->frame_names, name);
    for (int32_t i = 0; i < source->frame_names.count; i++)
        if (is_same_file(source->frame_names.items[i], name))
            return i;
    const char *mark = strrchr(name, '#');
    int64_t frame;
    if (source->frame_names.count || !mark ||
        !text_to_integer(mark + 1, 0, source_frame_count(source) - 1, &frame))
        return -1;
    char *file = xstrndup(name, (size_t)(mark - name));
    bool matches =
        is_exact ? strcmp(file, source->sheet.name) == 0 : is_same_file(file, source->sheet.name);
    free(file);
    return matches ? (int32_t)frame : -1;
}

bool sheets_find_frame(const Sheets *sheets, const char *name, int *source, int32_t *frame)
{
    for (int is_exact = 1; is_exact >= 0; is_exact--)
        for (*source = 0; (size_t)*source < sheets->source_count; ++*source) {
            *frame = find_in_source(&sheets->sources[*source], name, is_exact);
            if (*frame >= 0)
                return true;
        }
    return false;
}
