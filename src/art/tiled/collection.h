// A Tiled tileset that is a collection of images, as one sheet.
#ifndef ART_TILED_COLLECTION_H
#define ART_TILED_COLLECTION_H

#include "art/tiled/tiled.h"
#include "art/tiled/wang.h"

// Lays the tiles that are as large as the first tagged one side by side in the sheet, which comes
// with its `tiles`. Those and the wangsets are renumbered by frame. `from` is the tileset's path.
bool collection_lay_out(const Upload *upload, const char *from, Wangs *wangs, const Limits *limits,
                        TiledSheet *sheet, Problem *problem);

// The file of an image that a tileset at `from` names, or NULL with a problem.
const UploadFile *tiled_need_image(const Upload *upload, const char *from, const char *source,
                                   Problem *problem);

#endif
