// pack.json and PUT's options, read and checked. What these return, the caller owns.
#ifndef ART_TILESET_PACK_SETTINGS_H
#define ART_TILESET_PACK_SETTINGS_H

#include "art/tileset/pack/pack.h"

json_t *settings_parse_history(const Pack *pack, Bytes bytes);

// A checked pack.json with its keys in lower case and its lists as arrays, or NULL.
json_t *pack_settings_parse(Pack *pack, const char *path, Bytes bytes);
json_t *settings_of_options(Pack *pack, const TilesetOptions *options);

// Reads the settings into the pack, and leaves each list as an array.
bool settings_apply(Pack *pack, json_t *settings);

#endif
