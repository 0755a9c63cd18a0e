// Where the images of one upload are in the next: by their bytes, or else by their paths.
#ifndef ART_TILESET_PACK_MOVES_H
#define ART_TILESET_PACK_MOVES_H

#include "art/upload/upload.h"

typedef struct {
    json_t *old_paths, *new_paths; // each path, and each folded end of one, to the path
    json_t *moved;                 // old path to new path
    json_t *earlier;               // a name from still older uploads to its old path; borrowed
    json_t *folders;               // the folded name of a folder that has gone, to its new name
} Moves;

Moves moves_find(const Upload *before, const Upload *after, json_t *earlier);
void moves_free(Moves *moves);

// Which upload a name is more likely to have been written for.
typedef enum { WRITTEN_BEFORE, WRITTEN_AFTER } Written;

// The new full name of the tile that `name` means, or a copy of it if there is none.
char *moves_tile_name(const Moves *moves, const char *name, Written written);

// The new name of a terrain's or a path's folder, or NULL unless it has been renamed.
const char *moves_folder_name(const Moves *moves, const char *name);

#endif
