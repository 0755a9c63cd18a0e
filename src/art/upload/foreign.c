// Names the kinds of file that people send in place of a tileset, and says what to send.
#include <string.h>

#include "art/upload/upload.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/text.h"

#define SAVE_AS_PNG "; save it as a PNG"
#define SEND_THE_ART ", which autotiled writes but does not read; send the sheet's PNG"

enum { HEAD_SIZE = 4096 };

// An `offset` of ANYWHERE is anywhere in the file's head. Other negative ones count from its end.
enum { ANYWHERE = -1, TGA_FOOTER = -18 };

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
    {"DDS ", 0, "a DDS texture" SAVE_AS_PNG},
    {"KTX ", 1, "a KTX texture" SAVE_AS_PNG},
    {"qoif", 0, "a QOI image" SAVE_AS_PNG},
    {"ftypavif", 4, "an AVIF image" SAVE_AS_PNG},
    {"TRUEVISION-XFILE", TGA_FOOTER, "a TGA image" SAVE_AS_PNG},
    {"\xe0\xa5", 4, "an Aseprite file" SAVE_AS_PNG},
    {"<svg", ANYWHERE, "an SVG drawing" SAVE_AS_PNG},
    {"PK\3\4", 0, "a zip within the upload; unpack it first"},
    {"version https://git-lfs", 0, "a Git LFS pointer; fetch the file with git lfs pull"},
    {"<!DOCTYPE html", ANYWHERE, "a web page, perhaps from a download that failed"},
    {"7z\xbc\xaf", 0, "a 7-Zip archive; send a zip or a tar"},
    {"Rar!", 0, "a RAR archive; send a zip or a tar"},
    {"[gd_resource", ANYWHERE, "a Godot resource (.tres)" SEND_THE_ART},
    {"[gd_scene", ANYWHERE, "a Godot scene (.tscn); send the sheet's PNG"},
    {"\"LDtk", ANYWHERE, "an LDtk project (.ldtk)" SEND_THE_ART},
    {"\"jsonVersion\"", ANYWHERE, "an LDtk project (.ldtk)" SEND_THE_ART},
};

static bool has_mark(Bytes file, const char *mark, int offset)
{
    size_t length = strlen(mark);
    if (offset == ANYWHERE)
        return memmem(file.data, file.size < HEAD_SIZE ? file.size : HEAD_SIZE, mark, length);
    size_t start = offset < 0 ? file.size - (size_t)-offset : (size_t)offset;
    return start < file.size && length <= file.size - start &&
           memcmp(file.data + start, mark, length) == 0;
}

const char *upload_foreign_kind(Bytes file)
{
    if (file.size == 0 || image_is_png(file))
        return NULL;
    if (bytes_start_with(file, "\x89PNG"))
        return "a PNG that was treated as text; with curl, send it as --data-binary @FILE";
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (has_mark(file, KINDS[i].mark, KINDS[i].offset))
            return KINDS[i].what;
    return NULL;
}

bool upload_read_png(const UploadFile *file, const Limits *limits, Image *image, Problem *problem)
{
    if (image_read_png(file->bytes, limits, image, problem))
        return true;
    const char *kind = file->bytes.size ? upload_foreign_kind(file->bytes) : "an empty file";
    if (kind)
        problem_set(problem, problem->kind, "%s, but %s", problem->detail, kind);
    return failure_within(problem, "%s", file->path);
}

void upload_warn_of_other_file(const UploadFile *file, json_t *warnings)
{
    const char *kind = upload_foreign_kind(file->bytes);
    if (kind)
        warnings_add(warnings, "ignored %s: not a PNG, but %s", file->path, kind);
    else if (text_ends_with(file->path, ".tsx") || text_ends_with(file->path, ".tsj"))
        warnings_add(warnings,
                     "ignored %s: not a PNG, nor plain XML or JSON with a sheet or wangsets",
                     file->path);
    else
        warnings_add(warnings, "ignored %s: not a PNG", file->path);
}
