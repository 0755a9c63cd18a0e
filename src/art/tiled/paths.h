// The paths by which one Tiled file names another.
#ifndef ART_TILED_PATHS_H
#define ART_TILED_PATHS_H

#include "art/upload/upload.h"

// The path of what the file at `from` calls `source`, with '/' between folders and no "." or
// needless "..". The caller frees it.
char *tiled_sibling_path(const char *from, const char *source);

// The path without its first folder, or NULL if it has none.
const char *tiled_shorter_path(const char *path);

// The file that `from` calls `source`: where it says, or else the one whose path ends most like
// that in any letter case, since `curl -F` drops folders and projects move. NULL if there is none,
// or no single best one.
const UploadFile *tiled_find_sibling(const Upload *upload, const char *from, const char *source);

#endif
