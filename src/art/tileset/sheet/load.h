// Loads sheets, Tiled tilesets or a folder of cut-apart tiles as a tileset.
#ifndef ART_TILESET_SHEET_LOAD_H
#define ART_TILESET_SHEET_LOAD_H

#include "art/tileset/model.h"

// Loads tileset->files, as pack_load does. The problem is PROBLEM_NOT_FOUND if they hold no
// terrain.
bool sheets_load(Tileset *tileset, const TilesetOptions *options, const Bytes *amendment,
                 const Limits *limits, Problem *problem);

// Whether a pack.json has keys that only sheets take.
bool sheets_are_meant(const json_t *pack_json);

// Whether most of the upload is sheets that have sets, or loose tiles that are in one.
bool sheets_are_mostly_tagged(const Tileset *tileset);

#endif
