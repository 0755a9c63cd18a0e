// The facts of Selene's bundles that reading and writing them share.
#ifndef ART_TILESET_SELENE_FORMAT_H
#define ART_TILESET_SELENE_FORMAT_H

typedef enum {
    REGISTRY_TILES,
    REGISTRY_TRANSITIONS,
    REGISTRY_VISUALS,
    REGISTRY_GRIDS,
    REGISTRY_COUNT
} RegistryKind;

// The diamond is the one that Selene has where no bundle gives a render grid.
enum { DIAMOND_WIDTH = 76, DIAMOND_HEIGHT = 37, SELENE_MAX_VARIANTS = 256 };

// Where each lies in a bundle: SIDE/data/NAMESPACE/NAME.json, or a folder called NAME.
typedef struct {
    const char *side, *name;
} RegistryPlace;

extern const RegistryPlace registry_places[REGISTRY_COUNT];

#endif
