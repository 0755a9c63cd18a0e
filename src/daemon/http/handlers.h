// What each endpoint does.
#ifndef DAEMON_HTTP_HANDLERS_H
#define DAEMON_HTTP_HANDLERS_H

#include "daemon/http/exchange.h"

// handlers.c
Handler handle_operation, handle_health, handle_openapi, handle_metrics, handle_workbench,
    handle_preflight;

// tilesets.c
Handler handle_list_tilesets, handle_get_tileset, handle_put_tileset, handle_delete_tileset,
    handle_get_pack_json, handle_put_pack_json, handle_patch_pack_json, handle_get_tile;

typedef struct {
    const char *tile, *shape;
} TileSettings;

extern const Option tile_options[];

#endif
