// A tagged sheet as the tileset file of an editor or an engine.
#ifndef ART_EXPORT_EXPORT_H
#define ART_EXPORT_EXPORT_H

#include "art/tag/tags.h"
#include "art/upload/upload.h"

typedef enum {
    EXPORT_TSX,
    EXPORT_TSJ,
    EXPORT_GODOT,
    EXPORT_GODOT3,
    EXPORT_LDTK,
    EXPORT_COUNT
} ExportFormat;

// In that order, for an option's list of words.
#define EXPORT_FORMAT_NAMES "tsx", "tsj", "godot", "godot3", "ldtk"

typedef enum { EXPORT_NO_HEX, EXPORT_HEX_FLAT, EXPORT_HEX_POINTY } ExportHex;

typedef struct {
    const SheetTags *tags;
    const Image *image;
    const char *image_path; // what the file calls the sheet: relative to itself
    const char *name;       // of the tileset; NULL for the image's, without its extension
    ExportHex hex;
    json_t *notes; // NULL, or what more Tiled is to know of some tiles: a list as in its JSON
} ExportSheet;

const char *export_media_type(ExportFormat format);

// Appends one file. What the engine cannot express joins `warnings`, which may be NULL.
bool export_tags(ExportFormat format, const ExportSheet *sheet, const Limits *limits, Buffer *out,
                 json_t *warnings, Problem *problem);

// Adds that file and its sheet to `files`. `png` is the sheet's own file, or empty to make one.
bool export_add_files(ExportFormat format, const ExportSheet *sheet, Bytes png,
                      const Limits *limits, Upload *files, json_t *warnings, Problem *problem);

// For a sheet that is exported as it is, with no tile made to complete it.
void export_warn_of_missing(const SheetTags *tags, json_t *warnings);

#endif
