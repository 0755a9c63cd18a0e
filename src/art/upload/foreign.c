// Names the kinds of file that people send in place of a tileset, and says what to send.
#include <string.h>

#include "art/upload/upload.h"
#include "core/memory.h"

#define SAVE_AS_PNG "; save it as a PNG"
#define SEND_THE_ART ", which autotiled writes but does not read; send the sheet's PNG"

enum { HEAD_SIZE = 4096 };

// An `offset` of ANYWHERE is anywhere in the file's head.
enum { ANYWHERE = -1 };

static const struct {
    const char *mark;
    int offset;
    const char *what;
} KINDS[] = {
    {"\xff\xd8\xff", 0, "a JPEG image" SAVE_AS_PNG},
    {"GIF8", 0, "a GIF image" SAVE_AS_PNG},
    {"WEBP", 8, "a WebP image" SAVE_AS_PNG},
    {"BM", 0, "a BMP image" SAVE_AS_PNG},
    {"II*", 0, "a TIFF image" SAVE_AS_PNG},
    {"8BPS", 0, "a Photoshop file" SAVE_AS_PNG},
    {"gimp xcf", 0, "a GIMP file" SAVE_AS_PNG},
    {"\xe0\xa5", 4, "an Aseprite file" SAVE_AS_PNG},
    {"<svg", ANYWHERE, "an SVG drawing" SAVE_AS_PNG},
    {"7z\xbc\xaf", 0, "a 7-Zip archive; send a zip or a tar"},
    {"Rar!", 0, "a RAR archive; send a zip or a tar"},
    {"[gd_resource", ANYWHERE, "a Godot resource (.tres)" SEND_THE_ART},
    {"[gd_scene", ANYWHERE, "a Godot scene (.tscn); send the sheet's PNG"},
    {"\"LDtk", ANYWHERE, "an LDtk project (.ldtk)" SEND_THE_ART},
    {"\"jsonVersion\"", ANYWHERE, "an LDtk project (.ldtk)" SEND_THE_ART},
};

const char *upload_foreign_kind(Bytes file)
{
    for (size_t i = 0; file.size && i < COUNT_OF(KINDS); i++) {
        size_t length = strlen(KINDS[i].mark), offset = (size_t)KINDS[i].offset;
        if (KINDS[i].offset == ANYWHERE
                ? memmem(file.data, file.size < HEAD_SIZE ? file.size : HEAD_SIZE, KINDS[i].mark,
                         length) != NULL
                : file.size >= offset + length &&
                      memcmp(file.data + offset, KINDS[i].mark, length) == 0)
            return KINDS[i].what;
    }
    return NULL;
}
