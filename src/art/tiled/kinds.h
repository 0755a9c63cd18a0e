// Tells maps and Tiled's tilesets from other files, by their content.
#ifndef ART_TILED_KINDS_H
#define ART_TILED_KINDS_H

#include "art/upload/upload.h"

typedef enum { FILE_OTHER, FILE_MAP_DOCUMENT, FILE_TILED_MAP, FILE_TILED_TILESET } FileKind;

FileKind tiled_file_kind(const UploadFile *file);

#endif
