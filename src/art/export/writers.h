// The writers behind export.h, and what they share. A sheet's `name` is never NULL here.
#ifndef ART_EXPORT_WRITERS_H
#define ART_EXPORT_WRITERS_H

#include "art/export/export.h"

enum { EXPORT_FRAME_MILLISECONDS = 200 }; // pixels do not say how fast an animation runs

typedef bool SheetWriter(const ExportSheet *sheet, Buffer *out, json_t *warnings, Problem *problem);

SheetWriter tsx_write, tsj_write, godot4_write, godot3_write, ldtk_write;

// Reserves what any of them needs.
bool export_reserve(const SheetTags *tags, const Limits *limits, Problem *problem);

// A tileset in the shape of Tiled's JSON, as a map embeds it.
json_t *tiled_tileset_tree(const ExportSheet *sheet);

// `png` is as for export_add_files.
bool export_add_image(const char *path, const Image *image, Bytes png, const Limits *limits,
                      Upload *files, Problem *problem);

bool export_frame_is_blank(const ExportSheet *sheet, int32_t frame);
bool export_has_animation(const SheetTags *tags);
json_t *export_colour(Pixel colour); // "#rrggbb"

// Appends a string as Godot's resource files quote it.
void godot_append_string(Buffer *out, const char *text);

#endif
