// Loads a pack, step by step.
#include "art/tileset/pack/pack.h"

#include <stdlib.h>

static void pack_free(Pack *pack)
{
    for (int32_t i = 0; i < pack->keys.count; i++) {
        free(pack->folders[i].name);
        free(pack->folders[i].path_name);
    }
    free(pack->folders);
    names_free(&pack->keys);
    json_decref(pack->inherited);
    free(pack->terrains);
    free(pack->paths);
    free(pack->pairs);
}

bool pack_load(Tileset *tileset, const TilesetOptions *options, const Bytes *amendment,
               const Limits *limits, Problem *problem)
{
    Pack pack = {.tileset = tileset, .limits = limits, .problem = problem};
    bool ok = pack_read_settings(&pack, options, amendment) && pack_gather_images(&pack) &&
              pack_choose_paths(&pack) && pack_scan(&pack) && pack_rank_folders(&pack) &&
              pack_choose_pairs(&pack);
    if (ok) {
        pack_order_terrains(&pack);
        ok = pack_build_atlas(&pack);
    }
    pack_free(&pack);
    return ok;
}
