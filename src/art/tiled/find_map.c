// Tells by content which file of an upload is the map, and of which kind.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "art/tiled/meanings.h"
#include "art/tiled/read.h"
#include "art/tiled/tiled.h"
#include "core/file.h"
#include "core/text.h"

typedef enum { NOT_A_MAP, MAP_DOCUMENT, TILED_MAP } FileKind;

// Whether JSON text has a member of that quoted name whose value starts with `opening`.
static bool has_member(Bytes text, const char *quoted, uint8_t opening)
{
    const uint8_t *end = text.data + text.size;
    for (const uint8_t *at = text.data;
         (at = memmem(at, (size_t)(end - at), quoted, strlen(quoted)));) {
        at += strlen(quoted);
        while (at < end && (isspace(*at) || *at == ':'))
            at++;
        if (at < end && *at == opening)
            return true;
    }
    return false;
}

static FileKind kind_of_text(Bytes text)
{
    Syntax syntax = syntax_of(text);
    if (syntax == SYNTAX_XML && memmem(text.data, text.size, "<map", 4))
        return TILED_MAP;
    if (syntax != SYNTAX_JSON)
        return NOT_A_MAP;
    if (has_member(text, "\"rows\"", '['))
        return MAP_DOCUMENT;
    bool tiled = has_member(text, "\"layers\"", '[') || has_member(text, "\"tilesets\"", '[');
    return tiled ? TILED_MAP : NOT_A_MAP;
}

static FileKind kind_of(const UploadFile *file)
{
    Buffer storage = {0};
    Bytes text = {0};
    Problem ignored;
    FileKind kind =
        text_decode(file->bytes, &storage, &text, &ignored) ? kind_of_text(text) : NOT_A_MAP;
    buffer_free(&storage);
    return kind;
}

bool map_from_upload(const Upload *upload, const Limits *limits, Map *map, json_t *warnings,
                     Problem *problem)
{
    const UploadFile *found = NULL;
    FileKind found_kind = NOT_A_MAP;
    *map = (Map){0};
    for (size_t i = 0; i < upload->count; i++) {
        const UploadFile *file = &upload->files[i];
        FileKind kind = kind_of(file);
        if (kind != NOT_A_MAP && found)
            return failure(problem, PROBLEM_INVALID,
                           "the upload holds more than one map (%.200s and %.200s); send one",
                           found->path, file->path);
        // A lone file that may be a broken document is read, so that the error has a place.
        if (kind != NOT_A_MAP || (upload->count == 1 && syntax_of(file->bytes) != SYNTAX_XML)) {
            found = file;
            found_kind = kind;
        }
    }
    if (!found)
        return failure(problem, PROBLEM_INVALID,
                       "the upload holds no map document and no Tiled map");
    bool ok = found_kind == TILED_MAP
                  ? tiled_read_map(upload, found, limits, map, warnings, problem)
                  : map_read(found->bytes, limits, map, problem);
    // A bare body has only a made-up name.
    if (!ok && (upload->count > 1 || strchr(found->path, '.')))
        problem_prefix(problem, "%s", found->path);
    return ok;
}

static void add_from_disk(Upload *upload, const char *map_path, const char *source,
                          const Limits *limits)
{
    bool is_tileset = text_ends_with(source, ".tsx") || text_ends_with(source, ".tsj") ||
                      text_ends_with(source, ".json");
    if (!is_tileset || *source == '/')
        return;
    char *on_disk = tiled_sibling_path(map_path, source);
    char *label = tiled_sibling_path(upload->files[0].path, source);
    Buffer bytes = {0};
    Problem ignored;
    if (file_read(on_disk, limits->body_bytes, &bytes, &ignored))
        upload_put(upload, label, buffer_bytes(&bytes));
    buffer_free(&bytes);
    free(label);
    free(on_disk);
}

void tiled_add_tilesets_from_disk(Upload *upload, const char *map_path, const Limits *limits)
{
    if (upload->count != 1 || upload->has_archive || strcmp(map_path, "-") == 0 ||
        kind_of(upload->files) != TILED_MAP ||
        !memmem(upload->files->bytes.data, upload->files->bytes.size, "source", 6))
        return;
    Problem ignored;
    json_t *tree = tiled_parse(upload->files->bytes, limits, &ignored);
    const json_t *tilesets = json_object_get(tree, "tilesets");
    for (size_t i = 0; i < json_array_size(tilesets); i++) {
        const char *source = tiled_text(json_array_get(tilesets, i), "source");
        if (source)
            add_from_disk(upload, map_path, source, limits);
    }
    json_decref(tree);
}
