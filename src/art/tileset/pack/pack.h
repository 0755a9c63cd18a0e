// The steps that turn folders of PNGs into an atlas, and what they share.
#ifndef ART_TILESET_PACK_PACK_H
#define ART_TILESET_PACK_PACK_H

#include "art/tileset/model.h"
#include "art/tileset/pack/place.h"

enum { PACK_FORMAT_VERSION = 1, PACK_MAX_WEIGHT = 1000, PACK_MAX_PAIRS = 4096 };

// pack.json's `guesses`. A pack keeps the edition that it was stored under, since maps use the
// names that came of it.
typedef enum { GUESSES_FIRST = 1, GUESSES_LATEST } Guesses;

#define LONE_PACK_JSON                                                                             \
    "a pack.json with no art; send it with its pack, or PUT it to /v1/tilesets/NAME/pack.json"
#define COAST_WORDS "coast coastline coastal shore shoreline"

// Every folder of one name, such as grass/ with Grass_Transitions/.
typedef struct {
    char *name;
    char *path_name; // what maps call it if it may be a road or a river, or NULL
    bool has_base_folder, has_overlay_folder;
    size_t counts[ROLE_COUNT]; // of its tiles in use
    bool is_named_as_art;      // by the settings, so it is not guessed to be a path
    bool is_art;               // laid for a coast or a pair
    bool is_paired, is_water;  // named as a terrain by a pair, or by `water`
    int32_t rank, path_rank;   // its places, from 1, in the lists that the user gave; or 0
} Folder;

typedef struct {
    Tileset *tileset;
    const Limits *limits;
    Problem *problem;

    json_t *inherited;     // the keys of pack.json that may have been written for other art
    bool has_own_settings; // the upload came with a pack.json
    ScanOptions scan;
    bool flip_x, flip_y, rotate;
    bool is_isometric;
    Guesses guesses;

    Names keys; // the folders' names in lower case
    Folder *folders;
    Outline outline;
    Spot frame;            // the usual size of an image
    const char **terrains; // from low priority to high
    size_t terrain_count;
    const char **paths;
    size_t path_count;
    DrawnPair *pairs;
    size_t pair_count;
} Pack;

// Loads tileset->files. `amendment`, unless NULL, takes the place of their pack.json.
bool pack_load(Tileset *tileset, const TilesetOptions *options, const Bytes *amendment,
               const Limits *limits, Problem *problem);

// The steps, in order.
bool pack_read_settings(Pack *pack, const TilesetOptions *options, const Bytes *amendment);
bool pack_gather_images(Pack *pack);
bool pack_choose_paths(Pack *pack);
bool pack_scan(Pack *pack);
bool pack_rank_folders(Pack *pack);
bool pack_choose_pairs(Pack *pack);
void pack_order_terrains(Pack *pack);
bool pack_build_atlas(Pack *pack);

// Within pack_scan: sets shows_two_grounds.
bool pack_find_shores(const Pack *pack);

// The value of `sheet` that the upload's images call for, or NULL; the caller frees it.
char *pack_guess_sheet(const Upload *upload, const Limits *limits);

// Whether the upload is to be read as release 1.0 read it, which knew no sheets.
bool pack_has_first_guesses(const Upload *upload, const Limits *limits);

// The name of the first option given that only a pack takes, or NULL.
const char *pack_option_given(const TilesetOptions *options);

// Whether the JSON has any key that only a pack.json would.
bool pack_json_recognise(const json_t *json);

// A key of the pack.json in force, which has been checked; NULL if it is absent.
json_t *pack_setting(const Pack *pack, const char *key);

// The folder that a user's word names, in any letter case, or NULL.
Folder *pack_find_folder(const Pack *pack, const char *word);

// The same for a word from the setting `key`, where an unknown one is a problem. If the setting
// was inherited from an earlier upload it is only a warning, and *folder is NULL.
bool pack_need_folder(const Pack *pack, const char *key, const char *word, Folder **folder);

// Whether maps can use the folder as a terrain.
bool folder_is_terrain(const Folder *folder);

// Leaves an image out of the atlas, and says so.
PRINTF_LIKE(3) void pack_ignore(const Pack *pack, const char *name, const char *format, ...);

#endif
