// Pieces of art as Tiled tilesets. Tiled has one drawing offset to a tileset, so pieces that lie
// differently on their cells go in different ones.
#ifndef ART_EXPORT_PALETTE_H
#define ART_EXPORT_PALETTE_H

#include "art/export/packing.h"
#include "art/tileset/scene.h"

enum { PALETTE_PIECE_BYTES = 4096 }; // as a JSON tree and as text

// A list in the shape of Tiled's JSON. `gids` gets each piece's global id. Only the sprites' sizes
// and places are read, not their pixels.
json_t *palette_build(const Atlas *atlas, CellSize cell, const char *name, const ScenePiece *pieces,
                      size_t count, uint32_t *gids);

// An ExportSheet's notes on the packed tiles that `tags` has room for: on all, or with `pieces`
// only on those. NULL with a problem.
json_t *palette_notes(const Packing *packing, const SheetTags *tags, const ScenePiece *pieces,
                      size_t count, const Limits *limits, Problem *problem);

// Where the piece's image lies, relative to the map or the tileset. The caller frees it.
char *palette_image_path(const Atlas *atlas, const ScenePiece *piece);

// The size of a cell as Tiled has it.
CellSize palette_cell_size(CellSize cell);

#endif
