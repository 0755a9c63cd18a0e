// Finds which file of an upload is the map.
#include <string.h>

#include "art/tiled/kinds.h"
#include "art/tiled/read.h"
#include "art/tiled/tiled.h"
#include "art/tiled/tree.h"

bool map_from_upload(const Upload *upload, const KnownTerrains *known, const Limits *limits,
                     Map *map, json_t *warnings, Problem *problem)
{
    const UploadFile *found = NULL;
    FileKind found_kind = FILE_OTHER;
    *map = (Map){0};
    for (size_t i = 0; i < upload->count; i++) {
        const UploadFile *file = &upload->files[i];
        FileKind kind = tiled_file_kind(file);
        bool is_map = kind == FILE_MAP_DOCUMENT || kind == FILE_TILED_MAP;
        if (is_map && found)
            return failure(problem, PROBLEM_INVALID,
                           "the upload holds more than one map (%.200s and %.200s); send one",
                           found->path, file->path);
        // A lone file that may be a broken document is read, so that the error has a place.
        if (is_map || (upload->count == 1 && syntax_of(file->bytes) != SYNTAX_XML)) {
            found = file;
            found_kind = kind;
        }
    }
    if (!found)
        return failure(problem, PROBLEM_INVALID,
                       "the upload holds no map document and no Tiled map");
    const char *other = image_is_png(found->bytes) ? "a PNG image, which belongs in the tileset"
                                                   : upload_foreign_kind(found->bytes);
    bool is_ldtk = other && strstr(other, "LDtk");
    if (other && (found_kind == FILE_OTHER || (found_kind == FILE_TILED_MAP && is_ldtk)))
        return failure(problem, PROBLEM_MALFORMED,
                       "%.200s is not a map document or a Tiled map, but %.*s", found->path,
                       (int)strcspn(other, ";"), other);
    bool ok = found_kind == FILE_TILED_MAP
                  ? tiled_read_map(upload, found, known, limits, map, warnings, problem)
                  : map_read(found->bytes, limits, map, problem);
    // A bare body has only a made-up name.
    if (!ok && (upload->count > 1 || strchr(found->path, '.')))
        problem_prefix(problem, "%s", found->path);
    return ok;
}
