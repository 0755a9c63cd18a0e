// Pieces of art as Tiled tilesets. Tiled has one drawing offset to a tileset, so pieces that lie
// differently on their cells go in different ones.
#ifndef ART_EXPORT_PALETTE_H
#define ART_EXPORT_PALETTE_H

#include "art/tileset/scene.h"

// A list in the shape of Tiled's JSON. `gids` gets each piece's global id. Only the sprites' sizes
// and places are read, not their pixels.
json_t *palette_build(const Atlas *atlas, const char *name, const ScenePiece *pieces, size_t count,
                      uint32_t *gids);

// Where the piece's image lies, relative to the map or the tileset. The caller frees it.
char *palette_image_path(const Atlas *atlas, const ScenePiece *piece);

// The size of a cell as Tiled has it.
CellSize palette_cell_size(const Atlas *atlas);

#endif
