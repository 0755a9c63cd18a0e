// Selene bundles as a tileset: the steps of loading them, and what those share.
#ifndef ART_TILESET_SELENE_SELENE_H
#define ART_TILESET_SELENE_SELENE_H

#include "art/tileset/model.h"
#include "art/tileset/selene/format.h"

// A file that holds entries of a registry.
typedef struct {
    const UploadFile *file;
    RegistryKind kind;
    int32_t bundle;
    size_t namespace_at, namespace_length; // within the path
    size_t key_at;                         // where a split file's key starts; 0 if it is merged
} RegistryFile;

typedef struct {
    Names roots;    // each bundle's folder: "", or a path that ends with '/'
    int32_t *order; // of loading: dependencies first
    RegistryFile *files;
    size_t file_count;
} Bundles;

// The definition in force of one identifier.
typedef struct {
    json_t *json;
    const UploadFile *file;
    const char *label; // the file as the user knows it
    bool merged;
} Definition;

typedef struct {
    Names identifiers;
    Definition *definitions;
    bool exists; // a bundle has a file of this registry, even an empty one
} Registry;

typedef struct {
    Tileset *tileset;
    const Limits *limits;
    Problem *problem;
    Bundles bundles;
    Registry registries[REGISTRY_COUNT];
    bool is_loose;   // the files came with no bundle round them
    unsigned shapes; // a bit for each Shape that the patterns can be for
} Loading;

// Whether the upload is bundles, or registry files sent by themselves.
bool selene_recognise(const Upload *upload);
bool selene_load(Tileset *tileset, const TilesetOptions *options, const Limits *limits,
                 Problem *problem);

// Whether the path is a registry's file; if so, describes it and gives the length of its root.
bool registry_file_parse(const UploadFile *file, RegistryFile *parsed, size_t *root_length);

// Moves registry files that were sent by themselves to where a bundle has them.
bool selene_house_loose_files(Loading *loading, const char *namespace_name);
bool selene_find_bundles(Loading *loading);
bool selene_read_registries(Loading *loading);

// Gives the atlas's tiles their art, and the atlas its cell size.
bool selene_attach_visuals(const Loading *loading, Atlas *atlas, json_t *warnings);
bool selene_measure_diamond(const Loading *loading, CellSize *cell, json_t *warnings);

// A reference as a new full identifier.
char *selene_qualify(const char *reference);

// Puts the file, line and entry before the problem, and returns false. `transition` counts from
// 0, and is negative for the entry as a whole.
bool selene_blame(const Definition *definition, const char *identifier, int transition,
                  Problem *problem);

#endif
