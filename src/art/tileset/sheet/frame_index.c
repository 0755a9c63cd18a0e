// Finds the draft's tiles of one frame without a look at the others.
#include <stdio.h>
#include <stdlib.h>

#include "art/tileset/sheet/draft.h"
#include "core/memory.h"

static FrameTiles *entry_for(FrameIndex *index, int source, int32_t frame)
{
    char key[32];
    snprintf(key, sizeof key, "%d %d", source, frame);
    int32_t count = index->keys.count, number = names_add(&index->keys, key);
    if (number == count)
        APPEND(index->frames, count, (FrameTiles){0});
    return &index->frames[number];
}

FrameTiles draft_tiles_of_frame(SheetDraft *draft, int source, int32_t frame)
{
    FrameIndex *index = &draft->by_frame;
    for (; index->tile_count < draft->tile_count; index->tile_count++) {
        const DraftTile *tile = &draft->tiles[index->tile_count];
        FrameTiles *entry = entry_for(index, tile->source, tile->tag.frame);
        APPEND(entry->numbers, entry->count, index->tile_count);
    }
    return *entry_for(index, source, frame);
}

void frame_index_free(FrameIndex *index)
{
    for (int32_t i = 0; i < index->keys.count; i++)
        free(index->frames[i].numbers);
    free(index->frames);
    names_free(&index->keys);
}
