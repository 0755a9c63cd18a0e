// Tells maps and Tiled's tilesets from other files, by their content.
#include "art/tiled/kinds.h"

#include <ctype.h>
#include <string.h>

#include "art/tiled/tree.h"
#include "core/text.h"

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
        return FILE_TILED_MAP;
    if (syntax == SYNTAX_XML && memmem(text.data, text.size, "<tileset", 8))
        return FILE_TILED_TILESET;
    if (syntax != SYNTAX_JSON)
        return FILE_OTHER;
    if (has_member(text, "\"rows\"", '['))
        return FILE_MAP_DOCUMENT;
    if (has_member(text, "\"layers\"", '[') || has_member(text, "\"tilesets\"", '['))
        return FILE_TILED_MAP;
    return memmem(text.data, text.size, "\"tilewidth\"", 11) ? FILE_TILED_TILESET : FILE_OTHER;
}

FileKind tiled_file_kind(const UploadFile *file)
{
    Buffer storage = {0};
    Bytes text = {0};
    Problem ignored;
    FileKind kind =
        text_decode(file->bytes, &storage, &text, &ignored) ? kind_of_text(text) : FILE_OTHER;
    buffer_free(&storage);
    return kind;
}
