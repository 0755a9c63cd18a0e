// Names terrains for their folders, where the art was sorted as a pack's is: grass/ and water/.
#include <stdlib.h>

#include "art/tileset/sheet/draft.h"
#include "core/memory.h"

enum { MOST_FOLDERS = 32 };

typedef struct {
    Names names;
    size_t sizes[MOST_FOLDERS]; // in tiles; 0 once it has named a terrain
    size_t *shown;              // by folder, then by terrain: the tiles that show it
} TerrainFolders;

static void count_tile(const SheetDraft *draft, const DraftTile *tile, TerrainFolders *folders)
{
    const SheetSource *source = &draft->sheets->sources[tile->source];
    char *path = source_frame_name(source, tile->tag.frame);
    Place place = place_of(path);
    if (!source->has_own_names && place.name && name_is_familiar(place.name) &&
        folders->names.count < MOST_FOLDERS) {
        size_t folder = (size_t)names_add(&folders->names, place.name);
        size_t *shown = folders->shown + folder * draft->terrain_count;
        folders->sizes[folder]++;
        shown[tile->terrain] += 2;
        if (tile->set != NO_SET && draft->sets[tile->set].on != NO_TERRAIN)
            shown[draft->sets[tile->set].on]++;
    }
    free(place.name);
    free(path);
}

// Only one of several copies of a loose tile is tagged, and it may not be the one in water/.
static void count_copies(const SheetDraft *draft, TerrainFolders *folders)
{
    for (size_t i = 0; i < draft->tile_count; i++) {
        const DraftTile *tile = &draft->tiles[i];
        if (tile->set != NO_SET || (tile > draft->tiles && tile[-1].terrain == tile->terrain))
            continue;
        const SheetSource *source = &draft->sheets->sources[tile->source];
        DraftTile copy = *tile;
        for (copy.tag.frame = 0; copy.tag.frame < source->frame_names.count; copy.tag.frame++)
            if (source_frames_match(source, tile->tag.frame, source, copy.tag.frame))
                count_tile(draft, &copy, folders);
    }
}

// A folder of borders shows two terrains, so the small folders, of plain ground, choose first.
static int smallest_folder(const TerrainFolders *folders)
{
    int smallest = -1;
    for (int i = 0; i < folders->names.count; i++)
        if (folders->sizes[i] && (smallest < 0 || folders->sizes[i] < folders->sizes[smallest]))
            smallest = i;
    return smallest;
}

static void name_one(const SheetDraft *draft, TerrainFolders *folders, size_t folder)
{
    const size_t *shown = folders->shown + folder * draft->terrain_count;
    size_t best = 0;
    for (size_t i = 1; i < draft->terrain_count; i++)
        best = shown[i] > shown[best] ? i : best;
    folders->sizes[folder] = 0;
    if (!shown[best])
        return;
    DraftTerrain *terrain = &draft->terrains[best];
    free(terrain->name);
    terrain->name = xstrdup(folders->names.items[folder]);
    for (size_t i = 0; i < MOST_FOLDERS; i++)
        folders->shown[i * draft->terrain_count + best] = 0;
}

void draft_name_by_folders(const SheetDraft *draft)
{
    if (draft->tile_count == 0 || draft->terrain_count > MOST_FOLDERS)
        return;
    TerrainFolders folders = {.shown =
                                  xcalloc(MOST_FOLDERS * draft->terrain_count, sizeof(size_t))};
    for (size_t i = 0; i < draft->tile_count; i++)
        count_tile(draft, &draft->tiles[i], &folders);
    count_copies(draft, &folders);
    // With more terrains than folders, a folder is a theme, such as desert/, and not a terrain.
    if (folders.names.count > 1 && draft->terrain_count <= (size_t)folders.names.count)
        for (int folder; (folder = smallest_folder(&folders)) >= 0;)
            name_one(draft, &folders, (size_t)folder);
    names_free(&folders.names);
    free(folders.shown);
}
